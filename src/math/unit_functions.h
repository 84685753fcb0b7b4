// What a unit does to one vector of values. Each of these hands the function for an activation to `use`, so that a
// loop inside `use` chooses it once.
#pragma once

#include "math/elementary.h"
#include "model/architecture.h"

namespace thetalab::simd {

constexpr double kLeak = 0.01;

/// The function takes z and gives g(z). A softmax needs its whole row, so its z is passed through.
template <class T, class Use>
[[gnu::always_inline]] inline void withActivation(Activation activation, Use use) {
  using V = Vec<T>;
  if (activation == Activation::Sigmoid) return use([](V z) { return sigmoid<T>(z); });
  if (activation == Activation::Tanh) return use([](V z) { return simd::tanh<T>(z); });
  if (activation == Activation::Relu) return use([](V z) { return atLeast(z, V{}); });
  if (activation == Activation::LeakyRelu) return use([](V z) { return atLeast(z, z * every<T(kLeak)>); });
  use([](V z) { return z; });
}

/// The function takes a = g(z) and δ, and gives δ g′(z). At a ReLU's kink the slope is that on its left.
template <class T, class Use>
[[gnu::always_inline]] inline void withSlope(Activation activation, Use use) {
  using V = Vec<T>;
  if (activation == Activation::Sigmoid)
    return use([](V a, V delta) { return flushed(delta * (a * (every<T(1)> - a))); });
  if (activation == Activation::Tanh) return use([](V a, V delta) { return delta * (every<T(1)> - a * a); });
  if (activation == Activation::Relu) return use([](V a, V delta) { return where(a > T(0), delta); });
  if (activation == Activation::LeakyRelu)
    return use([](V a, V delta) { return a > T(0) ? delta : delta * every<T(kLeak)>; });
  use([](V, V delta) { return delta; });
}

}  // namespace thetalab::simd
