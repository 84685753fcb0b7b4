// The coming step depends on the optimiser's memory and on the shuffle, which only the worker's run holds, and looking
// must not disturb them. Runs are reproducible to the bit, so a copy is brought to the same point and takes the step.
#pragma once

#include <optional>
#include <vector>

#include "engine/messages.h"

namespace thetalab::app {

struct State;

/// What the worker's run has been told since it began.
class RunLog {
 public:
  /// Call after every change of state.
  void follow(const State& state);
  /// None if the run would take too long to repeat. The rows must exist.
  std::optional<engine::Rehearse> rehearsal(const State& state) const;

 private:
  struct Change {
    std::int64_t step = 0;
    engine::Job job;  ///< without weights, unless they were set at this step
  };

  std::uint32_t run_ = 0;
  engine::Progress from_;
  std::vector<Change> changes_;  ///< empty once the trail is lost
};

}  // namespace thetalab::app
