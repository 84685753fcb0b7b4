// Follows the learner through a step: whether its goal is met, what is still missing, and which control to ring.
#pragma once

#include "app/action.h"

namespace thetalab::app {

// These all need a lesson to be open.

bool meetsGoal(const State& state);
/// Rings the control that the learner needs next.
void pointAtStep(Context& context);
/// Brings the visit, and the learner's progress, up to date with the lab.
void checkStep(Context& context);

}  // namespace thetalab::app
