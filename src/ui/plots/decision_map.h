#pragma once

#include "app/plane.h"
#include "ui/ui.h"

namespace thetalab::ui {

struct MapLook {
  int output = 0;  ///< which to show, where several can be on at once
  bool showsTest = false;
  bool isDiscrete = false;
  bool showsSelection = true;
};

/// An empty plane starts with a brush in hand, and hides none of the points that it is given.
bool isForPainting(const Ui& ui);
/// As the switches under the map stand.
MapLook chosenLook(const Ui& ui, int output);

/// From a number that the network takes or gives to the one that an imported table would hold.
struct Units {
  double mean = 0;
  double scale = 1;

  double of(double value) const { return value * scale + mean; }
  double coded(double original) const { return (original - mean) / scale; }
};
Units inputUnits(const Ui& ui, int input);
Units outputUnits(const Ui& ui, int output);

/// Converts between a plane's coordinates and the rectangle that shows it.
struct MapFrame {
  Rect rect;
  const app::Plane& plane;

  Vec place(double x, double y) const;
  std::pair<double, double> coordinates(Vec point) const;
};

/// The network's output over the plane, with the points on top and the axes outside `frame.rect`, left and below.
void drawDecisionMap(Ui& ui, const MapFrame& frame, const MapLook& look);

/// With one input and a number to predict, the network is a curve through the points.
inline bool isCurve(const app::Plane& plane) { return plane.yName.empty() && plane.classes == 0; }
void drawFittedCurve(Ui& ui, const Rect& rect, const app::Plane& plane, int output);

}  // namespace thetalab::ui
