// A lesson, as the site's build compiles it from `web/lessons`. Its texts are HTML, apart from the titles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/goal.h"

namespace thetalab::lesson {

/// Commands that put the lab into a state, each an object with one member. `app/lesson_script.h` carries them out.
using Script = std::vector<Packet>;
Script chained(Script first, const Script& second);

struct Choice {
  std::string text;
  std::string reply;
  bool isRight = false;
};

/// Prose, then perhaps a prediction, then perhaps a task, then what there was to learn from it.
struct Step {
  std::string title;
  std::string prose;
  std::string question;
  std::vector<Choice> choices;
  std::string task;
  std::vector<std::string> hints;
  std::string outcome;

  /// Runs on arrival. Unless it begins by opening something, it carries on from the step before.
  Script start;
  std::optional<Goal> goal;
  Script solution;
  std::string highlightBefore;  ///< while the prediction is open
  std::string highlight;
  std::string highlightAfter;  ///< once the goal is met

  bool startsAfresh() const;
};

struct Lesson {
  std::string id;
  std::vector<Step> steps;

  /// Brings the lab from any state to the beginning of that step, by way of the solutions before it.
  Script scriptTo(int step) const;
};

/// Throws, naming the cause.
Lesson readLesson(const Field& field);

}  // namespace thetalab::lesson
