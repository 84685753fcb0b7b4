#pragma once

#include <vector>

namespace thetalab {

/// A position on the pad in units of its side, y down.
struct PadPoint {
  float x = 0;
  float y = 0;
  bool operator==(const PadPoint&) const = default;
};

using Stroke = std::vector<PadPoint>;
using Strokes = std::vector<Stroke>;

}  // namespace thetalab
