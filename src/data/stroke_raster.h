// From strokes on the pad to the pixels that a network receives.
#pragma once

#include <optional>
#include <vector>

#include "data/strokes.h"
#include "model/architecture.h"

namespace thetalab {

/// MNIST's digits are this many pixels square.
constexpr int kMnistSide = 28;

struct RasterOptions {
  /// Fits the ink into 20 × 20 of 28 × 28 and centres it by mass, as MNIST did. Otherwise the pad is the whole image.
  bool centre = true;
  /// The rotation, about the image's centre, and then the shift are applied after centring.
  double shiftX = 0;    ///< in the network's pixels, to the right
  double shiftY = 0;    ///< in the network's pixels, down
  double rotation = 0;  ///< degrees clockwise
  /// In pixels of a 28 × 28 image, whatever the size of the drawing. MNIST's ink is about this wide.
  double penWidth = 2.4;
  bool operator==(const RasterOptions&) const = default;
};

/// The square image that an input stands for: itself, or a flat input whose size is a square of at least 8 × 8.
std::optional<Shape> squareImageOf(const Shape& input);

/// One row of inputs, with ink as 1 in every channel. Below 28 × 28 it is shrunk as the course's digits were. Throws
/// if `input` is not a square image, or a point is not finite.
std::vector<double> rasterise(const Strokes& strokes, const Shape& input, const RasterOptions& options = {});

/// The strokes without what lies within `radius` of `centre`. A stroke that is cut through becomes two.
Strokes erased(const Strokes& strokes, PadPoint centre, float radius);

}  // namespace thetalab
