// Pinned runs and the last finished sweep, which the browser keeps with their curves and scores.
#pragma once

#include "app/pins.h"
#include "app/saving.h"

namespace thetalab::app {

/// Returns the id of its record. Runs made during a lesson are not kept.
std::string keepPin(Context& context, const Pin& pin);
void keepSweep(Context& context);
void restoreRuns(State& state, const Record& record);

}  // namespace thetalab::app
