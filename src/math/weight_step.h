#pragma once

#include "math/simd.h"
#include "model/limits.h"

namespace thetalab::simd {

/// next = weights − change, for one vector. Clears the lanes of `sound` whose result is not finite or is too large.
template <class T>
[[gnu::always_inline]] inline void stepWeights(const T* weights, Vec<T> change, T* next, Mask<T>& sound) {
  const Vec<T> moved = load(weights) - change;
  store(next, moved);
  sound &= simd::abs(moved) <= every<T(limits::kWeight)>;
}

}  // namespace thetalab::simd
