#include "lesson/lesson.h"

#include <nlohmann/json.hpp>

#include "base/error.h"

namespace thetalab::lesson {
namespace {

Script readScript(const Field& field) {
  Script script;
  for (const Field& command : field.items()) {
    if (command.keys().size() != 1) command.reject("must be one command, such as {open: and}.");
    script.push_back(command.packet());
  }
  return script;
}

Step readStep(const Field& field) {
  const auto text = [&](std::string_view key) { return field[key] ? field[key].text() : std::string(); };
  Step step{.title = text("title"),
            .prose = text("prose"),
            .question = text("question"),
            .task = text("task"),
            .hints = field["hints"].texts(),
            .outcome = text("outcome"),
            .start = readScript(field["start"]),
            .solution = readScript(field["solution"]),
            .highlightBefore = text("highlightBefore"),
            .highlight = text("highlight"),
            .highlightAfter = text("highlightAfter")};
  for (const Field& choice : field["choices"].items()) {
    step.choices.push_back({choice["text"].text(), choice["reply"].text(), choice["isRight"].boolean()});
  }
  if (field["goal"]) step.goal = readGoal(field["goal"]);
  require(step.goal.has_value() != step.solution.empty(), "The step \"", step.title,
          "\" needs both a goal and a solution, or neither.");
  return step;
}

}  // namespace

Script chained(Script first, const Script& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool Step::startsAfresh() const { return !start.empty() && start[0].head().contains("open"); }

Script Lesson::scriptTo(int step) const {
  if (steps[step].startsAfresh()) return steps[step].start;
  return chained(chained(scriptTo(step - 1), steps[step - 1].solution), steps[step].start);
}

Lesson readLesson(const Field& field) {
  Lesson lesson{field["id"].text()};
  for (const Field& step : field["steps"].items()) lesson.steps.push_back(readStep(step));
  require(!lesson.steps.empty() && lesson.steps[0].startsAfresh(), "A lesson's first step must open an experiment.");
  return lesson;
}

}  // namespace thetalab::lesson
