#include "data/resize.h"

#include <algorithm>
#include <cmath>

namespace thetalab {
namespace {

double keysCubic(double distance) {
  const double d = std::abs(distance);
  if (d <= 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

}  // namespace

Shrinker::Shrinker(int fromSide, int toSide)
    : fromSide_(fromSide), toSide_(toSide), sums_(toSide * fromSide), halfway_(fromSide * toSide) {
  const double ratio = static_cast<double>(fromSide) / toSide;
  for (int to = 0; to < toSide; ++to) {
    const double centre = (to + 0.5) * ratio - 0.5;
    const std::size_t first = taps_.size();
    double total = 0;
    for (auto from = static_cast<int>(std::ceil(centre - 2 * ratio)); from <= centre + 2 * ratio; ++from) {
      taps_.push_back({std::clamp(from, 0, fromSide - 1), to, keysCubic((from - centre) / ratio)});
      total += taps_.back().weight;
    }
    for (std::size_t i = first; i < taps_.size(); ++i) taps_[i].weight /= total;
  }
}

void Shrinker::pass(const double* in, int width, double* out) {
  std::ranges::fill(sums_, 0);
  for (const auto [from, to, weight] : taps_) {
    const double* source = in + from * width;
    double* sum = sums_.data() + to * width;
    for (int k = 0; k < width; ++k) sum[k] += weight * source[k];
  }
  for (int to = 0; to < toSide_; ++to) {
    for (int k = 0; k < width; ++k) out[k * toSide_ + to] = sums_[to * width + k];
  }
}

void Shrinker::shrink(const double* image, double* out) {
  pass(image, fromSide_, halfway_.data());
  pass(halfway_.data(), toSide_, out);
}

}  // namespace thetalab
