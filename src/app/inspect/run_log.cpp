#include "app/inspect/run_log.h"

#include "app/state.h"

namespace thetalab::app {
namespace {

constexpr double kMostSeconds = 3;
/// Of all the changes' weights together.
constexpr std::size_t kMostWeights = 2'000'000;
constexpr std::size_t kMostChanges = 200;

}  // namespace

void RunLog::follow(const State& state) {
  const Run& run = state.run;
  const engine::Progress& progress = run.record.progress;
  engine::Job job = jobOf(state.document);
  if (std::exchange(run_, run.number) != run.number || run.sentNumber != run.number) {
    from_ = progress;
    changes_ = {{progress.steps, std::move(job)}};
    return;
  }
  // Divergence wipes the optimiser's memory at a step that was never taken.
  const std::size_t count = changes_.size();
  if (run.stopped == engine::Stop::Diverged || count > kMostChanges ||
      (count > 1 && count * job.weights.size() > kMostWeights)) {
    changes_.clear();
  }
  if (changes_.empty()) return;
  Change& last = changes_.back();
  if (last.step == progress.steps) {
    last.job = std::move(job);
    return;
  }
  if (job.weights == run.sent.weights) job.weights = {};
  if (!job.weights.empty() || job.training != last.job.training || job.frozen != last.job.frozen ||
      job.seed != last.job.seed) {
    changes_.push_back({progress.steps, std::move(job)});
  }
}

std::optional<engine::Rehearse> RunLog::rehearsal(const State& state) const {
  const engine::Progress& progress = state.run.record.progress;
  const TrainingSettings& settings = state.document.training;
  const int rows = state.data.rows->train.rows();
  const engine::Trial step{jobOf(state.document), {.steps = 1}};
  const bool hasNoPast = settings.optimizer == Optimizer::Sgd && (settings.batch == 0 || settings.batch >= rows) &&
                         (progress.examples - from_.examples) % rows == 0;
  if (hasNoPast || progress.steps == from_.steps) return engine::Rehearse{{step}, progress};
  if (changes_.empty() || progress.seconds - from_.seconds > kMostSeconds) return std::nullopt;
  engine::Rehearse rehearsal{{}, from_, state.run.sent.weights};
  for (std::size_t i = 0; i < changes_.size(); ++i) {
    const std::int64_t steps = (i + 1 < changes_.size() ? changes_[i + 1].step : progress.steps) - changes_[i].step;
    if (steps > 0) rehearsal.legs.push_back({changes_[i].job, {.steps = steps}});
  }
  rehearsal.legs.push_back(step);
  return rehearsal;
}

}  // namespace thetalab::app
