#include "app/exercise.h"

#include "app/address.h"
#include "app/state.h"
#include "base/error.h"
#include "document/bulk.h"
#include "document/edits.h"

namespace thetalab::app {
namespace {

using lesson::Verdict;

/// A hand-in carries fewer bytes of rows itself, so that it opens anywhere.
constexpr std::size_t kLeastRowBytesLeftOut = 1'500;

Document drafted(const State& state) {
  Document experiment = state.document;
  if (givesFreshWeights(state)) redrawWeights(experiment);
  return lesson::exerciseOf(state.exercises.draft, std::move(experiment));
}

/// The same exercise has the same record, however often it is copied.
Document setExercise(Context& context) {
  State& state = context.state;
  const Document exercise = drafted(state);
  const std::string id =
      keep(context, {concat("exercise-", lesson::identityOf(exercise)), Keeping::Exercise, exercise});
  if (state.marking.links == 0) markAgainst(context, exercise, id);
  return exercise;
}

void offerLink(Context& context, const Document& document, Saved saved, const char* confirmation) {
  State& state = context.state;
  state.exercises.link = linkTo(state, document, saved);
  state.exercises.linked = state.document;
  perform(CopyText{state.exercises.link, confirmation}, context);
}

}  // namespace

const GoalStatus& statusOf(const State& state, const std::string& goal) {
  const std::optional<Evaluation>& evaluation = state.results.evaluation;
  return state.exercises.status.get(state.document, goal, evaluation.has_value(), [&]() -> GoalStatus {
    try {
      const lesson::Goal parsed = lesson::parseGoal(goal);
      const lesson::Situation now{state.document, evaluation ? &*evaluation : nullptr};
      return {describe(parsed), judge(parsed, now), shortfall(parsed, now)};
    } catch (const Error& failure) {
      return {"This exercise's goal cannot be read.", Verdict::Unmet, failure.what()};
    }
  });
}

bool givesFreshWeights(const State& state) {
  const Exercises& exercises = state.exercises;
  if (exercises.freshWeights) return *exercises.freshWeights;
  return state.run.record.progress.steps > 0 || statusOf(state, goalOf(exercises.draft)).verdict == Verdict::Met;
}

std::string_view currentLink(const State& state) {
  return state.exercises.linked == state.document ? std::string_view(state.exercises.link) : "";
}

void perform(const BeginExercise&, Context& context) {
  State& state = context.state;
  state.exercises.draft = lesson::draftOf(state.document);
  state.exercises.freshWeights.reset();
  state.exercises.linked.reset();
  state.view.dialog = "exercise-editor";
}

void perform(const ReviseExercise& revise, Context& context) {
  Exercises& exercises = context.state.exercises;
  Document next = context.state.document;
  next.draft = textOf(revise.draft);
  commitTyping(context, "Change the exercise", std::move(next));
  exercises.draft = revise.draft;
  exercises.freshWeights = revise.freshWeights;
  exercises.linked.reset();
}

void perform(const CopyExercise&, Context& context) {
  offerLink(context, setExercise(context), Saved::Everything, "Exercise link copied. Files lists your exercises.");
}

void perform(const DownloadExercise&, Context& context) {
  offerFile(context, "-exercise.thetalab", encode(setExercise(context)));
}

void editExercise(Context& context, const Document& exercise) {
  perform(Open{lesson::sourceOf(exercise)}, context);
  perform(BeginExercise{}, context);
  context.state.exercises.freshWeights = false;  // they are the starting weights already
}

void perform(const TryExercise&, Context& context) {
  perform(Open{drafted(context.state)}, context);
  inform(context, "This is what students see. Undo takes you back to your own copy.");
}

void perform(const NameStudent& student, Context& context) {
  Document next = context.state.document;
  if (!next.exercise) return;
  next.exercise->student = trimmed(student.name);
  commit(context, "Change your name", std::move(next));
}

void perform(const HandIn&, Context& context) {
  const Document& document = context.state.document;
  require(document.exercise && !document.exercise->student.empty(),
          "Type your name first, so that it is on your work.");
  abandonTraining(context);
  const bool leavesRows = bulkOf(document) >= kLeastRowBytesLeftOut &&
                          lesson::accessTo(document.restrictions, lesson::ControlGroup::Data) != Access::Free;
  offerLink(context, document, leavesRows ? Saved::WithoutRows : Saved::Everything,
            "Hand-in link copied. Send it to your instructor.");
}

void settleExercise(Context& context) {
  State& state = context.state;
  const std::optional<Exercise>& exercise = state.document.exercise;
  const bool isMet = exercise && statusOf(state, exercise->goal).verdict == Verdict::Met;
  if (!std::exchange(state.exercises.wasMet, isMet) && isMet) announce(context, "The exercise's goal is met.");
}

}  // namespace thetalab::app
