#include <atomic>

#include "engine/learner.h"
#include "nn/batch_gradient.h"
#include "nn/penalty.h"
#include "nn/tiny_batch.h"
#include "optim/descent.h"

namespace thetalab::engine {
namespace {

/// A step reads one copy of the weights and writes the other. A step that diverges, or is paused halfway, therefore
/// leaves the last weights whole.
template <class T>
class DescentLearner final : public Learner, BatchGradient<T>::Sink {
 public:
  DescentLearner(const Job& job, const Dataset& data, BatchOrder& order, bool tallies)
      : plan_(job.network, simd::kLanes<T>),
        data_(data),
        order_(order),
        judged_(tallies ? std::optional(judgedAs(data.task, job.network)) : std::nullopt),
        descent_(job.training.optimizer, plan_.size),
        penalty_(job.training, data.train.rows()) {
    adopt(job);
  }

  void adopt(const Job& job) override {
    settings_ = job.training;
    const int rows = data_.train.rows();
    batchSize_ = settings_.batch == 0 ? rows : std::min(settings_.batch, rows);
    penalty_ = Penalty(settings_, rows);
    const Noise noise{settings_.augment, job.network.input.isImage() ? job.network.input : data_.shape, job.seed};
    batch_.emplace(plan_, data_.train, batchSize_, job.frozen, BatchOptions{.judged = judged_, .noise = noise});
    tiny_.reset();
    // Data large enough to be tallied are too large to copy.
    if (!judged_ && !noise.augment.any() && TinyBatch<T>::suits(plan_, batchSize_)) tiny_.emplace(plan_, data_.train);
    for (auto* copy : {&current_, &next_}) {
      copy->reset();
      *copy = std::make_unique<Parameters<T>>(plan_, batch_->schedule().transposedFrom);
      (*copy)->load(plan_, job.weights.span());
    }
    freeze(job.frozen);
    stepRows_ = 0;
    isSound_ = true;
    recent_ = {};
  }

  Outcome train(const Milestone& milestone, Progress& progress, Budget& budget) override {
    if (tiny_) return trainTiny(milestone, progress, budget);
    while (!milestone.isReached(progress)) {
      if (stepRows_ == 0) batch_->begin(beginStep(), progress.examples);
      if (!batch_->advance(*current_, *this, budget)) return Outcome::Interrupted;
      if (!isSound_.load(std::memory_order_relaxed)) return Outcome::Diverged;
      if (judged_) recent_.add(batch_->tally());
      finishStep(progress);
    }
    return Outcome::Reached;
  }

  std::vector<double> weights() const override {
    std::vector<double> flat(plan_.parameterCount);
    unpad(plan_, current_->values.data(), flat);
    return flat;
  }

  std::optional<Tally> takeRecent(int leastRows) override {
    if (recent_.rows < leastRows) return std::nullopt;
    return std::exchange(recent_, {});
  }

 private:
  void freeze(const FrozenMask& frozen) {
    movable_ = Buffer<T>(frozen.empty() ? 0 : plan_.size);
    if (frozen.empty()) return;
    plan_.forEachRow([&](int flat, int padded, int count) {
      for (int i = 0; i < count; ++i) {
        movable_[padded + i] = frozen[flat + i] == 0 ? 1 : 0;
        if (frozen[flat + i] != 0) descent_.halt(padded + i);
      }
    });
  }

  /// Steps this short are never interrupted.
  Outcome trainTiny(const Milestone& milestone, Progress& progress, Budget& budget) {
    const std::span<const Share> shares = batch_->schedule().shares;
    const bool isPlain = settings_.optimizer == Optimizer::Sgd && !penalty_.any() && movable_.empty();
    const Work work = 3 * plan_.rowWork * batchSize_;
    while (!milestone.isReached(progress)) {
      if (budget.isSpent()) return Outcome::Interrupted;
      const RowRange rows = beginStep();
      const T* weights = current_->values.data();
      if (isPlain) {
        if (!tiny_->descend(weights, rows, descent_.stepSize(), next_->values.data())) return Outcome::Diverged;
      } else {
        T* gradient = tiny_->gradientAt(weights, rows);
        for (const Share& share : shares) take(share, gradient + share.first);
        if (!isSound_.load(std::memory_order_relaxed)) return Outcome::Diverged;
      }
      finishStep(progress);
      budget.spend(work);
    }
    return Outcome::Reached;
  }

  [[gnu::always_inline]] RowRange beginStep() {
    const RowRange rows = order_.peek(batchSize_, settings_.shuffle);
    const double slowing = 1 + settings_.decay * static_cast<double>(order_.epoch());
    descent_.prepare(settings_.decay > 0 ? settings_.rate / slowing : settings_.rate);
    stepRows_ = rows.count;
    return rows;
  }

  void finishStep(Progress& progress) {
    std::swap(current_, next_);
    descent_.finishStep();
    order_.pass(stepRows_);
    ++progress.steps;
    ++progress.evaluations;
    progress.examples += std::exchange(stepRows_, 0);
  }

  [[gnu::always_inline]] void take(const Share& share, T* gradient) override {
    const T* weights = current_->values.data() + share.first;
    if (penalty_.any()) addPenalty(share, weights, gradient);
    if (!movable_.empty()) multiplyVectors(gradient, movable_.data() + share.first, share.count, gradient);
    if (!descent_.update(share.first, share.count, weights, gradient, next_->values.data() + share.first)) {
      isSound_.store(false, std::memory_order_relaxed);
    }
    if (next_->transposed.empty()) return;
    for (const auto& [stage, first, end] : share.pieces) {
      next_->transposeRows(plan_, stage, first, std::min(end, plan_.stages[stage].paddedDepth));
    }
  }

  void addPenalty(const Share& share, const T* weights, T* gradient) const {
    for (const Piece& piece : share.pieces) {
      const Stage& stage = plan_.stages[piece.stage];
      const int start = stage.offset + piece.first * stage.stride - share.first;
      const int rows = std::min(piece.end, stage.paddedDepth) - piece.first;
      penalty_.addGradient(weights + start, rows * stage.stride, gradient + start);
    }
  }

  Plan plan_;
  Dataset data_;
  BatchOrder& order_;
  std::optional<Task> judged_;
  Descent<T> descent_;
  Penalty penalty_;
  TrainingSettings settings_;
  int batchSize_ = 0;
  std::optional<BatchGradient<T>> batch_;
  std::optional<TinyBatch<T>> tiny_;  ///< stands in for `batch_` where it suits
  std::unique_ptr<Parameters<T>> current_;
  std::unique_ptr<Parameters<T>> next_;
  Buffer<T> movable_;  ///< 0 for a frozen parameter and 1 for the others; empty if none is frozen
  int stepRows_ = 0;   ///< of the step in progress, or 0 between steps
  std::atomic<bool> isSound_ = true;
  Tally recent_;
};

}  // namespace

std::unique_ptr<Learner> makeDescentLearner(const Job& job, const Dataset& data, BatchOrder& order, bool tallies) {
  if (job.training.precision == Precision::Single) {
    return std::make_unique<DescentLearner<float>>(job, data, order, tallies);
  }
  return std::make_unique<DescentLearner<double>>(job, data, order, tallies);
}

}  // namespace thetalab::engine
