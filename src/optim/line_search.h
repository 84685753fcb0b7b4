// A search along one direction for a step that meets the strong Wolfe conditions: algorithms 3.5 and 3.6 of Nocedal
// and Wright, "Numerical Optimization", with cubic interpolation. It asks for one step at a time.
#pragma once

#include <cstdint>
#include <optional>

namespace thetalab {

/// The cost and its derivative at some distance along the line.
struct LinePoint {
  double step = 0;
  double cost = 0;
  double slope = 0;
};

class LineSearch {
 public:
  enum class Verdict : std::uint8_t { TryAgain, Accepted, Exhausted };

  LineSearch() = default;
  /// The slope is negative. A step is accepted once it has shrunk the slope's size to `curvature` times that.
  /// The search gives up once a change of step could gain less than `noise` times the cost.
  LineSearch(double cost, double slope, double firstStep, double curvature, double noise);

  /// The step to try next.
  double step() const { return step_; }
  /// Takes the values at `step()`, which need not be finite.
  Verdict tell(double cost, double slope);

  const LinePoint& origin() const { return origin_; }
  /// The lowest point so far that lowers the cost enough. Its step is 0 while there is none.
  const LinePoint& best() const { return best_; }

 private:
  double extrapolate(const LinePoint& previous) const;
  double interpolate() const;

  LinePoint origin_;
  LinePoint best_;
  std::optional<LinePoint> bound_;  ///< a minimum lies between this and the best point
  double step_ = 0;
  double curvature_ = 0;
  double noise_ = 0;
  int tries_ = 0;
};

}  // namespace thetalab
