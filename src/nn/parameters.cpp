#include "nn/parameters.h"

#include "base/error.h"
#include "math/product.h"

namespace thetalab {

template <class T>
Parameters<T>::Parameters(const Plan& plan, int transposedFrom) : values(plan.size), transposedFrom(transposedFrom) {
  for (int i = transposedFrom; i < plan.stageCount(); ++i) {
    if (!plan.stages[i].layer.hasParameters()) continue;
    transposedStart = plan.stages[i].transposedOffset;
    transposed = Buffer<T>(plan.transposedSize - transposedStart);
    break;
  }
}

template <class T>
void Parameters<T>::load(const Plan& plan, std::span<const double> weights) {
  require(std::ssize(weights) == plan.parameterCount, "The network has ", plan.parameterCount, " parameters, but ",
          weights.size(), " weights were given.");
  plan.forEachRow([from = weights.data(), to = values.data()](int flat, int padded, int count) {
    for (int i = 0; i < count; ++i) to[padded + i] = static_cast<T>(from[flat + i]);
  });
  for (int i = transposedFrom; i < plan.stageCount(); ++i) transposeRows(plan, i, 0, plan.stages[i].paddedDepth);
}

template <class T>
void Parameters<T>::transposeRows(const Plan& plan, int index, int first, int end) {
  const Stage& stage = plan.stages[index];
  if (index < transposedFrom || first >= end) return;
  const Rows<T> to{transposed.data() + (stage.transposedOffset - transposedStart), stage.transposedStride};
  transpose(weights(stage).from(first), end - first, stage.columns, to.from(0, first));
}

template <class T>
void unpad(const Plan& plan, const T* padded, std::span<double> flat) {
  plan.forEachRow([padded, out = flat.data()](int to, int from, int count) {
    for (int i = 0; i < count; ++i) out[to + i] = padded[from + i];
  });
}

template struct Parameters<float>;
template struct Parameters<double>;
template void unpad(const Plan&, const float*, std::span<double>);
template void unpad(const Plan&, const double*, std::span<double>);

}  // namespace thetalab
