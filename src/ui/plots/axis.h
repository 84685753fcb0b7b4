#pragma once

#include <limits>
#include <vector>

namespace thetalab::ui {

/// A range of values, linear or logarithmic, with round numbers to mark on it.
class Axis {
 public:
  Axis() = default;
  explicit Axis(bool logarithmic) : logarithmic_(logarithmic) {}

  /// Whether a value has a place: a logarithmic axis has none for 0.
  bool takes(double value) const { return !logarithmic_ || value > 0; }
  void include(double value);
  /// Call after the last `include`. Chooses about `count` ticks, and with `widen` moves the ends out to ticks.
  void settle(int count, bool widen);

  const std::vector<double>& ticks() const { return ticks_; }
  /// 0 at the low end and 1 at the high end.
  float shareOf(double value) const;
  double valueAt(float share) const;

 private:
  bool logarithmic_ = false;
  // As logarithms, if the axis is logarithmic.
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
  std::vector<double> ticks_;
};

}  // namespace thetalab::ui
