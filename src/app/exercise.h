// Setting an exercise, and doing one.
#pragma once

#include <optional>
#include <string>

#include "app/action.h"
#include "base/memo.h"
#include "lesson/exercise_draft.h"
#include "lesson/goal.h"

namespace thetalab::app {

struct GoalStatus {
  std::string goal;
  lesson::Verdict verdict = lesson::Verdict::Unknown;
  std::string shortfall;
};

struct Exercises {
  /// The instructor's choices, while the dialog is open. The document holds them as its draft, and stays unlocked.
  lesson::ExerciseDraft draft;
  /// Whether students get newly drawn weights. Until it is chosen, they do if the present ones would give the answer.
  std::optional<bool> freshWeights;
  /// The link last made, for a browser that will not copy, and the document that it was made from.
  std::string link;
  std::optional<Document> linked;

  bool wasMet = false;
  mutable Memo<GoalStatus, Document, std::string, bool> status;
};

/// How the present document stands against a goal. One that cannot be read is unmet, and says why.
const GoalStatus& statusOf(const State& state, const std::string& goal);
bool givesFreshWeights(const State& state);
/// Empty once anything has changed since it was made.
std::string_view currentLink(const State& state);

/// Opens the dialog, with the draft or the exercise of the present experiment.
struct BeginExercise {};
struct ReviseExercise {
  lesson::ExerciseDraft draft;
  std::optional<bool> freshWeights;
};
/// Both also keep the exercise in this browser.
struct CopyExercise {};
struct DownloadExercise {};
/// Opens the exercise as a student gets it. Undo comes back.
struct TryExercise {};
struct NameStudent {
  std::string name;
};
struct HandIn {};

void perform(const BeginExercise&, Context& context);
void perform(const ReviseExercise& revise, Context& context);
void perform(const CopyExercise&, Context& context);
void perform(const DownloadExercise&, Context& context);
void perform(const TryExercise&, Context& context);
void perform(const NameStudent& student, Context& context);
void perform(const HandIn&, Context& context);

/// Opens a kept exercise, unlocked, in the dialog.
void editExercise(Context& context, const Document& exercise);

/// Tells screen readers when the goal comes to be met.
void settleExercise(Context& context);

}  // namespace thetalab::app
