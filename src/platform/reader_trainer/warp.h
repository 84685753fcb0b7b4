#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "base/rng.h"

namespace thetalab::reader {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

inline Point randomOffset(Rng& rng, double deviation) { return Point{rng.normal(), rng.normal()} * deviation; }

/// The standard deviations of a warp.
struct Distortion {
  double rotation;  ///< radians
  double slant;     ///< x gained for each unit of height
  double aspect;    ///< the logarithm of the change in width
  double elastic;   ///< each wave's height, in heights of the digit
};

/// A random smooth change of the plane about the origin, for a digit of height 1: a few long waves, then an affine map.
class Warp {
 public:
  Warp(Rng& rng, const Distortion& distortion)
      : angle_(rng.normal() * distortion.rotation),
        slant_(rng.normal() * distortion.slant),
        width_(std::exp(rng.normal() * distortion.aspect)) {
    for (Wave& wave : waves_) {
      wave = {randomOffset(rng, 3.5), rng.uniform(0, 2 * std::numbers::pi), randomOffset(rng, distortion.elastic)};
    }
  }

  Point operator()(Point point) const {
    Point moved = point;
    for (const auto& [frequency, phase, height] : waves_) {
      moved = moved + height * std::sin(frequency.x * point.x + frequency.y * point.y + phase);
    }
    const double x = moved.x * width_ - slant_ * moved.y;
    return Point{x, moved.y} * cosine_ + Point{-moved.y, x} * sine_;
  }

 private:
  struct Wave {
    Point frequency;
    double phase;
    Point height;
  };

  double angle_;
  double slant_;
  double width_;
  double cosine_ = std::cos(angle_);
  double sine_ = std::sin(angle_);
  std::array<Wave, 3> waves_{};
};

}  // namespace thetalab::reader
