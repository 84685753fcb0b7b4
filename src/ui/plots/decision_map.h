#pragma once

#include "app/plane.h"
#include "ui/ui.h"

namespace thetalab::ui {

struct MapLook {
  int output = 0;  ///< which to show, where several can be on at once
  bool showsTest = false;
  bool isDiscrete = false;
};

/// Converts between a plane's coordinates and the rectangle that shows it.
struct MapFrame {
  Rect rect;
  const app::Plane& plane;

  Vec place(double x, double y) const;
  std::pair<double, double> coordinates(Vec point) const;
};

/// The network's output over the plane, with the points on top and the axes outside `frame.rect`, left and below.
void drawDecisionMap(Ui& ui, const MapFrame& frame, const MapLook& look);

}  // namespace thetalab::ui
