#include "nn/evaluation.h"

#include "nn/penalty.h"
#include "nn/scorer.h"

namespace thetalab {

Evaluator::Evaluator(const Architecture& network, const Weights& weights, Dataset data,
                     const TrainingSettings& settings)
    : data_(std::move(data)),
      judged_(judgedAs(data_.task, network)),
      scorer_(Scorer::make(network, settings.precision)) {
  requireFit(network, data_.train);
  requireFit(network, data_.test);
  scorer_->load(weights.span());
  penalty_ = Penalty(settings, data_.train.rows()).of(scorer_->plan(), weights.span());
  begin(data_.train);
}

Evaluator::~Evaluator() = default;

void Evaluator::begin(const Split& split) {
  predicted_.assign(judged_ == Task::Regression ? 0 : split.rows(), 0);
  scorer_->begin(split, {nullptr, 0, split.rows()}, judged_, predicted_.empty() ? nullptr : predicted_.data());
}

Score Evaluator::finish() {
  const Tally& tally = scorer_->tally();
  return {static_cast<int>(tally.rows), tally.meanLoss(), tally.accuracy(judged_), std::move(predicted_)};
}

std::optional<Evaluation> Evaluator::advance(Budget& budget) {
  if (!train_) {
    if (!scorer_->advance(budget)) return std::nullopt;
    train_ = finish();
    begin(data_.test);
  }
  if (!scorer_->advance(budget)) return std::nullopt;
  Evaluation evaluation{*train_, train_->loss + penalty_};
  if (data_.test.rows() > 0) evaluation.test = finish();
  return evaluation;
}

Evaluation evaluate(const Architecture& network, const Weights& weights, const Dataset& data,
                    const TrainingSettings& settings) {
  Budget unlimited;
  return *Evaluator(network, weights, data, settings).advance(unlimited);
}

}  // namespace thetalab
