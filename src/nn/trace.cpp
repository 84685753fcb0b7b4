#include "nn/trace.h"

#include "math/activation.h"
#include "nn/backward.h"
#include "nn/forward.h"
#include "nn/loss.h"
#include "nn/penalty.h"

namespace thetalab {
namespace {

Matrix matrixOf(const Plane& plane, Rows<double> values, int rows) {
  std::vector<double> out(static_cast<std::size_t>(rows) * plane.shape.size());
  readRows(plane, values, rows, out.data());
  return {rows, plane.shape.size(), std::move(out)};
}

std::vector<double> meanGradient(const Plan& plan, Workspace<double>& space, int rows) {
  std::vector<double> mean(plan.parameterCount);
  if (rows == 0) return mean;
  Buffer<double> padded(plan.size);
  for (int i = 0; i < plan.stageCount(); ++i) {
    const Stage& stage = plan.stages[i];
    if (stage.layer.kind == LayerKind::Dense) {
      sumDenseGradient(stage, space.a[i].view(), space.delta[i + 1].view(), rows, 0, stage.paddedDepth + 1, false,
                       padded.data() + stage.offset);
    } else if (stage.layer.kind == LayerKind::Conv) {
      Buffer<double> sums(convolutionSumSize(stage));
      sumConvolutionGradient(plan, i, space, rows, false, sums.data());
      finishConvolutionGradient(stage, sums.data(), padded.data() + stage.offset);
    }
  }
  saturate(padded.data(), plan.size);
  unpad(plan, padded.data(), mean);
  for (double& value : mean) value /= rows;
  return mean;
}

}  // namespace

Trace traceOf(const Architecture& network, const Weights& weights, const Split& rows, const TrainingSettings& settings,
              int trainingRows) {
  requireFit(network, rows);
  const Plan plan(network, simd::kLanes<double>);
  Parameters<double> parameters(plan);
  parameters.load(plan, weights.span());
  const int count = rows.rows();
  Workspace<double> space(plan, count, Purpose::Trace);
  loadRows(rows.x, {nullptr, 0, count}, plan.plane(0), space.a[0]);
  loadRows(rows.y, {nullptr, 0, count}, plan.output().out, space.targets);
  forwardFinite(plan, parameters, space, count);
  backward(plan, parameters, space, count, 1.0, {.lowestPlane = 0});

  Trace trace;
  for (int i = 1; i <= plan.stageCount(); ++i) {
    const Plane& plane = plan.plane(i);
    const Matrix a = matrixOf(plane, space.a[i], count);
    const Matrix z = plan.stages[i - 1].layer.hasParameters() ? matrixOf(plane, space.z[i], count) : a;
    trace.layers.push_back({z, a, matrixOf(plane, space.delta[i], count)});
  }
  for (int row = 0; row < count; ++row) trace.losses.push_back(rowLoss(plan, space, row));
  trace.inputGradient = matrixOf(plan.plane(0), space.delta[0], count);
  trace.lossGradient = meanGradient(plan, space, count);
  std::vector<double> penalty(plan.parameterCount);
  Penalty(settings, trainingRows).addGradient(plan, weights.span(), penalty);
  trace.penaltyGradient = std::move(penalty);
  return trace;
}

}  // namespace thetalab
