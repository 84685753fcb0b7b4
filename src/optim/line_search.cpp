#include "optim/line_search.h"

#include <algorithm>
#include <cmath>

namespace thetalab {
namespace {

constexpr double kSufficientDecrease = 1e-4;
constexpr int kMostTries = 25;
constexpr double kLongestStretch = 6;
/// An interpolated step keeps this share of the bracket away from its ends.
constexpr double kMargin = 0.05;

/// The minimum of the cubic through two points with their slopes (equation 3.59). NaN if it has none.
double cubicMinimum(const LinePoint& a, const LinePoint& b) {
  const double d1 = a.slope + b.slope - 3 * (a.cost - b.cost) / (a.step - b.step);
  const double d2 = std::copysign(std::sqrt(d1 * d1 - a.slope * b.slope), b.step - a.step);
  return b.step - (b.step - a.step) * (b.slope + d2 - d1) / (b.slope - a.slope + 2 * d2);
}

}  // namespace

LineSearch::LineSearch(double cost, double slope, double firstStep, double curvature, double noise)
    : origin_{0, cost, slope}, best_(origin_), step_(firstStep), curvature_(curvature), noise_(noise) {}

LineSearch::Verdict LineSearch::tell(double cost, double slope) {
  const LinePoint point{step_, cost, slope};
  const LinePoint previous = best_;
  const bool isLower =
      std::isfinite(slope) && cost < best_.cost && cost <= origin_.cost + kSufficientDecrease * step_ * origin_.slope;
  if (isLower) {
    best_ = point;
    if (std::abs(slope) <= -curvature_ * origin_.slope) return Verdict::Accepted;
    if (slope * (point.step - previous.step) > 0) bound_ = previous;
  } else {
    bound_ = point;
  }
  step_ = bound_ ? interpolate() : extrapolate(previous);
  const bool canStillGain = std::abs((step_ - best_.step) * origin_.slope) > noise_ * std::abs(origin_.cost);
  return ++tries_ < kMostTries && canStillGain ? Verdict::TryAgain : Verdict::Exhausted;
}

double LineSearch::extrapolate(const LinePoint& previous) const {
  const double minimum = cubicMinimum(previous, best_);
  const double longest = kLongestStretch * best_.step;
  return minimum > best_.step ? std::clamp(minimum, (1 + kMargin) * best_.step, longest) : longest;
}

double LineSearch::interpolate() const {
  const double span = bound_->step - best_.step;
  const double share = (cubicMinimum(best_, *bound_) - best_.step) / span;
  return best_.step + span * (std::isfinite(share) ? std::clamp(share, kMargin, 1 - kMargin) : kMargin);
}

}  // namespace thetalab
