#include "app/lessons.h"

#include <algorithm>

#include "app/lesson_check.h"
#include "app/lesson_view.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"

namespace thetalab::app {
namespace {

/// The file that lists the course. The build lets no lesson have this id.
constexpr const char* kIndex = "index";
constexpr std::string_view kLink = "#lesson=";

/// Whether the lab is as the next step expects it, so that the learner's own solution can stay.
bool leadsOn(const State& state) {
  const Lessons& lessons = state.lessons;
  const CurrentLesson& current = *lessons.current;
  if (lessons.script.isBusy) return false;
  if (!current.step().goal) return lessons.script.outcome == state.document;
  if (!current.visit.completedWith || current.visit.hasOtherFigures || !meetsGoal(state)) return false;
  Document expected = *current.visit.completedWith;
  const auto isWeight = [](const std::string& control) { return covers("weight", control); };
  if (std::ranges::any_of(current.step().free, isWeight)) expected.weights = state.document.weights;
  return expected == state.document;
}

/// Brings the lab to the end of the present step. From the beginning, unless scripts alone have made it what it is.
lesson::Script scriptThroughStep(const State& state) {
  const CurrentLesson& current = *state.lessons.current;
  const ScriptRun& run = state.lessons.script;
  const bool isUntouched = run.isFaithful && run.outcome == state.document && !current.visit.hasOtherFigures;
  const lesson::Script& solution = current.step().solution;
  return isUntouched ? solution : lesson::chained(current.lesson.scriptTo(current.visit.step), solution);
}

void arrive(Context& context, const Visit& visit, lesson::Script script) {
  Lessons& lessons = context.state.lessons;
  lessons.current->visit = visit;
  lessons.progress[lessons.current->lesson.id].step = visit.step;
  context.state.view.dialog.clear();
  runScript(context, std::move(script), pointAtStep);
}

void arriveAfresh(Context& context, const Visit& visit) {
  arrive(context, visit, context.state.lessons.current->lesson.scriptTo(visit.step));
}

void goToStep(Context& context, int index) {
  const State& state = context.state;
  const CurrentLesson& current = *state.lessons.current;
  const lesson::Step& step = current.lesson.steps[index];
  if (index != current.visit.step + 1 || step.startsAfresh()) return arriveAfresh(context, {index});
  arrive(context, {index}, leadsOn(state) ? step.start : lesson::chained(scriptThroughStep(state), step.start));
}

void showSolution(Context& context, bool watches) {
  context.state.lessons.current->visit.completedWith.reset();
  const std::size_t watched = watches ? context.state.lessons.current->step().solution.size() : 0;
  runScript(context, scriptThroughStep(context.state), pointAtStep, watched);
}

void finishLesson(Context& context) {
  Lessons& lessons = context.state.lessons;
  const std::string id = lessons.current->lesson.id;
  lessons.progress[id].isFinished = true;
  const int next = lessons.course->indexOf(id) + 1;
  if (next < std::ssize(lessons.course->lessons)) return perform(OpenLesson{lessons.course->lessons[next].id}, context);
  perform(LeaveLesson{}, context);
  perform(ShowDialog{"lessons"}, context);
}

/// Also gives the work a record, which the tab's history names, so that it outlasts a reload during the lesson.
OwnWork setAside(Context& context) {
  State& state = context.state;
  perform(CancelSweep{}, context);
  forgetAddress(state);
  keepWork(context);
  if (!state.saving.work.id.empty()) context.send("address-mark", Packet(Json(state.saving.work.id)));
  state.view.dialog.clear();
  return {state.document, state.run.record, state.selection, state.view, state.pad, state.sweep, state.saving.work};
}

void putBack(Context& context, OwnWork own) {
  State& state = context.state;
  perform(Open{own.document}, context);
  beginRun(state, std::move(own.record));
  state.saving.work = std::move(own.work);
  state.selection = std::move(own.selection);
  state.pad = std::move(own.pad);
  perform(CancelSweep{}, context);
  state.sweep = std::move(own.sweep);
  // Lessons change the notation, but a theme or type size chosen during one is meant to stay.
  Preferences preferences = state.view.preferences;
  preferences.thetaNotation = own.view.preferences.thetaNotation;
  state.view = std::move(own.view);
  perform(preferences, context);
}

void beginLesson(Context& context, lesson::Lesson lesson) {
  State& state = context.state;
  Lessons& lessons = state.lessons;
  const lesson::Bookmark& mark = lessons.progress[lesson.id];
  const int last = static_cast<int>(lesson.steps.size()) - 1;
  const int step = mark.isFinished && mark.step >= last ? 0 : std::min(mark.step, last);
  OwnWork own = lessons.current ? lessons.current->own : setAside(context);
  lessons.current = {std::move(lesson), std::move(own)};
  arriveAfresh(context, {step});
}

void fetchWanted(Context& context) {
  Lessons& lessons = context.state.lessons;
  const std::string id = std::exchange(lessons.wanted, "");
  if (id.empty()) return;
  lessons.course->indexOf(id);
  lessons.wanted = id;
  context.send("lesson-file", Packet(Json(id)));
}

void receiveCourse(Context& context, const Field& news) {
  Lessons& lessons = context.state.lessons;
  if (news["contents"]) {
    lessons.course = lesson::readCourse(news["contents"]);
  } else {
    lessons.failure = concat("The lessons could not be loaded (", news["failure"].text(), "). Check your connection.");
  }
  for (const Call& call : std::exchange(lessons.callsWaiting, {})) {
    lessons.course ? listLessons(context, call, news) : call.reject(context, lessons.failure);
  }
  if (lessons.course) return fetchWanted(context);
  if (!std::exchange(lessons.wanted, "").empty()) warn(context, lessons.failure);
}

}  // namespace

lesson::Phase CurrentLesson::phase() const {
  if (!step().choices.empty() && !visit.answer) return lesson::Phase::Asking;
  return step().goal && !visit.isMet ? lesson::Phase::Doing : lesson::Phase::Complete;
}

bool isOnLesson(const State& state) {
  return state.lessons.current && state.lessons.current->title == state.document.title;
}

Access accessInLesson(const State& state, std::string_view id) {
  if (!isOnLesson(state)) return Access::Free;
  return state.lessons.current->step().accessTo(id, state.lessons.current->phase());
}

void perform(const OpenLesson& open, Context& context) {
  Lessons& lessons = context.state.lessons;
  lessons.wanted = open.id;
  if (lessons.course) return fetchWanted(context);
  if (!lessons.failure.empty()) perform(RetryCourse{}, context);
}

void perform(const LeaveLesson&, Context& context) {
  State& state = context.state;
  state.lessons.wanted.clear();
  if (!state.lessons.current) return;
  stopScript(state);
  OwnWork own = std::move(state.lessons.current->own);
  state.lessons.current.reset();
  putBack(context, std::move(own));
  inform(context, "Your own experiment is back, and your place in the lesson is kept.");
}

void perform(const GoToLesson&, Context& context) {
  if (!context.state.lessons.current) return perform(ShowDialog{"lessons"}, context);
  context.send("lesson-focus");
}

void perform(const RetryCourse&, Context& context) {
  context.state.lessons.failure.clear();
  context.send("lesson-file", Packet(Json(kIndex)));
}

void perform(const ShowTerm& show, Context& context) { context.send("glossary", Packet(Json(show.id))); }

std::optional<std::string> lessonNamedBy(std::string_view link) {
  const std::size_t at = link.find(kLink);
  if (at == std::string_view::npos) return std::nullopt;
  return lowercase(trimmed(link.substr(at + kLink.size())));
}

void receiveLessonFile(Context& context, const Field& news) {
  const std::string name = news["name"].text();
  if (name == kIndex) return receiveCourse(context, news);
  if (name != context.state.lessons.wanted) return;
  context.state.lessons.wanted.clear();
  if (!news["contents"]) fail("The lesson could not be loaded (", news["failure"].text(), "). Check your connection.");
  beginLesson(context, lesson::readLesson(news["contents"]));
}

void receiveLessonProgress(Context& context, const Field& kept) {
  Lessons& lessons = context.state.lessons;
  const bool wasKept = lessons.progress == lessons.keptProgress;
  lesson::merge(lessons.progress, kept);
  if (wasKept) lessons.keptProgress = lessons.progress;  // or two tabs would answer each other for ever
}

void receiveLessonRequest(Context& context, const Field& request) {
  if (!context.state.lessons.current) return;
  CurrentLesson& current = *context.state.lessons.current;
  const lesson::Step& step = current.step();
  const std::string name = request["request"].text();
  const int last = static_cast<int>(current.lesson.steps.size()) - 1;
  if (name == "go") return goToStep(context, request["step"].integer(0, last));
  if (name == "restore") return arriveAfresh(context, {current.visit.step, current.visit.answer});
  if (name == "solve") return showSolution(context, request["watches"].boolean());
  if (name == "point") return perform(Highlight{request["control"].text()}, context);
  if (name == "finish") return finishLesson(context);
  if (name == "list") return perform(ShowDialog{"lessons"}, context);
  if (name == "leave") return perform(LeaveLesson{}, context);
  if (name == "hint") {
    current.visit.hints = std::min(current.visit.hints + 1, static_cast<int>(step.hints.size()));
    return pointAtStep(context);
  }
  require(name == "answer", "A lesson takes no request called ", name, ".");
  current.visit.answer = request["choice"].integer(0, static_cast<int>(step.choices.size()) - 1);
  pointAtStep(context);
}

void listLessons(Context& context, const Call& call, const Field&) {
  Lessons& lessons = context.state.lessons;
  if (!lessons.course) {
    lessons.callsWaiting.push_back(call);
    if (!lessons.failure.empty()) perform(RetryCourse{}, context);
    return;
  }
  Json list = Json::array();
  for (const lesson::Listing& listing : lessons.course->lessons) {
    list.push_back(
        {{"id", listing.id}, {"title", listing.title}, {"link", concat(context.state.address, kLink, listing.id)}});
  }
  call.resolve(context, Packet(std::move(list)));
}

void settleLessons(Context& context) {
  Lessons& lessons = context.state.lessons;
  if (isOnLesson(context.state)) checkStep(context);
  if (lessons.progress != lessons.keptProgress) {
    lessons.keptProgress = lessons.progress;
    context.send("lesson-progress", packetOf(lessons.progress));
  }
  if (std::string key = viewKeyOf(context.state); key != lessons.shownKey) {
    lessons.shownKey = std::move(key);
    context.send("lesson", viewOf(context.state));
  }
}

}  // namespace thetalab::app
