#pragma once

#include "ui/plots/decision_map.h"

namespace thetalab::ui {

/// Lays a key to the marks out like words, from the top of `rect`, and returns the y of its last line.
float drawMapKey(Ui& ui, const Rect& rect, const app::Plane& plane, const MapLook& look);

}  // namespace thetalab::ui
