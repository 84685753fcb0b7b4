// Which classes the network takes for which, and the rows behind each count.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "app/action.h"
#include "data/dataset.h"

namespace thetalab::app {

/// How many classes the rows fall into, or 0 if they are still loading or their targets are not one class each.
int classCountOf(const State& state);

/// Of one split. The data must have classes.
struct Confusion {
  SharedArray<std::int32_t> truth;
  /// Empty while the present weights have not been scored.
  SharedArray<std::int32_t> answers;
  /// The rows for each (true class, answer) that has any.
  std::map<std::pair<int, int>, int> counts;
  int mistakes = 0;

  bool isScored() const { return !answers.empty(); }
  int count(int trueClass, int answer) const;
};

/// Valid until the state changes.
const Confusion& confusionOf(const State& state, bool isTest);

/// The rows that the browser lists. It lives in the view's choices.
struct ExampleFilter {
  /// `Drawings` are the user's own, which are the last of the training rows.
  enum class Rows : std::uint8_t { Test, Training, Drawings };
  static constexpr int kAny = -1;

  Rows rows = Rows::Test;
  int trueClass = kAny;
  int answer = kAny;
  bool mistakesOnly = false;
  int page = 0;

  bool isTest() const { return rows == Rows::Test; }
  bool needsAnswers() const { return answer != kAny || mistakesOnly; }
  bool operator==(const ExampleFilter&) const = default;
};

/// The filter last chosen, less whatever the present data cannot offer.
ExampleFilter exampleFilterOf(const State& state);
/// Every row that passes it, whatever the page.
const std::vector<int>& filteredRows(const State& state, const ExampleFilter& filter);
int drawingCountOf(const State& state);

/// As an action, sets it.
void perform(const ExampleFilter& filter, Context& context);

}  // namespace thetalab::app
