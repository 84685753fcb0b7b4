#include "lesson/lesson.h"

#include <algorithm>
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

Restrictions readRestrictions(const Field& field) {
  if (!field) return {};
  return {field["hidden"].texts(), field["locked"].texts()};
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
            .highlightAfter = text("highlightAfter"),
            .whileAsking = readRestrictions(field["whileAsking"]),
            .whileDoing = readRestrictions(field["whileDoing"]),
            .free = field["free"].texts()};
  for (const Field& choice : field["choices"].items()) {
    step.choices.push_back({choice["text"].text(), choice["reply"].text(), choice["isRight"].boolean()});
  }
  for (const Field& need : field["needs"].items()) {
    step.needs.push_back({readGoal(need["goal"]), need["text"].text(), need["control"].text()});
  }
  if (field["figures"]) step.figures = readGoal(field["figures"]);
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

Access Step::accessTo(std::string_view control, Phase phase) const {
  const Access access = thetalab::accessTo(phase == Phase::Asking ? whileAsking : whileDoing, control);
  if (access != Access::Locked || phase == Phase::Asking) return access;
  const auto spares = [control](const std::string& pattern) { return covers(pattern, control); };
  return phase == Phase::Complete || std::ranges::any_of(free, spares) ? Access::Free : access;
}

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
