// Data that can be drawn in a plane, and what the network computes over it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/selection.h"
#include "data/data_spec.h"

namespace thetalab::app {

struct PlanePoint {
  double x = 0;
  double y = 0;
  /// A class from 0 or, for a regression, the target.
  double label = 0;
  RowChoice row;
};

/// A square window on the inputs, y up.
struct Plane {
  double left = 0;
  double right = 1;
  double bottom = 0;
  double top = 1;
  std::string xName;
  std::string yName;  ///< empty when there is one input, and height means nothing
  int classes = 0;    ///< 0 for a regression
  /// Of an output or target: the value that the sign scale shows as zero, and the distance from it to the scale's ends.
  double middle = 0;
  double reach = 1;
  /// Derives the inputs from a point. Without it, the plane is the first two inputs, and the others are those of
  /// `base`.
  std::optional<PointSet> derived;
  std::vector<double> base;
  std::vector<PlanePoint> points;
};

/// For point sets, truth tables and other data of one or two inputs; otherwise null. `output` is the one whose targets
/// label the points, where several can be on at once. Valid until the state changes.
const Plane* planeOf(const State& state, int output = 0);
/// The network's inputs at one place.
std::vector<double> inputsAt(const Plane& plane, double x, double y);

/// The network's outputs over the plane, at the finest grid that a frame can afford.
struct OutputMap {
  int side = 0;
  Matrix outputs;  ///< (side², output units)
};
const OutputMap& outputMapOf(const State& state, const Plane& plane);

/// Coarse maps of the input and of every layer, or null if the network is too large for them.
struct UnitMaps {
  static constexpr int kSide = 20;
  Matrix inputs;
  std::vector<Matrix> layers;  ///< each (side², the layer's size)
};
const UnitMaps* unitMapsOf(const State& state, const Plane& plane);

}  // namespace thetalab::app
