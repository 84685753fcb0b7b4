#include "app/lesson_view.h"

#include "app/state.h"
#include "base/packet_writer.h"
#include "base/text.h"

namespace thetalab::app {

Packet viewOf(const State& state) {
  const Lessons& lessons = state.lessons;
  if (!lessons.current) return {};
  const lesson::Lesson& lesson = lessons.current->lesson;
  const Visit& visit = lessons.current->visit;
  const lesson::Step& step = lessons.current->step();
  const std::vector<lesson::Listing>& listings = lessons.course->lessons;
  const int index = lessons.course->indexOf(lesson.id);
  const bool isAsking = lessons.current->phase() == lesson::Phase::Asking;
  const bool isComplete = lessons.current->phase() == lesson::Phase::Complete;

  Json view = {{"id", lesson.id}, {"number", index + 1}, {"title", listings[index].title}, {"step", visit.step}};
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    view["steps"].push_back({{"title", lesson.steps[i].title}, {"isDone", lessons.progress.at(lesson.id).done[i]}});
  }
  if (index + 1 < std::ssize(listings)) view["nextLesson"] = listings[index + 1].title;
  view["prose"] = step.prose;
  view["question"] = step.question;
  for (const lesson::Choice& choice : step.choices) view["choices"].push_back(choice.text);
  if (visit.answer) {
    const lesson::Choice& choice = step.choices[*visit.answer];
    view["answer"] = {{"choice", *visit.answer}, {"reply", choice.reply}, {"isRight", choice.isRight}};
  }
  if (step.goal && !isAsking) {
    view["task"] = {{"text", step.task},
                    {"control", visit.missing ? step.needs[*visit.missing].control : step.highlight},
                    {"missing", visit.missing ? step.needs[*visit.missing].text : ""},
                    {"hints", std::vector(step.hints.begin(), step.hints.begin() + visit.hints)},
                    {"hasMoreHints", visit.hints < std::ssize(step.hints)},
                    {"isMet", visit.isMet}};
  }
  view["outcome"] = isComplete ? step.outcome : "";
  view["isComplete"] = isComplete;
  view["hasOtherFigures"] = visit.hasOtherFigures;
  view["isAway"] = !isOnLesson(state);
  view["isBusy"] = lessons.script.isBusy;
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
