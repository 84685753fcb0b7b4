// exp and its relatives on vectors, to a few units in the last place. They use only +, ×, ÷ and bit operations, so
// they give the same bits on every machine. Each passes a NaN on.
#pragma once

#include <array>

#include "math/simd.h"

namespace thetalab::simd {
namespace series {

// NOLINTBEGIN(bugprone-dynamic-static-initializers): these are all set at compile time
template <class T>
constexpr bool kSingle = std::is_same_v<T, float>;

/// Σ cᵢ xⁱ by Estrin's scheme: neighbours pair up into the coefficients of a polynomial in x², and so on. The processor
/// works on all the pairs at once.
template <class V, std::size_t Count>
[[gnu::always_inline]] inline V polynomial(V x, const std::array<V, Count>& c) {
  if constexpr (Count == 1) {
    return c[0];
  } else {
    std::array<V, (Count + 1) / 2> pairs;
#pragma unroll
    for (std::size_t i = 0; i < Count; i += 2) pairs[i / 2] = i + 1 < Count ? c[i] + c[i + 1] * x : c[i];
    return polynomial(x * x, pairs);
  }
}

/// 1/2!, 1/3!, …
template <class T>
constinit inline auto expSeries = [] {
  std::array<Vec<T>, kSingle<T> ? 6 : 12> terms{};
  double factorial = 1;
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = splat(static_cast<T>(1 / (factorial *= i + 2.0)));
  return terms;
}();

/// 2/1, 2/3, 2/5, …
template <class T>
constinit inline auto atanhSeries = [] {
  std::array<Vec<T>, kSingle<T> ? 8 : 16> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = splat(static_cast<T>(2 / (2.0 * i + 1)));
  return terms;
}();
// NOLINTEND(bugprone-dynamic-static-initializers)

/// eˣ = power + linear + rest, where the power is of 2
template <class T>
struct Exponential {
  Vec<T> power;
  Vec<T> linear;
  Vec<T> rest;
};

/// Writes x = n ln 2 + r with |r| ≤ ½ ln 2 (Cody and Waite), and sums the series of eʳ − 1. x is first held to the
/// range in which eˣ and its reciprocal are normal numbers.
template <class T>
inline Exponential<T> exponential(Vec<T> x) {
  constexpr T kReach = kSingle<T> ? 87 : 708;
  constexpr int kFractionBits = std::numeric_limits<T>::digits - 1;
  // Adding this rounds to a whole number, and leaves that number's biased exponent in the lowest bits.
  constexpr T kRounder = T(3ULL << (kFractionBits - 1)) + (std::numeric_limits<T>::max_exponent - 1);
  constexpr T kLn2High = kSingle<T> ? 0.693359375 : 6.93147180369123816490e-01;
  constexpr T kLn2Low = kSingle<T> ? -2.12194440054690583e-4 : 1.90821492927058770002e-10;
  x = atMost(atLeast(x, every<-kReach>), every<kReach>);
  const Vec<T> shifted = x * every<T(1.4426950408889634)> + every<kRounder>;
  const Vec<T> n = shifted - every<kRounder>;
  const Vec<T> r = x - n * every<kLn2High> - n * every<kLn2Low>;
  const auto power = __builtin_bit_cast(Vec<T>, __builtin_bit_cast(Bits<T>, shifted) << kFractionBits);
  return {power, power * r, power * (r * r) * polynomial(r, expSeries<T>)};
}

}  // namespace series

template <class T>
inline Vec<T> exp(Vec<T> x) {
  const auto [power, linear, rest] = series::exponential<T>(x);
  return rest + linear + power;
}

template <class T>
inline Vec<T> sigmoid(Vec<T> z) {
  const auto [power, linear, rest] = series::exponential<T>(-z);
  return every<T(1)> / (rest + (linear + (power + every<T(1)>)));
}

/// (e²ᶻ − 1) / (e²ᶻ + 1), with the numerator formed so that it keeps its digits near 0.
template <class T>
inline Vec<T> tanh(Vec<T> z) {
  const auto [power, linear, rest] = series::exponential<T>(z + z);
  const Vec<T> numerator = rest + (linear + (power - every<T(1)>));
  return numerator / (numerator + every<T(2)>);
}

/// log(1 + x) for x in [0, 1], as 2 atanh(x / (2 + x)).
template <class T>
inline Vec<T> logOnePlus(Vec<T> x) {
  const Vec<T> s = x / (x + every<T(2)>);
  return s * series::polynomial(s * s, series::atanhSeries<T>);
}

}  // namespace thetalab::simd
