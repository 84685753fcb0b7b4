#include "app/lesson_view.h"

#include "app/state.h"
#include "base/packet_writer.h"
#include "base/text.h"

namespace thetalab::app {
namespace {

// Calls to these take a fraction of the code that JSON's initialiser lists would.
void put(Json& object, const char* key, std::string_view text) { object[key] = text; }
void putNumber(Json& object, const char* key, int number) { object[key] = number; }
void putFlag(Json& object, const char* key, bool flag) { object[key] = flag; }

void describeTask(Json& task, const lesson::Step& step, const Visit& visit) {
  put(task, "text", step.task);
  put(task, "control", visit.missing ? step.needs[*visit.missing].control : step.highlight);
  if (visit.missing) put(task, "missing", step.needs[*visit.missing].text);
  task["hints"] = Json::array();
  for (int hint = 0; hint < visit.hints; ++hint) task["hints"].push_back(step.hints[hint]);
  putFlag(task, "hasMoreHints", visit.hints < std::ssize(step.hints));
  putFlag(task, "isMet", visit.isMet);
}

void describeStep(Json& view, const CurrentLesson& current) {
  const lesson::Step& step = current.step();
  const Visit& visit = current.visit;
  const bool isComplete = current.phase() == lesson::Phase::Complete;
  putNumber(view, "step", visit.step);
  put(view, "prose", step.prose);
  put(view, "question", step.question);
  for (const lesson::Choice& choice : step.choices) view["choices"].push_back(choice.text);
  if (visit.answer) {
    Json& answer = view["answer"];
    putNumber(answer, "choice", *visit.answer);
    put(answer, "reply", step.choices[*visit.answer].reply);
    putFlag(answer, "isRight", step.choices[*visit.answer].isRight);
  }
  if (step.goal && current.phase() != lesson::Phase::Asking) describeTask(view["task"], step, visit);
  if (isComplete) put(view, "outcome", step.outcome);
  putFlag(view, "isComplete", isComplete);
  putFlag(view, "hasOtherFigures", visit.hasOtherFigures);
}

}  // namespace

Packet viewOf(const State& state) {
  const Lessons& lessons = state.lessons;
  if (!lessons.current) return {};
  const lesson::Lesson& lesson = lessons.current->lesson;
  const std::vector<lesson::Listing>& listings = lessons.course->lessons;
  const int index = lessons.course->indexOf(lesson.id);

  Json view;
  put(view, "id", lesson.id);
  putNumber(view, "number", index + 1);
  put(view, "title", listings[index].title);
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    Json& entry = view["steps"][i];
    put(entry, "title", lesson.steps[i].title);
    putFlag(entry, "isDone", lessons.progress.at(lesson.id).done[i]);
  }
  if (index + 1 < std::ssize(listings)) put(view, "nextLesson", listings[index + 1].title);
  describeStep(view, *lessons.current);
  putFlag(view, "isAway", !isOnLesson(state));
  putFlag(view, "isBusy", lessons.script.isBusy);
  return Packet(std::move(view));
}

std::string viewKeyOf(const State& state) {
  const Lessons& lessons = state.lessons;
  if (!lessons.current) return "";
  const std::string& id = lessons.current->lesson.id;
  const Visit& visit = lessons.current->visit;
  return concat(id, ' ', visit.step, ' ', visit.answer.value_or(-1), ' ', visit.hints, ' ', visit.isMet,
                visit.missing.value_or(-1), visit.hasOtherFigures, isOnLesson(state), lessons.script.isBusy,
                lessons.progress.at(id).done.to_ulong());
}

}  // namespace thetalab::app
