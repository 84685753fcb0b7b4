// Marks for labelled points. Classes differ in shape as well as colour.
#pragma once

#include "app/plane.h"
#include "ui/ui.h"

namespace thetalab::ui {

/// A test point is hollow.
void drawClassMark(Ui& ui, Vec centre, float radius, int label, bool isTest = false);
/// The mark of a plane's point, by its class or its target, ringed if it may be and its row is selected.
void drawPoint(Ui& ui, const app::Plane& plane, const app::PlanePoint& point, Vec centre, bool mayRing = true);

}  // namespace thetalab::ui
