#include "nn/augment.h"

#include <cmath>
#include <numbers>

namespace thetalab {
namespace {

/// The pixel (x, y) of the result comes from (x0 + cosine · x + sine · y, y0 − sine · x + cosine · y).
struct Warp {
  float cosine;
  float sine;
  float x0;
  float y0;
};

Warp drawWarp(const Shape& shape, const Augmentation& limits, Rng& rng) {
  const double angle = rng.uniform(-1, 1) * limits.rotation * std::numbers::pi / 180;
  const double scale = 1 + rng.uniform(-1, 1) * limits.scale;
  const double centreX = (shape.width - 1) / 2.0;
  const double centreY = (shape.height - 1) / 2.0;
  const double x = centreX + rng.uniform(-1, 1) * limits.shift;
  const double y = centreY + rng.uniform(-1, 1) * limits.shift;
  const double cosine = std::cos(angle) / scale;
  const double sine = std::sin(angle) / scale;
  return {static_cast<float>(cosine), static_cast<float>(sine), static_cast<float>(centreX - cosine * x - sine * y),
          static_cast<float>(centreY + sine * x - cosine * y)};
}

template <class Stored, class T>
void resample(const Stored* image, const Shape shape, const Warp warp, T unit, T* out) {
  const int line = shape.width * shape.channels;
  for (int y = 0; y < shape.height; ++y) {
    for (int x = 0; x < shape.width; ++x) {
      const float fromX = warp.x0 + warp.sine * y + warp.cosine * x;
      const float fromY = warp.y0 + warp.cosine * y - warp.sine * x;
      const float floorX = std::floor(fromX);
      const float floorY = std::floor(fromY);
      const auto left = static_cast<int>(floorX);
      const auto top = static_cast<int>(floorY);
      const bool isInside = left >= 0 && top >= 0 && left + 1 < shape.width && top + 1 < shape.height;
      for (int c = 0; c < shape.channels; ++c) {
        const auto at = [&](int row, int column) {
          const bool exists = isInside || (row >= 0 && row < shape.height && column >= 0 && column < shape.width);
          return exists ? static_cast<T>(image[row * line + column * shape.channels + c]) : T(0);
        };
        const auto between = [](T a, T b, float share) { return a + (b - a) * share; };
        const T upper = between(at(top, left), at(top, left + 1), fromX - floorX);
        const T lower = between(at(top + 1, left), at(top + 1, left + 1), fromX - floorX);
        *out++ = between(upper, lower, fromY - floorY) * unit;
      }
    }
  }
}

}  // namespace

template <class T>
void loadAugmented(const Matrix& images, int row, const Shape& shape, const Augmentation& limits, Rng& rng, T* out) {
  const Warp warp = drawWarp(shape, limits, rng);
  if (images.element() == Element::Pixel) {
    resample(images.stored<std::uint8_t>(row), shape, warp, T(1) / 255, out);
  } else if (images.element() == Element::Float) {
    resample(images.stored<float>(row), shape, warp, T(1), out);
  } else {
    resample(images.stored<double>(row), shape, warp, T(1), out);
  }
}

template void loadAugmented(const Matrix&, int, const Shape&, const Augmentation&, Rng&, float*);
template void loadAugmented(const Matrix&, int, const Shape&, const Augmentation&, Rng&, double*);

}  // namespace thetalab
