# Emscripten's package pins Binaryen 117, which cannot link at -O3, so a newer one gets a prefix of its own.
channels: [conda-forge]
dependencies:
  - binaryen=121
