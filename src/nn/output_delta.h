// The output layer's δ: a − y for cross-entropy, and (a − y) g′(z) for squared error. For a softmax a is first
// multiplied by Σy, which is 1 unless the targets are not a distribution.
#pragma once

#include "math/simd.h"
#include "nn/plan.h"

namespace thetalab {

template <class T>
class OutputDelta {
 public:
  using Vec = simd::Vec<T>;

  /// δ is that of `scale` times the loss.
  OutputDelta(const Plan& plan, T scale)
      : scale_(simd::splat(scale)),
        lastScale_(simd::where(simd::firstLanes<T>(plan.output().layer.units - lastOf(plan)), scale_)),
        last_(lastOf(plan)),
        isSoftmax_(plan.output().layer.activation == Activation::Softmax),
        slope_(plan.loss == Loss::Squared ? plan.output().layer.activation : Activation::Linear) {}

  /// The activation whose g′ is still to be applied.
  Activation slope() const { return slope_; }

  /// Writes one row's δ without g′, and returns the last vector of it. `lastOutputs` is the last vector of `a`.
  [[gnu::always_inline]] Vec write(const T* a, Vec lastOutputs, const T* y, T* delta) const {
    Vec total = simd::load(y + last_);
    if (isSoftmax_) {
#pragma nounroll
      for (int i = 0; i < last_; i += simd::kLanes<T>) total += simd::load(y + i);
      total = simd::sumAcross(total);
      lastOutputs *= total;
    }
#pragma nounroll
    for (int i = 0; i < last_; i += simd::kLanes<T>) {
      const Vec outputs = isSoftmax_ ? simd::load(a + i) * total : simd::load(a + i);
      simd::store(delta + i, simd::flushed(outputs - simd::load(y + i)) * scale_);
    }
    const Vec last = simd::flushed(lastOutputs - simd::load(y + last_)) * lastScale_;
    simd::store(delta + last_, last);
    return last;
  }

 private:
  static int lastOf(const Plan& plan) { return plan.output().columns - simd::kLanes<T>; }

  Vec scale_;
  Vec lastScale_;  ///< 0 in the lanes that are padding
  int last_;       ///< where a row's last vector starts
  bool isSoftmax_;
  Activation slope_;
};

}  // namespace thetalab
