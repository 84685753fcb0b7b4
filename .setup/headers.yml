# Header-only libraries, kept apart so that no native system header reaches the wasm include path.
channels: [conda-forge]
dependencies:
  - eigen=5.0.1
  - doctest=2.5.2
  - nlohmann_json=3.12.0
  - fast_float=8.1.0
