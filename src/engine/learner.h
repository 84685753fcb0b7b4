// An optimiser at work on a network. It knows how to take steps, and nothing of when to stop or what to report.
#pragma once

#include <memory>

#include "engine/batch_order.h"
#include "engine/messages.h"
#include "nn/loss.h"

namespace thetalab::engine {

/// Training goes on until either total is reached.
struct Milestone {
  std::int64_t steps = 0;
  std::int64_t examples = 0;

  bool isReached(const Progress& progress) const { return progress.steps >= steps || progress.examples >= examples; }
};

enum class Outcome : std::uint8_t {
  Reached,
  Interrupted,  ///< the budget ran out, perhaps within a step, which the next call carries on with
  Finished,     ///< no step can lower the cost
  Diverged,     ///< the step was not taken, and the optimiser's memory is spoilt
};

class Learner {
 public:
  virtual ~Learner() = default;

  /// Adds to the steps, examples and evaluations of `progress`.
  virtual Outcome train(const Milestone& milestone, Progress& progress, Budget& budget) = 0;
  /// As the last whole step left them, in the working precision.
  virtual std::vector<double> weights() const = 0;
  /// Carries on with this job's weights, frozen mask and settings, and the same network, optimiser and precision.
  virtual void adopt(const Job& job) = 0;
  /// The score of recent training rows, where it comes free with training and covers at least `leastRows`.
  /// A later call covers only rows that came since.
  virtual std::optional<Tally> takeRecent(int leastRows) = 0;
};

/// `order` must outlive the learner. It keeps a score of its batches if `tallies` is set.
std::unique_ptr<Learner> makeDescentLearner(const Job& job, const Dataset& data, BatchOrder& order, bool tallies);
/// Dropout and augmentation are off, since a line search must see the same cost each time that it looks.
std::unique_ptr<Learner> makeSearchLearner(const Job& job, const Dataset& data);

}  // namespace thetalab::engine
