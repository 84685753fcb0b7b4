channels: [conda-forge]
dependencies:
  - emscripten=4.0.9
  - gxx=16.2.0
  - clang-tools=21.1.8
  - cmake=4.4.4
  - ninja=1.13.2
  - nodejs=26.10.0
  - curl=8.23.0
