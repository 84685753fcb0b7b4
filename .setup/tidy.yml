# From version 22, clang-tidy skips the libraries' headers, which is most of its time.
channels: [conda-forge]
dependencies:
  - clang-tools=22.1.0
