// Finding the entries of a product's left operand that are not zero, without a branch on any of them.
#pragma once

#include <cstdint>

#include "math/product.h"

namespace thetalab {

/// For each row of a block of A, the depths at which it is not zero.
struct Nonzeros {
  static constexpr int kRows = 64;
  static constexpr int kDepth = 256;

  int counts[kRows];
  std::uint8_t depths[kRows][kDepth + 8];  ///< written eight at a time
};

/// The product has at most `kRows` rows and `kDepth` depth.
template <class T>
void findNonzeros(const Product<T>& product, Nonzeros& out);

/// The share of A that is not zero, from a small sample spread over it.
template <class T>
float sampleDensity(const Product<T>& product);

}  // namespace thetalab
