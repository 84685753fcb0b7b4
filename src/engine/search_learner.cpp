#include <cmath>

#include "engine/learner.h"
#include "model/limits.h"
#include "nn/objective.h"
#include "nn/penalty.h"
#include "optim/minimiser.h"

namespace thetalab::engine {
namespace {

/// Independent sigmoids with no hidden layer share no parameter, so each is a classifier of its own.
bool isOneVsAll(const Architecture& network) {
  const bool hasOneLayer = std::ranges::all_of(network.layers.begin(), network.layers.end() - 1,
                                               [](const Layer& layer) { return !layer.hasParameters(); });
  return hasOneLayer && network.output().units > 1 && network.output().activation == Activation::Sigmoid;
}

/// Runs one minimiser, or one for each classifier of one-vs-all. A pass over the data serves them all, and a step
/// ends when each has ended its own iteration. Part p of P owns the parameters p, p + P, p + 2P, …
class SearchLearner final : public Learner {
 public:
  SearchLearner(const Job& job, const Dataset& data) : data_(data), penalty_(job.training, data.train.rows()) {
    adopt(job);
  }

  void adopt(const Job& job) override {
    const int count = isOneVsAll(job.network) ? job.network.output().units : 1;
    objective_.reset();
    objective_ = Objective::make(job.network, data_.train, job.training.precision, job.frozen,
                                 {.judged = judgedAs(data_.task, job.network), .talliesUnits = count > 1});
    penalty_ = Penalty(job.training, data_.train.rows());
    isSingle_ = job.training.precision == Precision::Single;
    frozen_ = job.frozen;
    accepted_ = trial_ = job.weights.copy();
    scratch_.resize(trial_.size() / count);
    parts_.clear();
    const std::vector<double> kinks = kinksOfPart(count);
    for (int p = 0; p < count; ++p) {
      parts_.push_back({Minimiser(job.training.optimizer, job.training.precision, partOf(trial_, p, count), kinks)});
    }
    hasStarted_ = isEvaluating_ = false;
    recent_.reset();
  }

  Outcome train(const Milestone& milestone, Progress& progress, Budget& budget) override {
    while (!milestone.isReached(progress)) {
      if (countOf(State::Finished) == std::ssize(parts_)) return Outcome::Finished;
      if (!isEvaluating_) beginEvaluation();
      if (!objective_->advance(budget)) return Outcome::Interrupted;
      isEvaluating_ = false;
      ++progress.evaluations;
      if (!tellParts()) return Outcome::Diverged;
      budget.spend(kWorkPerParameter * std::ssize(trial_));
      if (countOf(State::Searching) == 0 && countOf(State::Stepped) > 0) finishStep(progress);
    }
    return Outcome::Reached;
  }

  std::vector<double> weights() const override {
    std::vector<double> rounded = accepted_;
    if (isSingle_) std::ranges::transform(rounded, rounded.begin(), [](double w) { return static_cast<float>(w); });
    return rounded;
  }

  std::optional<Tally> takeRecent(int) override { return recent_; }

 private:
  static constexpr Work kWorkPerParameter = 400;

  enum class State : std::uint8_t { Searching, Stepped, Finished };
  struct Part {
    Minimiser minimiser;
    State state = State::Searching;
  };

  int countOf(State state) const { return static_cast<int>(std::ranges::count(parts_, state, &Part::state)); }

  std::span<const double> partOf(std::span<const double> whole, int part, int count) {
    if (count == 1) return whole;
    for (std::size_t i = 0; i < scratch_.size(); ++i) scratch_[i] = whole[i * count + part];
    return scratch_;
  }

  /// The same for each of `count` parts. Empty without an L1 penalty.
  std::vector<double> kinksOfPart(int count) const {
    if (penalty_.kink() == 0) return {};
    std::vector<double> kinks(trial_.size() / count);
    for (const Stage& stage : objective_->plan().stages) {
      std::fill_n(kinks.begin() + stage.layout.offset, stage.layout.weightCount() / count, penalty_.kink());
    }
    return kinks;
  }

  void place(std::span<const double> values, int part, std::vector<double>& whole) const {
    for (std::size_t i = 0; i < values.size(); ++i) whole[i * parts_.size() + part] = values[i];
  }

  void beginEvaluation() {
    for (int p = 0; p < std::ssize(parts_); ++p) {
      const Minimiser& minimiser = parts_[p].minimiser;
      place(parts_[p].state == State::Searching ? minimiser.trial() : minimiser.point(), p, trial_);
    }
    objective_->begin(trial_);
    isEvaluating_ = true;
  }

  /// Of one part's weights. A classifier's last is its bias.
  double penaltyOf(std::span<const double> weights) const {
    if (parts_.size() == 1) return penalty_.of(objective_->plan(), weights);
    double sum = 0;
    for (const double weight : weights.first(weights.size() - 1)) sum += penalty_.of(weight);
    return sum;
  }

  /// False if the very first point has no usable gradient.
  bool tellParts() {
    const Tally& tally = objective_->tally();
    const std::span<double> whole = objective_->gradient();
    penalty_.addGradient(objective_->plan(), trial_, whole);
    for (std::size_t i = 0; i < frozen_.size(); ++i) whole[i] = frozen_[i] == 0 ? whole[i] : 0;
    const auto count = static_cast<int>(parts_.size());
    for (int p = 0; p < count; ++p) {
      Part& part = parts_[p];
      if (part.state != State::Searching) continue;
      const std::span<const double> gradient = partOf(whole, p, count);
      const bool isSound = isWithin(gradient, 1e150) && isWithin(part.minimiser.trial(), limits::kWeight);
      if (!isSound && !hasStarted_) return false;
      const double loss = (count == 1 ? tally.loss : tally.unitLosses[p]) / static_cast<double>(tally.rows);
      const double cost = isSound ? loss + penaltyOf(part.minimiser.trial()) : INFINITY;
      const Minimiser::Event event = part.minimiser.tell(cost, gradient);
      if (event == Minimiser::Event::Stepped) part.state = State::Stepped;
      if (event == Minimiser::Event::Finished) part.state = State::Finished;
    }
    hasStarted_ = true;
    return true;
  }

  static bool isWithin(std::span<const double> values, double limit) {
    int outside = 0;
    for (const double value : values) outside += std::abs(value) <= limit ? 0 : 1;
    return outside == 0;
  }

  void finishStep(Progress& progress) {
    for (int p = 0; p < std::ssize(parts_); ++p) {
      Part& part = parts_[p];
      place(part.minimiser.point(), p, accepted_);
      if (part.state == State::Stepped) part.state = State::Searching;
    }
    // The last pass was at the accepted point, unless a search ran out of tries and fell back on an earlier one.
    recent_.reset();
    if (accepted_ == trial_) recent_ = objective_->tally();
    ++progress.steps;
    progress.examples += data_.train.rows();
  }

  Dataset data_;
  Penalty penalty_;
  FrozenMask frozen_;
  bool isSingle_ = false;
  std::unique_ptr<Objective> objective_;
  std::vector<Part> parts_;
  std::vector<double> accepted_;
  std::vector<double> trial_;
  std::vector<double> scratch_;
  bool hasStarted_ = false;
  bool isEvaluating_ = false;
  std::optional<Tally> recent_;
};

}  // namespace

std::unique_ptr<Learner> makeSearchLearner(const Job& job, const Dataset& data) {
  return std::make_unique<SearchLearner>(job, data);
}

}  // namespace thetalab::engine
