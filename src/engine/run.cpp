#include "engine/run.h"

#include <cmath>

#include "base/error.h"
#include "engine/advice.h"
#include "model/limits.h"

namespace thetalab::engine {
namespace {

constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();
constexpr std::uint64_t kShuffleStream = 1ULL << 62;

/// Each point comes this share of the steps after the last, so a billion steps leave under a thousand points.
constexpr std::int64_t kDenseStepsPerGap = 50;
/// A run that nobody watches has less time for points, and its early ones would otherwise use it all.
constexpr std::int64_t kStepsPerGap = 10;
/// Points with and without the test rows each get this share of the time, after a head start.
constexpr double kPointShare = 0.03;
constexpr double kHeadStartSeconds = 0.008;
constexpr double kWatchedHeadStartSeconds = 0.3;
/// A cost from fewer recent rows is too noisy to plot.
constexpr int kLeastRecentRows = 256;

constexpr int kPatience = 5;
constexpr int kDescentStepsPerCheck = 100;

std::int64_t after(std::int64_t start, double more) {
  return more < 1e18 ? start + static_cast<std::int64_t>(std::ceil(std::max(more, 0.0) * (1 - 1e-15))) : kNever;
}

}  // namespace

void validate(const Job& job, const Dataset& data) {
  const int count = layoutOf(job.network).count;
  require(std::ssize(job.weights) == count, "The network has ", counted(count, "parameter"), ", but ",
          job.weights.size(), " weights were given.");
  require(std::ranges::all_of(job.weights, [](double weight) { return std::abs(weight) <= limits::kWeight; }),
          "Every weight must be a number within ±", limits::kWeight, ".");
  require(job.frozen.empty() || std::ssize(job.frozen) == count, "The frozen weights do not fit the network.");
  validate(job.training);
  requireFit(job.network, data.train);
  requireFit(job.network, data.test);
}

Run::Run(Job job, const Dataset& data, const Progress& from)
    : job_(std::move(job)),
      data_(data),
      from_(from),
      progress_(from),
      order_(data.train.rows(), std::llround(std::floor(from.epochs)), Rng(job_.seed, kShuffleStream + from.examples)),
      weights_(job_.weights),
      weightsStep_(from.steps),
      nextPointStep_(from.steps) {
  validate(job_, data);
  require(data.train.rows() > 0, "There are no training rows to learn from.");
  hireLearner();
}

void Run::hireLearner() {
  learner_.reset();
  meter_.emplace(job_.network, job_.training.precision, data_);
  learner_ = searchesLines(job_.training.optimizer) ? makeSearchLearner(job_, data_)
                                                    : makeDescentLearner(job_, data_, order_, !meter_->trainIsCheap());
}

void Run::adopt(Job job) {
  const bool movesWeights = !job.weights.empty() && !std::ranges::equal(job.weights, weights());
  job.training.start = job_.training.start;  // neither of these has a say in a step
  job.training.stop = job_.training.stop;
  const bool isSame =
      job.training == job_.training && job.seed == job_.seed && std::ranges::equal(job.frozen, job_.frozen);
  if (isSame && !movesWeights && learner_) return;
  if (!movesWeights) job.weights = weights();
  validate(job, data_);
  const bool keepsLearner = learner_ && job.training.optimizer == job_.training.optimizer &&
                            job.training.precision == job_.training.precision;
  job_ = std::move(job);
  weights_ = job_.weights;
  plateau_ = {};
  errand_ = Errand::None;
  if (keepsLearner) {
    learner_->adopt(job_);
  } else {
    hireLearner();
  }
}

void Run::aim(const Until& until) {
  until_ = until;
  end_ = {until.steps ? after(progress_.steps, static_cast<double>(*until.steps)) : kNever,
          until.epochs ? after(progress_.examples, *until.epochs * data_.train.rows()) : kNever};
  endSeconds_ = progress_.seconds + until.seconds.value_or(INFINITY);
  ending_.reset();
  advice_.clear();
  errand_ = Errand::None;
  const bool isCheckDue = checkExamples_ == progress_.examples && progress_.steps > from_.steps;
  if (!isCheckDue || !(until.accuracy || until.converged)) planCheck();
}

/// In single precision, a weight that has not moved is given back with all the digits that it came with.
Weights Run::weights() {
  if (weightsStep_ == progress_.steps) return weights_;
  weights_ = {};
  std::vector<double> values = learner_->weights();
  if (job_.training.precision == Precision::Single) {
    const double* given = job_.weights.data();
    for (double& value : values) {
      value = value == static_cast<float>(*given) ? *given : value;
      ++given;
    }
  }
  weightsStep_ = progress_.steps;
  return weights_ = std::move(values);
}

double Run::epochs() const {
  return from_.epochs + static_cast<double>(progress_.examples - from_.examples) / data_.train.rows();
}

std::optional<Stop> Run::advance(Budget& budget) {
  const double start = budget.now();
  if (!ending_) budget.endBy(start + (endSeconds_ - progress_.seconds));
  const std::optional<Stop> stopped = proceed(budget);
  progress_.seconds += budget.now() - start;
  if (!ending_ && progress_.seconds >= endSeconds_) ending_ = Stop::Done;
  return stopped;
}

std::optional<Stop> Run::proceed(Budget& budget) {
  while (runErrand(budget)) {
    if (ending_) {
      if (pointStep_ == progress_.steps && pointHasTest_) return ending_;
      beginLastPoint(true);
    } else if (progress_.examples >= checkExamples_) {
      meter_->begin(weights().span(), job_.training, {.everyTrainingRow = true});
      errand_ = Errand::Check;
    } else if (end_.isReached(progress_)) {
      ending_ = Stop::Done;
    } else if (progress_.steps >= nextPointStep_) {
      considerPoint(budget);
    } else if (budget.isSpent()) {
      break;
    } else {
      train(budget);
    }
  }
  return std::nullopt;
}

void Run::train(Budget& budget) {
  const Milestone next{std::min(end_.steps, nextPointStep_), std::min(end_.examples, checkExamples_)};
  const Outcome outcome = learner_->train(next, progress_, budget);
  if (outcome == Outcome::Finished) ending_ = Stop::Converged;
  if (outcome != Outcome::Diverged) return;
  ending_ = Stop::Diverged;
  advice_ = adviseOnDivergence(job_.training, data_.train, progress_);
  weights();
  learner_.reset();
}

/// True when no measurement is left unfinished.
bool Run::runErrand(Budget& budget) {
  if (errand_ == Errand::None) return true;
  const double start = errand_ == Errand::Point ? budget.now() : 0;
  const std::optional<CurvePoint> point = meter_->advance(budget);
  if (errand_ == Errand::Point) (pointHasTest_ ? testSeconds_ : pointSeconds_) += budget.now() - start;
  if (!point) return false;
  if (std::exchange(errand_, Errand::None) == Errand::Check) {
    judge(*point);
    if (!ending_) return true;
    beginPoint(meter_->trainTally(), true);  // so that the curve ends on the very figures that stopped the run
    return runErrand(budget);
  }
  if (pointStep_ == progress_.steps && !curve_.empty()) curve_.pop_back();
  curve_.push_back(*point);
  pointStep_ = progress_.steps;
  return true;
}

void Run::considerPoint(const Budget& budget) {
  const bool isDense = until_.watched || progress_.steps < kDenseStepsPerGap;
  nextPointStep_ = progress_.steps + 1 + progress_.steps / (isDense ? kDenseStepsPerGap : kStepsPerGap);
  const double headStart = until_.watched ? kWatchedHeadStartSeconds : kHeadStartSeconds;
  const double allowance = headStart + kPointShare * (progress_.seconds - from_.seconds);
  const bool withTest = testSeconds_ <= allowance;
  const bool mayOmitTest = !meter_->testIsCheap() && pointSeconds_ <= allowance;
  if (pointStep_ == progress_.steps || !(withTest || mayOmitTest)) return;
  std::optional<Tally> recent = learner_->takeRecent(kLeastRecentRows);
  if (!recent && !meter_->trainIsCheap() && pointStep_ >= 0) return;
  const double start = budget.now();
  beginPoint(std::move(recent), withTest);
  (withTest ? testSeconds_ : pointSeconds_) += budget.now() - start;
}

void Run::beginPoint(std::optional<Tally> recent, bool withTest) {
  const Meter::Order order{epochs(), std::move(recent), false, withTest};
  meter_->begin((meter_->needsWeights(job_.training, order) ? weights() : Weights()).span(), job_.training, order);
  errand_ = Errand::Point;
  pointHasTest_ = withTest;
}

void Run::beginLastPoint(bool withTest) {
  beginPoint(learner_ ? learner_->takeRecent(kLeastRecentRows) : std::nullopt, withTest);
}

Stop Run::pause() {
  errand_ = Errand::None;
  if (pointStep_ != progress_.steps) {
    Budget unlimited;
    beginLastPoint(meter_->testIsCheap());
    runErrand(unlimited);
  }
  return ending_.value_or(Stop::Paused);
}

/// Checks fall at the ends of epochs, wherever the run was paused.
void Run::planCheck() {
  const int rows = searchesLines(job_.training.optimizer) ? data_.train.rows() : order_.leftInEpoch();
  checkExamples_ = until_.accuracy || until_.converged ? progress_.examples + rows : kNever;
}

void Run::judge(const CurvePoint& point) {
  planCheck();
  if (until_.accuracy && point.accuracy && *point.accuracy >= *until_.accuracy) ending_ = Stop::Done;
  if (ending_ || !until_.converged || progress_.steps < plateau_.nextStep) return;
  const bool searches = searchesLines(job_.training.optimizer);
  const double noticeable = searches ? 1e-9 * point.cost + 1e-12 : 1e-5 * point.cost + 1e-7;
  plateau_.strikes = point.cost < plateau_.best - noticeable ? 0 : plateau_.strikes + 1;
  plateau_.best = std::min(plateau_.best, point.cost);
  plateau_.nextStep = progress_.steps + (searches ? 1 : kDescentStepsPerCheck);
  if (plateau_.strikes < kPatience) return;
  ending_ = Stop::Converged;
  plateau_ = {};
}

Snapshot Run::snapshot(std::optional<Stop> stopped) {
  progress_.epochs = epochs();
  snapshotStep_ = progress_.steps;
  return {weights(), progress_, std::exchange(curve_, {}), stopped, stopped ? advice_ : std::string()};
}

}  // namespace thetalab::engine
