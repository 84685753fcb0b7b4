// A lesson, as the site's build compiles it from `web/lessons`. Its texts are HTML, apart from the titles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/restrictions.h"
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

/// One part of a step's goal, and what to say while it is the first that is unmet.
struct Need {
  Goal goal;
  std::string text;
  std::string control;
};

/// Where the learner is within a step.
enum class Phase : std::uint8_t { Asking, Doing, Complete };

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
  std::vector<Need> needs;
  /// Holds while the lab has the figures that the outcome quotes.
  std::optional<Goal> figures;
  Script solution;
  std::string highlightBefore;  ///< while the prediction is open
  std::string highlight;
  std::string highlightAfter;  ///< once the goal is met

  Restrictions whileAsking;
  Restrictions whileDoing;        ///< what it hides stays hidden afterwards
  std::vector<std::string> free;  ///< spared by the locks of `whileDoing`

  bool startsAfresh() const;
  Access accessTo(std::string_view control, Phase phase) const;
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
