#include "ui/plots/axis.h"

#include <algorithm>
#include <cmath>

namespace thetalab::ui {
namespace {

/// The least of 1, 2 or 5 times a power of ten that is at least `step`.
double roundStep(double step) {
  const double power = std::pow(10, std::floor(std::log10(step)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= step) return factor * power;
  }
  return 10 * power;
}

}  // namespace

void Axis::include(double value) {
  if (!takes(value) || !std::isfinite(value)) return;
  const double place = logarithmic_ ? std::log10(value) : std::clamp(value, -1e300, 1e300);
  low_ = std::min(low_, place);
  high_ = std::max(high_, place);
}

void Axis::settle(int count, bool widen) {
  if (low_ > high_) low_ = high_ = 0;
  if (high_ - low_ <= 1e-9 * std::abs(high_) + 1e-290) high_ = low_ + std::max(1.0, std::abs(low_));
  double step = roundStep((high_ - low_) / std::max(count, 1));
  if (logarithmic_) step = std::max(step, 1.0);
  constexpr double kSlack = 1e-9;
  if (widen) {
    low_ = std::floor(low_ / step + kSlack) * step;
    high_ = std::ceil(high_ / step - kSlack) * step;
  }
  const double first = std::ceil(low_ / step - kSlack);
  for (int i = 0; first + i <= high_ / step + kSlack; ++i) {
    ticks_.push_back(logarithmic_ ? std::pow(10, (first + i) * step) : (first + i) * step);
  }
}

float Axis::shareOf(double value) const {
  return static_cast<float>(((logarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_));
}

double Axis::valueAt(float share) const {
  const double place = std::lerp(low_, high_, share);
  return logarithmic_ ? std::pow(10, place) : place;
}

}  // namespace thetalab::ui
