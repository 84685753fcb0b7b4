// Carries out a lesson's commands, waiting for data and training where it must. `docs/lessons.md` lists them.
#pragma once

#include <optional>

#include "app/action.h"
#include "lesson/lesson.h"

namespace thetalab::app {

struct ScriptRun {
  lesson::Script commands;
  std::size_t next = 0;
  std::size_t watched = 0;
  void (*finished)(Context&) = nullptr;
  int number = 0;  ///< tells what an earlier script waited for from what this one does
  bool isBusy = false;

  /// The document as the last script left it, if that ran to its end.
  std::optional<Document> outcome;
  /// Whether scripts alone made it, with no change by the learner between them.
  bool isFaithful = false;
};

/// Replaces any script under way. The last `watched` commands train at the Train button's pace, and the rest flat out.
/// Pausing a script's training ends the script.
void runScript(Context& context, lesson::Script commands, void (*finished)(Context&), std::size_t watched = 0);
void stopScript(State& state);

}  // namespace thetalab::app
