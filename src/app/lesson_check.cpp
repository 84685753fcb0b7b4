#include "app/lesson_check.h"

#include "app/lesson_facts.h"
#include "app/state.h"

namespace thetalab::app {
namespace {

using lesson::Phase;
using lesson::Verdict;

bool isWorking(const State& state) { return state.run.spell || state.sweep.isRunning(); }

const std::string& controlWanted(const State& state) {
  const CurrentLesson& current = *state.lessons.current;
  const lesson::Step& step = current.step();
  if (!step.goal) return step.highlight;
  if (current.phase() == Phase::Asking) return step.highlightBefore;
  if (current.visit.isMet) return step.highlightAfter;
  if (current.visit.missing) return step.needs[*current.visit.missing].control;
  // Settings and tools can cover the results, and it is the results that are worth watching.
  return isWorking(state) && !step.highlightAfter.empty() ? step.highlightAfter : step.highlight;
}

/// The first need that is unmet. Work under way may yet meet any but a setting.
std::optional<int> firstMissing(const State& state) {
  const CurrentLesson& current = *state.lessons.current;
  const std::vector<lesson::Need>& needs = current.step().needs;
  for (int i = 0; i < std::ssize(needs); ++i) {
    if (isWorking(state) && needs[i].goal.fact.name != "setting") continue;
    const Verdict verdict = judge(needs[i].goal, situationOf(state));
    if (verdict != Verdict::Met) return verdict == Verdict::Unmet ? i : current.visit.missing;
  }
  return std::nullopt;
}

void followTask(Context& context) {
  State& state = context.state;
  Visit& visit = state.lessons.current->visit;
  if (!visit.hasTried && state.results.evaluation) {
    const std::string now = shortfall(*state.lessons.current->step().goal, situationOf(state));
    if (visit.firstShortfall.empty()) visit.firstShortfall = now;
    visit.hasTried = now != visit.firstShortfall;
  }
  visit.hasTried = visit.hasTried || state.lessons.script.outcome != state.document;
  visit.isMet = meetsGoal(state);
  const std::optional<int> missing = visit.hasTried && !visit.isMet ? firstMissing(state) : std::nullopt;
  const bool isNews = std::exchange(visit.missing, missing) != missing && controlWanted(state) != state.view.highlight;
  if (isNews || visit.isMet) pointAtStep(context);
}

void followFigures(State& state) {
  Visit& visit = state.lessons.current->visit;
  const std::optional<lesson::Goal>& figures = state.lessons.current->step().figures;
  if (!visit.completedWith) visit.completedWith = state.document;
  if (!figures || isWorking(state)) return;
  const Verdict verdict = judge(*figures, situationOf(state));
  if (verdict != Verdict::Unknown) visit.hasOtherFigures = verdict == Verdict::Unmet;
}

void followRun(State& state) {
  std::optional<TrainingSettings>& settings = state.lessons.current->trainedWith;
  if (state.run.record.progress.steps == 0) settings = state.document.training;
  if (state.run.spell && settings != state.document.training) settings.reset();
}

}  // namespace

bool meetsGoal(const State& state) {
  return judge(*state.lessons.current->step().goal, situationOf(state)) == Verdict::Met;
}

void pointAtStep(Context& context) { perform(Highlight{controlWanted(context.state)}, context); }

void checkStep(Context& context) {
  State& state = context.state;
  CurrentLesson& current = *state.lessons.current;
  followRun(state);
  // Meeting a goal may rearrange the screen, which must not happen in the middle of a drag or a stroke.
  if (state.lessons.script.isBusy || state.history.inGesture) return;
  if (current.phase() == Phase::Doing) followTask(context);
  if (current.phase() != Phase::Complete) return;
  followFigures(state);
  state.lessons.progress[current.lesson.id].done.set(current.visit.step);
}

}  // namespace thetalab::app
