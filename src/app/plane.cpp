#include "app/plane.h"

#include <algorithm>
#include <cmath>

#include "app/state.h"
#include "base/memo.h"
#include "data/point_set.h"
#include "data/truth_table.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

constexpr std::size_t kMostPointsDrawn = 1500;
/// Multiply-adds that a map may cost in each frame.
constexpr double kMapWork = 6e6;
constexpr double kTruthTableMargin = 0.3;

/// All of a plane that its grid's inputs depend on.
using GridKey = std::tuple<double, double, double, double, std::optional<PointSet>, std::vector<double>>;

GridKey keyOf(const Plane& plane) {
  return {plane.left, plane.right, plane.bottom, plane.top, plane.derived, plane.base};
}

std::pair<double, double> paddedRange(const Matrix& matrix, int column, double margin) {
  double low = matrix.at(0, column);
  double high = low;
  for (int row = 1; row < matrix.rows(); ++row) {
    low = std::min(low, matrix.at(row, column));
    high = std::max(high, matrix.at(row, column));
  }
  const double padding = high > low ? margin * (high - low) : 2;
  return {low - padding, high + padding};
}

Plane planeOfPoints(const PointSet& set) {
  Plane plane{-kPlaneReach, kPlaneReach, -kPlaneReach, kPlaneReach, "x", "y", classCount(set)};
  plane.derived = PointSet{.features = set.features};
  int rows[2] = {};
  for (const LabelledPoint& point : pointsOf(set)) {
    plane.points.push_back({point.x, point.y, point.label, {rows[point.isTest ? 1 : 0]++, point.isTest}});
  }
  return plane;
}

Plane planeOfRows(const DataSpec& spec, const Dataset& data, const std::vector<double>& base, int output) {
  const bool hasHeight = base.size() > 1;
  const double margin = isTruthTable(spec) ? kTruthTableMargin : 0.08;
  Plane plane{.xName = inputName(spec, 0), .yName = hasHeight ? inputName(spec, 1) : "", .base = base};
  plane.classes = data.task == Task::Regression ? 0 : (data.task == Task::Classes ? data.train.y.columns() : 2);
  std::tie(plane.left, plane.right) = paddedRange(data.train.x, 0, margin);
  if (hasHeight) std::tie(plane.bottom, plane.top) = paddedRange(data.train.x, 1, margin);
  if (data.task == Task::Regression) {
    const auto [low, high] = paddedRange(data.train.y, output, 0.01);
    plane.middle = (low + high) / 2;
    plane.reach = (high - low) / 2;
  }
  for (const bool isTest : {false, true}) {
    const Split& split = isTest ? data.test : data.train;
    const int step = 1 + split.rows() / static_cast<int>(kMostPointsDrawn);
    for (int row = 0; row < split.rows(); row += step) {
      const std::vector<double> x = split.x.row(row);
      if (x.size() > 2 && !std::equal(x.begin() + 2, x.end(), base.begin() + 2)) continue;
      const std::vector<double> y = split.y.row(row);
      const std::span<const double> judged =
          data.task == Task::Classes ? std::span(y) : std::span(y).subspan(output, 1);
      const double label = plane.classes == 0 ? y[output] : classOf(data.task, judged);
      plane.points.push_back({x[0], hasHeight ? x[1] : 0.5, label, {row, isTest}});
    }
  }
  return plane;
}

std::optional<Plane> makePlane(const DataSpec& spec, const Dataset& data, const std::vector<double>& base, int output) {
  const auto* set = std::get_if<PointSet>(&spec);
  if (set == nullptr && (data.train.rows() == 0 || (base.size() > 2 && !isTruthTable(spec)))) return std::nullopt;
  Plane plane = set != nullptr ? planeOfPoints(*set) : planeOfRows(spec, data, base, output);
  if (data.task == Task::Labels || data.task == Task::Classes) plane.middle = plane.reach = 0.5;
  return plane;
}

/// The network's inputs at side × side places that span the plane, top row first.
Matrix gridInputs(const Plane& plane, int side) {
  std::vector<double> values;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const auto inputs = inputsAt(plane, std::lerp(plane.left, plane.right, column / (side - 1.0)),
                                   std::lerp(plane.top, plane.bottom, row / (side - 1.0)));
      values.insert(values.end(), inputs.begin(), inputs.end());
    }
  }
  const int columns = static_cast<int>(values.size()) / (side * side);
  return {side * side, columns, std::move(values)};
}

}  // namespace

const Plane* planeOf(const State& state, int output) {
  // One memo for the first output and one for the rest, since the diagram and the map may ask for different ones.
  static Memo<std::optional<Plane>, DataSpec, Dataset, std::vector<double>, int> memos[2];
  if (!state.data.rows || state.document.network.input.size() > limits::kTruthTableInputs) return nullptr;
  const Dataset& data = *state.data.rows;
  std::vector<double> base(state.document.network.input.size());
  const bool isSlice = base.size() > 2 && std::holds_alternative<GivenRows>(state.document.data);
  if (const auto example = exampleOf(state); example && isSlice) base = example->x.row(0);
  std::fill_n(base.begin(), std::min<std::size_t>(2, base.size()), 0);
  const auto& plane = memos[output == 0 ? 0 : 1].get(
      state.document.data, data, base, output, [&] { return makePlane(state.document.data, data, base, output); });
  return plane ? &*plane : nullptr;
}

std::vector<double> inputsAt(const Plane& plane, double x, double y) {
  if (plane.derived) {
    std::vector<double> inputs(plane.derived->features.count());
    writeFeatures(*plane.derived, x, y, inputs.data());
    return inputs;
  }
  std::vector<double> inputs = plane.base;
  inputs[0] = x;
  if (inputs.size() > 1) inputs[1] = y;
  return inputs;
}

const OutputMap& outputMapOf(const State& state, const Plane& plane) {
  static Memo<Matrix, GridKey, int> grid;
  static Memo<OutputMap, Matrix, Weights, Architecture, Precision> map;
  constexpr double kWorkPerPlace = 600;  // activations and bookkeeping cost about this many multiply-adds
  const int side =
      std::clamp(static_cast<int>(std::sqrt(kMapWork / (forwardWork(state.layout) + kWorkPerPlace))), 8, 80);
  const Matrix& inputs = grid.get(keyOf(plane), side, [&] { return gridInputs(plane, side); });
  return map.get(inputs, state.document.weights, state.document.network, state.document.training.precision,
                 [&] { return OutputMap{side, predictorOf(state).predict(inputs)}; });
}

const UnitMaps* unitMapsOf(const State& state, const Plane& plane) {
  static Memo<Matrix, GridKey> grid;
  static Memo<UnitMaps, Matrix, Weights, Architecture, Precision> maps;
  if (forwardWork(state.layout) * UnitMaps::kSide * UnitMaps::kSide > kMapWork) return nullptr;
  const Matrix& inputs = grid.get(keyOf(plane), [&] { return gridInputs(plane, UnitMaps::kSide); });
  return &maps.get(inputs, state.document.weights, state.document.network, state.document.training.precision,
                   [&] { return UnitMaps{inputs, predictorOf(state).activations(inputs)}; });
}

}  // namespace thetalab::app
