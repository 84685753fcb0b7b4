#pragma once

#include <span>

#include "math/buffer.h"
#include "nn/plan.h"

namespace thetalab {

/// A network's weights in the padded layout and working precision of a plan.
template <class T>
struct Parameters {
  /// Keeps Wᵀ as well for the stages from `transposedFrom` on, which speeds back-propagation through them.
  Parameters(const Plan& plan, int transposedFrom);
  explicit Parameters(const Plan& plan) : Parameters(plan, plan.stageCount()) {}

  /// Throws unless there is a weight for each parameter.
  void load(const Plan& plan, std::span<const double> weights);
  /// Brings Wᵀ up to date with rows [first, end) of a stage's weights.
  void transposeRows(const Plan& plan, int stage, int first, int end);

  Rows<const T> weights(const Stage& stage) const { return {values.data() + stage.offset, stage.stride}; }
  Rows<const T> biases(const Stage& stage) const { return {values.data() + stage.biasOffset(), 0}; }
  Rows<const T> transposedWeights(const Stage& stage) const {
    return {transposed.data() + (stage.transposedOffset - transposedStart), stage.transposedStride};
  }

  Buffer<T> values;
  Buffer<T> transposed;
  int transposedFrom;
  int transposedStart = 0;
};

/// Weights or a gradient, without the padding.
template <class T>
void unpad(const Plan& plan, const T* padded, std::span<double> flat);

}  // namespace thetalab
