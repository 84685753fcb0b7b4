#include "app/state.h"
#include "base/error.h"

namespace thetalab::app {
namespace {

/// Each looks at the state and catches up with whatever changed, so that no action has to remember to tell it.
// clang-format off
constexpr void (*kSettlers[])(Context&) = {
    settleData,
    settlePad,
    settleImport,
    settleSelection,
    settleTraining,
    settleResults,
    settleExercise,
    settleMarking,
    settleSweep,
    settleLessons,
    settleInspection,
    settleSaving,
    settleSharing,
};
// clang-format on

template <class Step>
void attempt(Context& context, const Step& step) {
  try {
    step(context);
  } catch (const std::exception&) {
    perform(complaint(explainCaught()), context);
  }
}

}  // namespace

std::vector<Effect> update(State& state, const Action& action) {
  Context context{state};
  attempt(context, action);
  for (const auto settle : kSettlers) attempt(context, settle);
  return std::move(context.effects);
}

}  // namespace thetalab::app
