#include "app/lesson_view.h"

#include "base/packet_writer.h"
#include "base/text.h"

namespace thetalab::app {

Packet viewOf(const Lessons& lessons) {
  if (!lessons.current) return {};
  const auto& [lesson, own, visit] = *lessons.current;
  const lesson::Step& step = lesson.steps[visit.step];
  const std::vector<lesson::Listing>& listings = lessons.course->lessons;
  const int index = lessons.course->indexOf(lesson.id);
  const bool isAsking = !step.choices.empty() && !visit.answer;
  const bool isComplete = !isAsking && (visit.isMet || !step.goal);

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
                    {"control", step.highlight},
                    {"hints", std::vector(step.hints.begin(), step.hints.begin() + visit.hints)},
                    {"hasMoreHints", visit.hints < std::ssize(step.hints)},
                    {"isMet", visit.isMet}};
  }
  view["outcome"] = isComplete ? step.outcome : "";
  view["isComplete"] = isComplete;
  view["isBusy"] = lessons.script.isBusy;
  return Packet(std::move(view));
}

std::string viewKeyOf(const Lessons& lessons) {
  if (!lessons.current) return "";
  const auto& [lesson, own, visit] = *lessons.current;
  return concat(lesson.id, ' ', visit.step, ' ', visit.answer.value_or(-1), ' ', visit.hints, ' ', visit.isMet,
                lessons.script.isBusy, lessons.progress.at(lesson.id).done.to_ulong());
}

}  // namespace thetalab::app
