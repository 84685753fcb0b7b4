#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace thetalab {

/// The numbers that JavaScript's `seedrandom` gives for a text seed, as TensorFlow Playground uses them: RC4 with its
/// first 256 bytes dropped, read as 52-bit fractions.
class SeedRandom {
 public:
  explicit SeedRandom(std::string_view seed);

  /// In [0, 1).
  double uniform();
  double uniform(double low, double high) { return uniform() * (high - low) + low; }
  /// By the polar method, using the first of each pair.
  double normal(double mean, double variance);

 private:
  std::uint8_t nextByte();

  std::array<std::uint8_t, 256> state_{};
  std::uint8_t i_ = 0;
  std::uint8_t j_ = 0;
};

}  // namespace thetalab
