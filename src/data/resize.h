#pragma once

#include <vector>

namespace thetalab {

/// Shrinks square images as the course's digits were shrunk: along each axis, by the Keys cubic (a = −0.5) widened by
/// the ratio of the sides, with edge pixels repeated. Results overshoot 0 and 1 slightly, and are not clipped.
class Shrinker {
 public:
  Shrinker(int fromSide, int toSide);

  /// image (fromSide, fromSide) -> out (toSide, toSide).
  void shrink(const double* image, double* out);

 private:
  struct Tap {
    int from;
    int to;
    double weight;
  };

  /// in (fromSide, width) -> out (width, toSide): shrinks the first axis and transposes.
  void pass(const double* in, int width, double* out);

  int fromSide_;
  int toSide_;
  std::vector<Tap> taps_;
  std::vector<double> sums_;
  std::vector<double> halfway_;
};

}  // namespace thetalab
