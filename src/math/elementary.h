// exp and its relatives on vectors, to a few units in the last place. They use only +, ×, ÷ and bit operations, so
// they give the same bits on every machine. Each passes a NaN on.
#pragma once

#include <array>

#include "math/simd.h"

namespace thetalab::simd {
namespace series {

// NOLINTBEGIN(bugprone-dynamic-static-initializers): these are all constexpr
template <class T>
constexpr bool kSingle = std::is_same_v<T, float>;

/// Σ cᵢ xⁱ, as two chains in x² that the processor runs side by side. The count is even.
template <class T, std::size_t Count>
inline Vec<T> polynomial(Vec<T> x, const std::array<T, Count>& c) {
  const Vec<T> square = x * x;
  Vec<T> even = splat(c[Count - 2]);
  Vec<T> odd = splat(c[Count - 1]);
#pragma unroll
  for (int i = Count - 4; i >= 0; i -= 2) {
    even = even * square + c[i];
    odd = odd * square + c[i + 1];
  }
  return even + odd * x;
}

/// 1/2!, 1/3!, …
template <class T>
constexpr auto kExpSeries = [] {
  std::array<T, kSingle<T> ? 6 : 12> terms{};
  double factorial = 1;
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = static_cast<T>(1 / (factorial *= i + 2.0));
  return terms;
}();

/// 2/1, 2/3, 2/5, …
template <class T>
constexpr auto kAtanhSeries = [] {
  std::array<T, kSingle<T> ? 8 : 16> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = static_cast<T>(2 / (2.0 * i + 1));
  return terms;
}();
// NOLINTEND(bugprone-dynamic-static-initializers)

/// eˣ = power · (1 + rest)
template <class T>
struct Exponential {
  Vec<T> power;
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
  x = atMost(atLeast(x, splat(-kReach)), splat(kReach));
  const Vec<T> shifted = x * T(1.4426950408889634) + kRounder;
  const Vec<T> n = shifted - kRounder;
  const Vec<T> r = x - n * kLn2High - n * kLn2Low;
  return {__builtin_bit_cast(Vec<T>, __builtin_bit_cast(Bits<T>, shifted) << kFractionBits),
          r + r * r * polynomial<T>(r, kExpSeries<T>)};
}

}  // namespace series

template <class T>
inline Vec<T> exp(Vec<T> x) {
  const auto [power, rest] = series::exponential<T>(x);
  return power * rest + power;
}

template <class T>
inline Vec<T> sigmoid(Vec<T> z) {
  const auto [power, rest] = series::exponential<T>(-z);
  return T(1) / (power * rest + (power + T(1)));
}

/// (e²ᶻ − 1) / (e²ᶻ + 1), with the numerator formed so that it keeps its digits near 0.
template <class T>
inline Vec<T> tanh(Vec<T> z) {
  const auto [power, rest] = series::exponential<T>(z + z);
  const Vec<T> numerator = power * rest + (power - T(1));
  return numerator / (numerator + T(2));
}

/// log(1 + x) for x in [0, 1], as 2 atanh(x / (2 + x)).
template <class T>
inline Vec<T> logOnePlus(Vec<T> x) {
  const Vec<T> s = x / (x + T(2));
  return s * series::polynomial<T>(s * s, series::kAtanhSeries<T>);
}

}  // namespace thetalab::simd
