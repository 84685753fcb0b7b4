#include "data/stroke_raster.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>
#include <numbers>

#include "base/error.h"
#include "data/resize.h"

namespace thetalab {
namespace {

constexpr double kInkSide = 20;
constexpr int kLeastFlatSide = 8;
/// MNIST's centre of mass is the pixel in row and column 14, counted from 0, and this is that pixel's middle.
constexpr double kMassCentre = 14.5;
/// A drawing smaller than this share of the pad is a dot, and is not blown up further.
constexpr double kLeastExtent = 1e-3;

/// A position as x + iy, so that multiplying scales and rotates it.
using Place = std::complex<double>;

Place placeOf(PadPoint point) { return {point.x, point.y}; }
double dot(Place a, Place b) { return a.real() * b.real() + a.imag() * b.imag(); }

/// Takes a position on the pad to one in pixels, where pixel (0, 0) runs from 0 to 1.
struct Placement {
  Place factor;
  Place offset;

  Place operator()(PadPoint point) const { return factor * placeOf(point) + offset; }
  Placement then(Place moreFactor, Place moreOffset) const {
    return {moreFactor * factor, moreFactor * offset + moreOffset};
  }
};

/// Inks a line with round ends, whose edge fades over one pixel.
void inkSegment(Place from, Place to, double penWidth, int side, double* pixels) {
  const double reach = penWidth / 2 + 0.5;
  const auto pixelAt = [side](double position) { return static_cast<int>(std::clamp<double>(position, 0, side)); };
  const int left = pixelAt(std::min(from.real(), to.real()) - reach + 0.5);
  const int right = pixelAt(std::max(from.real(), to.real()) + reach + 0.5);
  const int top = pixelAt(std::min(from.imag(), to.imag()) - reach + 0.5);
  const int bottom = pixelAt(std::max(from.imag(), to.imag()) + reach + 0.5);
  const Place along = to - from;
  const double perSquaredLength = 1 / std::max(dot(along, along), 1e-12);
  for (int row = top; row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      const Place offset = Place(column + 0.5, row + 0.5) - from;
      const Place away = offset - along * std::clamp(dot(offset, along) * perSquaredLength, 0.0, 1.0);
      double& pixel = pixels[row * side + column];
      pixel = std::max(pixel, std::min(reach - std::sqrt(dot(away, away)), 1.0));
    }
  }
}

std::vector<double> inked(const Strokes& strokes, const Placement& placement, double penWidth, int side) {
  std::vector<double> pixels(side * side);
  for (const Stroke& stroke : strokes) {
    if (stroke.empty()) continue;
    Place from = placement(stroke.front());
    for (const PadPoint point : stroke) {
      const Place to = placement(point);
      inkSegment(from, to, penWidth, side, pixels.data());
      from = to;
    }
  }
  return pixels;
}

/// Fits the ink, the pen's width included, into the middle 20 × 20 and keeps its aspect.
Placement fitted(const Strokes& strokes, double penWidth) {
  constexpr double kFar = std::numeric_limits<double>::max();
  Place low(kFar, kFar);
  Place high = -low;
  for (const Stroke& stroke : strokes) {
    for (const PadPoint point : stroke) {
      low = {std::min<double>(low.real(), point.x), std::min<double>(low.imag(), point.y)};
      high = {std::max<double>(high.real(), point.x), std::max<double>(high.imag(), point.y)};
    }
  }
  const double scale = (kInkSide - penWidth) / std::max({(high - low).real(), (high - low).imag(), kLeastExtent});
  return {scale, Place(kMnistSide, kMnistSide) / 2.0 - scale * (low + high) / 2.0};
}

Placement centred(const Strokes& strokes, double penWidth) {
  const Placement placement = fitted(strokes, penWidth);
  const std::vector<double> pixels = inked(strokes, placement, penWidth, kMnistSide);
  double mass = 0;
  Place moment;
  for (int row = 0; row < kMnistSide; ++row) {
    for (int column = 0; column < kMnistSide; ++column) {
      const double ink = pixels[row * kMnistSide + column];
      mass += ink;
      moment += ink * Place(column + 0.5, row + 0.5);
    }
  }
  return mass > 0 ? placement.then(1, Place(kMassCentre, kMassCentre) - moment / mass) : placement;
}

/// The part of a segment that lies inside a circle, as shares of the way along it. Empty when enter ≥ leave.
struct Crossing {
  double enter = 0;
  double leave = 0;
};

Crossing crossingOf(Place from, Place to, Place centre, double radius) {
  const Place along = to - from;
  const double squaredLength = dot(along, along);
  if (squaredLength == 0) return {0, std::abs(from - centre) < radius ? 1.0 : 0.0};
  const double nearest = dot(centre - from, along) / squaredLength;
  const Place away = from + nearest * along - centre;
  const double half = std::sqrt(std::max(radius * radius - dot(away, away), 0.0) / squaredLength);
  return {std::max(nearest - half, 0.0), std::min(nearest + half, 1.0)};
}

}  // namespace

