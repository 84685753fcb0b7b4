#include "base/error.h"
#include "engine/question.h"
#include "engine/run.h"

namespace thetalab::engine {

Question pose(const Rehearse& request, const Dataset& data) {
  require(!request.legs.empty(), "There is no step to rehearse.");
  const auto run = std::make_shared<Run>(request.legs[0].job, data, request.from);
  run->aim(request.legs[0].until);
  return [run, request, next = std::size_t{1}](Budget& budget) mutable -> std::optional<Answer> {
    while (const std::optional<Stop> stopped = run->advance(budget)) {
      Snapshot last = run->snapshot(stopped);
      if (next == request.legs.size()) return last;
      const Trial& leg = request.legs[next++];
      if (next == request.legs.size() && !std::ranges::equal(last.weights, request.reached)) {
        return Snapshot{.stopped = Stop::Paused};
      }
      run->adopt(leg.job);
      run->aim(leg.until);
    }
    return std::nullopt;
  };
}

}  // namespace thetalab::engine
