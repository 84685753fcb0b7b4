// What the lesson's panel shows. `web/src/lesson_panel.ts` declares the same shape.
#pragma once

#include <string>

#include "app/lessons.h"

namespace thetalab::app {

/// Null when no lesson is open.
Packet viewOf(const State& state);
/// Cheap, and different whenever the view is. Empty when no lesson is open.
std::string viewKeyOf(const State& state);

}  // namespace thetalab::app
