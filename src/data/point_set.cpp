#include "data/point_set.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.h"
#include "model/limits.h"

namespace thetalab {
namespace {

/// Noise takes a few generated points beyond the plane, and they stay when others are painted.
constexpr double kFarthestPoint = 1000;

bool isTraining(const LabelledPoint& point) { return !point.isTest; }

/// Whether the next point must be a test point, so that the training points stay at their share, rounded up.
bool nextIsTest(double trainPercent, std::size_t training, std::size_t all) {
  return 100.0 * static_cast<double>(training) >= trainPercent * static_cast<double>(all + 1);
}

PointSet withPoints(PointSet set, std::vector<LabelledPoint> points) {
  std::ranges::stable_partition(points, isTraining);
  set.painted = std::move(points);
  return set;
}

void validatePoint(const LabelledPoint& point, int classes) {
  require(std::abs(point.x) <= kFarthestPoint && std::abs(point.y) <= kFarthestPoint,
          "A point lies far outside the plane, which runs from −6 to 6.");
  const bool isClass = point.label >= 0 && point.label < classes && point.label == std::floor(point.label);
  require(classes == 0 ? std::isfinite(point.label) : isClass, "A point has the label ", point.label,
          ", but the set has ", classes, " classes, counted from 0.");
}

Split rowsOf(const PointSet& set, const DataOutline& outline, std::span<const LabelledPoint> points) {
  const auto rows = static_cast<int>(points.size());
  const int inputs = outline.input.size();
  std::vector<double> x(points.size() * inputs);
  std::vector<double> y(points.size() * outline.outputs);
  for (int i = 0; i < rows; ++i) {
    const LabelledPoint& point = points[i];
    writeFeatures(set, point.x, point.y, &x[i * inputs]);
    if (outline.task == Task::Classes) {
      y[i * outline.outputs + static_cast<int>(point.label)] = 1;
    } else {
      y[i] = outline.task == Task::SignedLabels ? 2 * point.label - 1 : point.label;
    }
  }
  return {{rows, inputs, std::move(x)}, {rows, outline.outputs, std::move(y)}};
}

}  // namespace

std::span<const Name> namesOf(PointPattern) {
  static constexpr Name kNames[] = {{"circle", "Circle"},     {"xor", "Exclusive or"}, {"gauss", "Two clusters"},
                                    {"spiral", "Spiral"},     {"blobs", "Blobs"},      {"rings", "Rings"},
                                    {"pinwheel", "Pinwheel"}, {"reg-plane", "Plane"},  {"reg-gauss", "Cones"},
                                    {"blank", "Blank"}};
  return kNames;
}

std::span<const Name> namesOf(Feature) {
  static constexpr Name kNames[] = {{"x", "x"},        {"y", "y"},        {"xSquared", "x²"}, {"ySquared", "y²"},
                                    {"xTimesY", "xy"}, {"sinX", "sin x"}, {"sinY", "sin y"}};
  return kNames;
}

bool takesClassCount(PointPattern pattern) {
  using enum PointPattern;
  return pattern == Blobs || pattern == Rings || pattern == Pinwheel || pattern == Blank;
}

int classCount(const PointSet& set) {
  if (set.pattern == PointPattern::Plane || set.pattern == PointPattern::Cones) return 0;
  return takesClassCount(set.pattern) ? set.classes : 2;
}

SharedArray<LabelledPoint> pointsOf(const PointSet& set) {
  if (set.painted) {
    if (std::ranges::is_partitioned(*set.painted, isTraining)) return *set.painted;
    return *withPoints(set, set.painted->copy()).painted;
  }
  SeedRandom random(set.seed);
  return generatePoints(set, random);
}

void writeFeatures(const PointSet& set, double x, double y, double* out) {
  const std::array<double, 5> products = {x, y, x * x, y * y, x * y};
  for (std::size_t i = 0; i < products.size(); ++i) {
    if (set.features[i]) *out++ = products[i];
  }
  if (set.features[static_cast<int>(Feature::SinX)]) *out++ = std::sin(x);
  if (set.features[static_cast<int>(Feature::SinY)]) *out = std::sin(y);
}

PointSet withPointPainted(const PointSet& set, double x, double y, double label) {
  std::vector<LabelledPoint> points = pointsOf(set).copy();
  // Single precision is finer than any pointer, and halves the link.
  const auto placed = [](double value) -> double {
    return static_cast<float>(std::clamp(value, -kPlaneReach, kPlaneReach));
  };
  const bool isTest = nextIsTest(set.trainPercent, std::ranges::count_if(points, isTraining), points.size());
  points.push_back({placed(x), placed(y), label, isTest});
  PointSet out = withPoints(set, std::move(points));
  validate(out);
  return out;
}

PointSet withPointsErased(const PointSet& set, double x, double y, double radius) {
  std::vector<LabelledPoint> points = pointsOf(set).copy();
  const auto isHit = [&](const LabelledPoint& point) { return std::hypot(point.x - x, point.y - y) <= radius; };
  return std::erase_if(points, isHit) == 0 ? set : withPoints(set, std::move(points));
}

PointSet withTrainPercent(const PointSet& set, double trainPercent) {
  PointSet out = set;
  out.trainPercent = trainPercent;
  validate(out);
  if (!set.painted) return out;
  std::vector<LabelledPoint> points = set.painted->copy();
  std::size_t training = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i].isTest = nextIsTest(trainPercent, training, i);
    if (!points[i].isTest) ++training;
  }
  return withPoints(std::move(out), std::move(points));
}

void validate(const PointSet& set) {
  require(set.classes >= 2 && set.classes <= limits::kPointClasses, "Points can have from 2 to ", limits::kPointClasses,
          " classes, not ", set.classes, ".");
  require(set.noise >= 0 && set.noise <= 100, "Noise runs from 0 to 100 per cent, not ", set.noise, ".");
  require(set.trainPercent >= 1 && set.trainPercent <= 100,
          "The share of points for training runs from 1 to 100 per cent, not ", set.trainPercent, ".");
  require(set.seed.size() <= limits::kTitleBytes, "The seed of the points is longer than ", limits::kTitleBytes,
          " bytes.");
  require(set.features.any(), "The network needs at least one input. Switch on x or y.");
  if (!set.painted) return;
  require(set.painted->size() <= limits::kPoints, "There can be up to ", grouped(limits::kPoints), " points.");
  for (const LabelledPoint& point : *set.painted) validatePoint(point, classCount(set));
}

DataOutline outlineOf(const PointSet& set) {
  const Shape input = Shape::flat(static_cast<int>(set.features.count()));
  const int classes = classCount(set);
  if (classes > 2) return {input, classes, Task::Classes};
  if (classes == 0) return {input, 1, Task::Regression};
  return {input, 1, set.zeroOneTargets ? Task::Labels : Task::SignedLabels};
}

Dataset buildPoints(const PointSet& set) {
  const DataOutline outline = outlineOf(set);
  const SharedArray<LabelledPoint> points = pointsOf(set);
  const std::size_t training = std::ranges::count_if(points, isTraining);
  return {rowsOf(set, outline, points.span().first(training)), rowsOf(set, outline, points.span().subspan(training)),
          outline.input, outline.task};
}

}  // namespace thetalab
