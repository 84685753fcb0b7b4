#include "math/activation.h"

#include "math/unit_functions.h"

namespace thetalab {

using namespace simd;

namespace {

template <class T, class Function>
inline void apply(const T* from, int count, T* to, Function function) {
  for (int i = 0; i < count; i += kLanes<T>) store(to + i, function(load(from + i)));
}

template <class T, class Function>
inline void combine(const T* from, int count, T* to, Function function) {
  for (int i = 0; i < count; i += kLanes<T>) store(to + i, function(load(from + i), load(to + i)));
}

}  // namespace

template <class T>
void activate(Activation activation, const T* z, int count, T* a) {
  if (activation == Activation::Linear && z == a) return;
  withActivation<T>(activation, [=](auto function) { apply(z, count, a, function); });
}

template <class T>
void scaleBySlope(Activation activation, const T* a, int count, T* delta) {
  if (activation == Activation::Linear) return;
  withSlope<T>(activation, [=](auto function) { combine(a, count, delta, function); });
}

template <class T>
void softmax(Rows<const T> z, int rows, int units, Rows<T> p) {
  using V = Vec<T>;
  const int last = roundUp(units, kLanes<T>) - kLanes<T>;
  const Mask<T> real = firstLanes<T>(units - last);
  for (int row = 0; row < rows; ++row) {
    const T* logits = z[row];
    T* out = p[row];
    V largest = real ? load(logits + last) : splat(logits[0]);
    for (int i = 0; i < last; i += kLanes<T>) largest = atLeast(largest, load(logits + i));
    largest = across(largest, atLeast<V>);
    V sum{};
    for (int i = 0; i <= last; i += kLanes<T>) {
      V power = simd::exp<T>(load(logits + i) - largest);
      if (i == last) power = where(real, power);
      store(out + i, power);
      sum += power;
    }
    sum = sumAcross(sum);
    for (int i = 0; i <= last; i += kLanes<T>) store(out + i, load(out + i) / sum);
  }
}

template <class T>
void saturate(T* values, int count) {
  const Vec<T> bound = splat(static_cast<T>(sizeof(T) == sizeof(float) ? 1e15 : 1e140));
  apply(values, count, values, [bound](Vec<T> x) {
    const Vec<T> held = atMost(atLeast(x, -bound), bound);
    return where(held <= bound, held);
  });
}

template <class T>
bool allFinite(const T* values, int count) {
  Mask<T> finite = ~Mask<T>{};
  for (int i = 0; i < count; i += kLanes<T>) finite &= simd::abs(load(values + i)) <= std::numeric_limits<T>::max();
  return all<T>(finite);
}

template void activate(Activation, const float*, int, float*);
template void activate(Activation, const double*, int, double*);
template void scaleBySlope(Activation, const float*, int, float*);
template void scaleBySlope(Activation, const double*, int, double*);
template void softmax(Rows<const float>, int, int, Rows<float>);
template void softmax(Rows<const double>, int, int, Rows<double>);
template void saturate(float*, int);
template void saturate(double*, int);
template bool allFinite(const float*, int);
template bool allFinite(const double*, int);

}  // namespace thetalab
