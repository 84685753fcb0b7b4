// What a lesson's step or an exercise asks for, as a small JSON language. `docs/lessons.md` describes it.
//
//   {"all": [{"fact": "everyRowRight"}, {"fact": "hiddenUnits", "atMost": 2}]}
//   {"any": [{"fact": "cost", "near": 0.69, "within": 0.01}, {"not": {"fact": "computes", "of": "x1 and x2"}}]}
//   {"fact": "setting", "of": "training.optimizer", "equals": "adam"}
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/fact.h"

namespace thetalab::lesson {

struct Goal {
  enum class Kind : std::uint8_t { Test, All, Any, Not };

  Kind kind = Kind::Test;
  std::vector<Goal> parts;

  /// A test passes when its fact satisfies each of those that are given. With none, the fact must be true.
  Fact fact;
  std::optional<double> atLeast;
  std::optional<double> atMost;
  std::optional<Value> equals;
  std::optional<double> near;
  double within = 0;
};

enum class Verdict : std::uint8_t {
  Unmet,
  Unknown,  ///< it hangs on a fact that is pending
  Met,
};

/// These throw, naming the cause, unless the goal is well formed and holds at most `limits::kGoalTests` tests.
Goal readGoal(const Field& field);
Goal parseGoal(std::string_view json);

/// A test of a fact that is absent is unmet.
Verdict judge(const Goal& goal, const Situation& situation);
/// Whether a saved document is enough to judge it, as it must be for a hand-in.
bool followsFromDocument(const Goal& goal);

/// "Every row is right and the number of hidden units is at most 2."
std::string describe(const Goal& goal);
/// What keeps it from being met: "The number of hidden units is 3." Empty unless it is unmet.
std::string shortfall(const Goal& goal, const Situation& situation);

}  // namespace thetalab::lesson
