#include "data/seedrandom.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace thetalab {

SeedRandom::SeedRandom(std::string_view seed) {
  // A seed longer than the key wraps round and is smeared over it.
  std::vector<std::uint8_t> key(std::clamp<std::size_t>(seed.size(), 1, state_.size()));
  unsigned smear = 0;
  for (std::size_t k = 0; k < seed.size(); ++k) {
    std::uint8_t& slot = key[k % key.size()];
    smear ^= slot * 19U;
    slot = smear + static_cast<std::uint8_t>(seed[k]);
  }
  std::iota(state_.begin(), state_.end(), 0);
  std::uint8_t other = 0;
  for (std::size_t k = 0; k < state_.size(); ++k) {
    other += key[k % key.size()] + state_[k];
    std::swap(state_[k], state_[other]);
  }
  for (std::size_t k = 0; k < state_.size(); ++k) nextByte();
}

std::uint8_t SeedRandom::nextByte() {
  j_ += state_[++i_];
  std::swap(state_[i_], state_[j_]);
  return state_[static_cast<std::uint8_t>(state_[i_] + state_[j_])];
}

double SeedRandom::uniform() {
  // Bytes are taken until there are 53 significant bits, and the surplus of the last is cut off.
  double numerator = 0;
  for (int k = 0; k < 6; ++k) numerator = numerator * 256 + nextByte();
  double denominator = 0x1p48;
  unsigned last = 0;
  while (numerator < 0x1p52) {
    numerator = (numerator + last) * 256;
    denominator *= 256;
    last = nextByte();
  }
  while (numerator >= 0x1p53) {
    numerator /= 2;
    denominator /= 2;
    last >>= 1;
  }
  return (numerator + last) / denominator;
}

double SeedRandom::normal(double mean, double variance) {
  for (;;) {
    const double u = uniform(-1, 1);
    const double v = uniform(-1, 1);
    const double s = u * u + v * v;
    if (s > 0 && s <= 1) return mean + std::sqrt(variance) * (std::sqrt(-2 * std::log(s) / s) * u);
  }
}

}  // namespace thetalab
