// The generators of point sets. Those that TensorFlow Playground has take their random numbers in its order.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "data/point_set.h"

namespace thetalab {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr int kClassifiedPoints = 500;
constexpr int kRegressionPoints = 1200;
constexpr int kPerClassOfTwo = kClassifiedPoints / 2;
/// Shared evenly by any number of classes up to six.
constexpr int kManyClassPoints = 600;

/// Makes the i-th point of each pattern.
struct Generator {
  SeedRandom& random;
  double noise;  ///< as a share
  int classes;

  double jitter(double reach) { return random.uniform(-reach, reach) * noise; }
  static LabelledPoint polar(double radius, double angle) {
    return {radius * std::sin(angle), radius * std::cos(angle)};
  }

  /// Noise that changes a point's label and leaves the point where it is.
  template <class Rule>
  LabelledPoint labelledNearby(LabelledPoint point, double reach, Rule labelAt) {
    const double x = point.x + jitter(reach);
    const double y = point.y + jitter(reach);
    point.label = labelAt(x, y);
    return point;
  }

  LabelledPoint circle(int i) {
    const double radius = i < kPerClassOfTwo ? random.uniform(0, 2.5) : random.uniform(3.5, 5);
    return labelledNearby(polar(radius, random.uniform(0, kTurn)), 5,
                          [](double x, double y) { return std::sqrt(x * x + y * y) < 2.5; });
  }

  LabelledPoint quadrants() {
    const auto offAxis = [&] {
      const double value = random.uniform(-5, 5);
      return value + (value > 0 ? 0.3 : -0.3);
    };
    return labelledNearby({offAxis(), offAxis()}, 5, [](double x, double y) { return x * y >= 0; });
  }

  LabelledPoint gauss(int i) {
    const bool positive = i < kPerClassOfTwo;
    const double centre = positive ? 2 : -2;
    const double variance = 0.5 + 7 * noise;
    return {random.normal(centre, variance), random.normal(centre, variance), positive ? 1.0 : 0.0};
  }

  LabelledPoint spiral(int i) {
    const bool positive = i < kPerClassOfTwo;
    const double step = i % kPerClassOfTwo;
    const LabelledPoint arm =
        polar(step / kPerClassOfTwo * 5, 1.75 * step / kPerClassOfTwo * kTurn + (positive ? 0 : kTurn / 2));
    return {arm.x + jitter(1), arm.y + jitter(1), positive ? 1.0 : 0.0};
  }

  LabelledPoint scattered(const LabelledPoint& centre, double deviation, int label) {
    const auto near = [&](double mean) {
      return std::clamp(random.normal(mean, deviation * deviation), -kPlaneReach, kPlaneReach);
    };
    return {near(centre.x), near(centre.y), static_cast<double>(label)};
  }

  LabelledPoint blob(int label) { return scattered(polar(3.2, kTurn * label / classes), 0.6 + 2 * noise, label); }

  LabelledPoint ring(int label) {
    const double gap = 5.4 / classes;
    const double radius = gap * (label + random.uniform(0.35, 0.85));
    return scattered(polar(radius, random.uniform(0, kTurn)), gap * noise, label);
  }

  LabelledPoint blade(int label) {
    const double radius = random.uniform(0.6, 5.2);
    const double angle = kTurn * (label + random.uniform(-0.2, 0.2)) / classes + 0.5 * radius;
    return scattered(polar(radius, angle), 1.5 * noise, label);
  }

  template <class Rule>
  LabelledPoint surface(Rule heightAt) {
    return labelledNearby({random.uniform(-6, 6), random.uniform(-6, 6)}, 6, heightAt);
  }

  /// Six cones in a chequered pattern. They never overlap.
  static double cones(double x, double y) {
    for (const double centreY : {2.5, -2.5}) {
      for (const double centreX : {-4.0, 0.0, 4.0}) {
        const double height = 1 - std::hypot(x - centreX, y - centreY) / 2;
        if (height > 0) return (centreX == 0) == (centreY < 0) ? height : -height;
      }
    }
    return 0;
  }

  LabelledPoint make(PointPattern pattern, int i) {
    switch (pattern) {
      case PointPattern::Circle:
        return circle(i);
      case PointPattern::Xor:
        return quadrants();
      case PointPattern::Gauss:
        return gauss(i);
      case PointPattern::Spiral:
        return spiral(i);
      case PointPattern::Blobs:
        return blob(i % classes);
      case PointPattern::Rings:
        return ring(i % classes);
      case PointPattern::Pinwheel:
        return blade(i % classes);
      case PointPattern::Plane:
        return surface([](double x, double y) { return (x + y) / 10; });
      case PointPattern::Cones:
        return surface(cones);
      case PointPattern::Blank:
        break;
    }
    return {};
  }
};

int pointCount(const PointSet& set) {
  if (set.pattern == PointPattern::Blank) return 0;
  if (classCount(set) == 0) return kRegressionPoints;
  return takesClassCount(set.pattern) ? kManyClassPoints : kClassifiedPoints;
}

}  // namespace

std::vector<LabelledPoint> generatePoints(const PointSet& set, SeedRandom& random) {
  Generator generator{random, set.noise / 100, set.classes};
  const int count = pointCount(set);
  std::vector<LabelledPoint> points(count);
  for (int i = 0; i < count; ++i) points[i] = generator.make(set.pattern, i);
  for (int left = count; left > 0; --left)
    std::swap(points[left - 1], points[static_cast<int>(random.uniform() * left)]);
  for (auto i = static_cast<int>(count * set.trainPercent / 100); i < count; ++i) points[i].isTest = true;
  return points;
}

}  // namespace thetalab