std::optional<Shape> squareImageOf(const Shape& input) {
  if (input.isImage()) return input.height == input.width ? std::optional(input) : std::nullopt;
  const auto side = static_cast<int>(std::lround(std::sqrt(input.size())));
  if (side < kLeastFlatSide || side * side != input.size()) return std::nullopt;
  return Shape{side, side, 1};
}

std::vector<double> rasterise(const Strokes& strokes, const Shape& input, const RasterOptions& options) {
  const std::optional<Shape> image = squareImageOf(input);
  if (!image)
    fail("The pad needs a network that takes a square image, but this one takes ", describe(input), " inputs.");
  for (const Stroke& stroke : strokes) {
    for (const PadPoint point : stroke) {
      require(std::isfinite(point.x) && std::isfinite(point.y), "A stroke has a point that is not a finite number.");
    }
  }
  const int side = image->width;
  const int drawnSide = std::max(side, kMnistSide);
  const double zoom = static_cast<double>(drawnSide) / kMnistSide;
  const Place middle = Place(kMnistSide, kMnistSide) / 2.0;
  const Place shift = Place(options.shiftX, options.shiftY) * (static_cast<double>(kMnistSide) / side);
  const Placement placement = (options.centre ? centred(strokes, options.penWidth) : Placement{kMnistSide})
                                  .then(1, -middle)
                                  .then(std::polar(1.0, options.rotation * std::numbers::pi / 180), middle + shift)
                                  .then(zoom, 0);
  std::vector<double> pixels = inked(strokes, placement, options.penWidth * zoom, drawnSide);
  if (side < drawnSide) {
    std::vector<double> small(side * side);
    Shrinker(drawnSide, side).shrink(pixels.data(), small.data());
    pixels = std::move(small);
  }
  if (image->channels == 1) return pixels;
  std::vector<double> channels(image->size());
  for (std::size_t i = 0; i < channels.size(); ++i) channels[i] = pixels[i / image->channels];
  return channels;
}

Strokes erased(const Strokes& strokes, PadPoint centre, float radius) {
  Strokes out;
  for (const Stroke& stroke : strokes) {
    Stroke piece;
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      const Place from = placeOf(stroke[i == 0 ? 0 : i - 1]);
      const Place to = placeOf(stroke[i]);
      const auto keep = [&](double share) {
        const Place place = from + share * (to - from);
        piece.push_back({static_cast<float>(place.real()), static_cast<float>(place.imag())});
      };
      const auto [enter, leave] = crossingOf(from, to, placeOf(centre), radius);
      if (enter < leave) {
        if (enter > 0) keep(enter);
        if (!piece.empty()) out.push_back(std::exchange(piece, {}));
        if (leave == 1) continue;
        keep(leave);
      }
      piece.push_back(stroke[i]);
    }
    if (!piece.empty()) out.push_back(std::move(piece));
  }
  return out;
}

}  // namespace thetalab
