// 128-bit vectors through GNU vector extensions, which become wasm SIMD in the browser and SSE or NEON natively.
// Every operation is exactly rounded, so all of them give the same bits.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace thetalab::simd {

template <class T>
struct Types;

template <>
struct Types<float> {
  using Vec = float __attribute__((vector_size(16)));
  using Mask = std::int32_t __attribute__((vector_size(16)));
  using Bits = std::uint32_t __attribute__((vector_size(16)));
};

template <>
struct Types<double> {
  using Vec = double __attribute__((vector_size(16)));
  using Mask = std::int64_t __attribute__((vector_size(16)));
  using Bits = std::uint64_t __attribute__((vector_size(16)));
};

template <class T>
using Vec = typename Types<T>::Vec;
/// What comparing two vectors gives: each lane is all ones or all zeros.
template <class T>
using Mask = typename Types<T>::Mask;
template <class T>
using Bits = typename Types<T>::Bits;

template <class T>
constexpr int kLanes = 16 / sizeof(T);  // NOLINT(bugprone-dynamic-static-initializers): it is constexpr

constexpr int divideUp(int count, int step) { return (count + step - 1) / step; }
constexpr int roundUp(int count, int step) { return divideUp(count, step) * step; }

template <class T>
inline Vec<T> load(const T* from) {
  Vec<T> out;
  __builtin_memcpy(&out, from, sizeof out);
  return out;
}

template <class T>
inline void store(T* to, Vec<T> value) {
  __builtin_memcpy(to, &value, sizeof value);
}

constexpr Vec<float> splat(float value) { return Vec<float>{value, value, value, value}; }
constexpr Vec<double> splat(double value) { return Vec<double>{value, value}; }

/// A constant in every lane. V8 builds a literal vector with three instructions at each use, where reading one from
/// memory takes one, so this is not declared const. Nothing writes to it.
template <auto Value>
constinit inline Vec<decltype(Value)> every = splat(Value);

/// These two pass on a NaN in `value`.
template <class V>
inline V atLeast(V value, V low) {
  return value < low ? low : value;
}

template <class V>
inline V atMost(V value, V high) {
  return high < value ? high : value;
}

template <class V>
inline V abs(V value) {
#ifdef __clang__
  return __builtin_elementwise_abs(value);
#else
  for (int lane = 0; lane < sizeof value / sizeof value[0]; ++lane) value[lane] = std::abs(value[lane]);
  return value;
#endif
}

template <class V>
inline V sqrt(V value) {
#ifdef __clang__
  return __builtin_elementwise_sqrt(value);
#else
  for (int lane = 0; lane < sizeof value / sizeof value[0]; ++lane) value[lane] = std::sqrt(value[lane]);
  return value;
#endif
}

/// `value` in the lanes of `mask`, and 0 in the others.
template <class M, class V>
inline V where(M mask, V value) {
  return __builtin_bit_cast(V, mask & __builtin_bit_cast(M, value));
}

/// Bit i is set if lane i is.
template <class M>
inline unsigned bitsOf(M mask) {
  constexpr int kCount = sizeof mask / sizeof mask[0];
#ifdef __wasm_simd128__
  const auto lanes = __builtin_bit_cast(v128_t, mask);
  return kCount == 4 ? wasm_i32x4_bitmask(lanes) : wasm_i64x2_bitmask(lanes);
#else
  unsigned bits = 0;
  for (int lane = 0; lane < kCount; ++lane) bits |= (mask[lane] & 1U) << lane;
  return bits;
#endif
}

template <class T>
inline bool all(Mask<T> mask) {
  return bitsOf(mask) == (1U << kLanes<T>)-1;
}

/// The first `count` lanes.
template <class T>
inline Mask<T> firstLanes(int count) {
  if constexpr (kLanes<T> == 4) {
    return Mask<T>{0, 1, 2, 3} < count;
  } else {
    return Mask<T>{0, 1} < count;
  }
}

/// Combines all the lanes, and gives the result in each.
template <class V, class Combine>
inline V across(V value, Combine combine) {
  if constexpr (sizeof value[0] == 4) {
    value = combine(value, __builtin_shufflevector(value, value, 2, 3, 0, 1));
    return combine(value, __builtin_shufflevector(value, value, 1, 0, 3, 2));
  } else {
    return combine(value, __builtin_shufflevector(value, value, 1, 0));
  }
}

template <class V>
inline V sumAcross(V value) {
  return across(value, [](V a, V b) { return a + b; });
}

inline void transpose(Vec<float> (&rows)[4]) {
  const auto low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const auto low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const auto high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const auto high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  rows[0] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
  rows[1] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
  rows[2] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
  rows[3] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
}

inline void transpose(Vec<double> (&rows)[2]) {
  const auto first = __builtin_shufflevector(rows[0], rows[1], 0, 2);
  rows[1] = __builtin_shufflevector(rows[0], rows[1], 1, 3);
  rows[0] = first;
}

/// Lane i of the result is the sum of the lanes of vector i. The vectors are spoilt.
template <class V, int Count>
inline V sumEach(V (&vectors)[Count]) {
  transpose(vectors);
  if constexpr (Count == 4) {
    return (vectors[0] + vectors[1]) + (vectors[2] + vectors[3]);
  } else {
    return vectors[0] + vectors[1];
  }
}

/// Zero in place of values so small that products of them would be subnormal, which many processors handle slowly.
template <class V>
inline V flushed(V value) {
  if constexpr (sizeof value[0] == 4) {
    return where(~(abs(value) < every<1e-30F>), value);
  } else {
    return where(~(abs(value) < every<1e-290>), value);
  }
}

}  // namespace thetalab::simd
