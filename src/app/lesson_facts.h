// The facts that only the running lab knows. `docs/lessons.md` lists them.
#pragma once

#include "app/scripting.h"
#include "lesson/fact.h"

namespace thetalab::app {

/// For judging a goal against the lab as it is now. Valid until the state changes.
lesson::Situation situationOf(const State& state);

/// `thetalab.fact`: a number or a text, or nothing if the fact is absent or still being worked out.
void factByScript(Context& context, const Call& call, const Field& request);
/// `thetalab.judge`: "met", "unmet" or "unknown".
void judgeByScript(Context& context, const Call& call, const Field& request);

}  // namespace thetalab::app
