#include "nn/loss.h"

#include <cmath>

#include "base/error.h"
#include "math/elementary.h"

namespace thetalab {

using namespace simd;

namespace {

/// Leaves room to add up any number of rows.
double capped(double loss) {
  constexpr double kEnormous = 1e290;
  return std::abs(loss) <= kEnormous ? loss : kEnormous;
}

/// −Σ y log p, with log p = z − z_max + log p_max. The largest p is at least 1 / units, so its logarithm is safe.
template <class T>
double softmaxLoss(const T* z, const T* p, const T* y, int units) {
  T largestZ = z[0];
  T largestP = p[0];
  for (int i = 1; i < units; ++i) {
    largestZ = std::max(largestZ, z[i]);
    largestP = std::max(largestP, p[i]);
  }
  const double logLargest = std::log(static_cast<double>(largestP));
  double loss = 0;
  for (int i = 0; i < units; ++i) loss += y[i] * (static_cast<double>(largestZ) - z[i] - logLargest);
  return loss;
}

/// −y log a − (1 − y) log(1 − a), which from the logit is max(z, 0) − zy + log(1 + e^−|z|).
template <class T>
Vec<T> sigmoidLoss(Vec<T> z, Vec<T> y) {
  return (atLeast(z, Vec<T>{}) - z * y) + logOnePlus<T>(simd::exp<T>(-simd::abs(z)));
}

}  // namespace

void Tally::clear() {
  rows = right = 0;
  loss = 0;
  std::ranges::fill(unitLosses, 0);
}

void Tally::add(const Tally& other) {
  rows += other.rows;
  right += other.right;
  loss += other.loss;
  for (std::size_t i = 0; i < unitLosses.size(); ++i) unitLosses[i] += other.unitLosses[i];
}

std::optional<double> Tally::accuracy(Task judged) const {
  if (judged == Task::Regression || rows == 0) return std::nullopt;
  return static_cast<double>(right) / static_cast<double>(rows);
}

template <class T>
double rowLoss(const Plan& plan, const Workspace<T>& space, int row, double* unitLosses) {
  const Layer& output = plan.output().layer;
  const T* z = space.z.back()[row];
  const T* a = space.a.back()[row];
  const T* y = space.targets[row];
  if (output.activation == Activation::Softmax) return capped(softmaxLoss(z, a, y, output.units));
  double sum = 0;
  const auto add = [&](int unit, double loss) {
    sum += loss;
    if (unitLosses != nullptr) unitLosses[unit] += capped(loss);
  };
  if (plan.loss == Loss::Squared) {
    for (int i = 0; i < output.units; ++i) {
      const double error = static_cast<double>(a[i]) - y[i];
      add(i, 0.5 * error * error);
    }
  } else {
    for (int i = 0; i < output.units; i += kLanes<T>) {
      const Vec<T> losses = sigmoidLoss<T>(load(z + i), load(y + i));
      for (int lane = 0; lane < kLanes<T>; ++lane) {
        if (i + lane < output.units) add(i + lane, losses[lane]);
      }
    }
  }
  return capped(sum);
}

template <class T>
void tallyRows(const Plan& plan, Workspace<T>& space, int rows, Task judged, Tally& tally, std::int32_t* predicted) {
  double* unitLosses = tally.unitLosses.empty() ? nullptr : tally.unitLosses.data();
  double loss = 0;
  for (int row = 0; row < rows; ++row) loss += rowLoss(plan, space, row, unitLosses);
  tally.loss += loss;
  tally.rows += rows;
  if (judged == Task::Regression) return;
  const int units = plan.output().layer.units;
  const std::span<double> outputs(space.judged.data(), units);
  const std::span<double> targets(space.judged.data() + units, units);
  int right = 0;
  for (int row = 0; row < rows; ++row) {
    for (int i = 0; i < units; ++i) {
      outputs[i] = space.a.back()[row][i];
      targets[i] = space.targets[row][i];
    }
    right += isRight(judged, outputs, targets) ? 1 : 0;
    if (predicted != nullptr) predicted[row] = classOf(judged, outputs);
  }
  tally.right += right;
}

void requireFit(const Architecture& network, const Split& rows) {
  if (rows.rows() == 0) return;
  require(rows.x.columns() == network.input.size(), "The network takes ", counted(network.input.size(), "input"),
          ", but the data have ", rows.x.columns(), ".");
  require(rows.y.columns() == network.output().units, "The network gives ", counted(network.output().units, "output"),
          ", but the data have ", counted(rows.y.columns(), "target"), ".");
  require(rows.y.rows() == rows.rows(), "The data have ", counted(rows.rows(), "row"), " of inputs, but ",
          rows.y.rows(), " of targets.");
}

template double rowLoss(const Plan&, const Workspace<float>&, int, double*);
template double rowLoss(const Plan&, const Workspace<double>&, int, double*);
template void tallyRows(const Plan&, Workspace<float>&, int, Task, Tally&, std::int32_t*);
template void tallyRows(const Plan&, Workspace<double>&, int, Task, Tally&, std::int32_t*);

}  // namespace thetalab
