#include "optim/descent.h"

#include <cmath>

#include "math/weight_step.h"

namespace thetalab {

using namespace simd;

namespace {

constexpr double kMomentum = 0.9;
constexpr double kRmsDecay = 0.99;
constexpr double kBeta1 = 0.9;  // Kingma and Ba, "Adam: a method for stochastic optimization", 2015
constexpr double kBeta2 = 0.999;
constexpr double kEpsilon = 1e-8;

bool keepsMean(Optimizer optimizer) { return optimizer == Optimizer::Momentum || optimizer == Optimizer::Adam; }
bool keepsSquare(Optimizer optimizer) { return optimizer == Optimizer::RmsProp || optimizer == Optimizer::Adam; }

/// next = weights − change(i, gradient, sound), where `change` may also clear lanes of `sound`.
template <class T, class Change>
inline bool descend(int count, const T* weights, const T* gradient, T* next, Change change) {
  Mask<T> sound = ~Mask<T>{};
  for (int i = 0; i < count; i += kLanes<T>) {
    stepWeights(weights + i, change(i, load(gradient + i), sound), next + i, sound);
  }
  return all<T>(sound);
}

/// Moves the running mean of g² and gives its root. An overflow would silently stop the parameter, so it is unsound.
template <double Decay, class T>
inline Vec<T> rootMeanSquare(T* square, Vec<T> g, Mask<T>& sound) {
  const Vec<T> mean = load(square) * every<T(Decay)> + g * g * every<T(1 - Decay)>;
  const Vec<T> kept = where(mean > every<T(sizeof(T) == sizeof(float) ? 1e-30 : 1e-290)>, mean);
  store(square, kept);
  sound &= mean <= every<std::numeric_limits<T>::max()>;
  return simd::sqrt(kept);
}

}  // namespace

template <class T>
Descent<T>::Descent(Optimizer optimizer, int size)
    : optimizer_(optimizer),
      mean_(keepsMean(optimizer) ? size : 0),
      square_(keepsSquare(optimizer) ? size : 0),
      meanBias_(kBeta1),
      squareBias_(kBeta2) {}

template <class T>
void Descent<T>::prepare(double rate) {
  if (optimizer_ == Optimizer::Adam) {
    rate /= 1 - meanBias_;
    rootScale_ = static_cast<T>(1 / std::sqrt(1 - squareBias_));
  }
  stepSize_ = static_cast<T>(std::min<double>(rate, std::numeric_limits<T>::max()));
}

template <class T>
void Descent<T>::finishStep() {
  constexpr double kNegligible = 1e-20;
  if (meanBias_ > kNegligible) meanBias_ *= kBeta1;
  if (squareBias_ > kNegligible) squareBias_ *= kBeta2;
}

template <class T>
void Descent<T>::halt(int index) {
  if (!mean_.empty()) mean_[index] = 0;
}

template <class T>
bool Descent<T>::update(int first, int count, const T* weights, const T* gradient, T* next) {
  using V = Vec<T>;
  const V rate = splat(stepSize_);
  if (optimizer_ == Optimizer::Sgd) {
    return descend(count, weights, gradient, next, [=](int, V g, Mask<T>&) { return rate * g; });
  }
  T* mean = mean_.data() + (mean_.empty() ? 0 : first);
  T* square = square_.data() + (square_.empty() ? 0 : first);
  if (optimizer_ == Optimizer::Momentum) {
    return descend(count, weights, gradient, next, [=](int i, V g, Mask<T>&) {
      const V velocity = flushed(load(mean + i) * every<T(kMomentum)> + g);
      store(mean + i, velocity);
      return rate * velocity;
    });
  }
  if (optimizer_ == Optimizer::RmsProp) {
    return descend(count, weights, gradient, next, [=](int i, V g, Mask<T>& sound) {
      return rate * g / (rootMeanSquare<kRmsDecay>(square + i, g, sound) + every<T(kEpsilon)>);
    });
  }
  const V rootScale = splat(rootScale_);
  return descend(count, weights, gradient, next, [=](int i, V g, Mask<T>& sound) {
    const V average = flushed(load(mean + i) * every<T(kBeta1)> + g * every<T(1 - kBeta1)>);
    store(mean + i, average);
    return rate * average / (rootMeanSquare<kBeta2>(square + i, g, sound) * rootScale + every<T(kEpsilon)>);
  });
}

template class Descent<float>;
template class Descent<double>;

}  // namespace thetalab
