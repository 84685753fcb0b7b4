#include "engine/meter.h"

#include "nn/penalty.h"

namespace thetalab::engine {
namespace {

constexpr Work kCheap = 100'000'000;
/// A test curve from fewer rows would mislead, so it is worth ten times the wait.
constexpr Work kUsefulTestRows = 1000;

std::vector<int> sampleOf(const Split& split, Work affordable) {
  return affordable >= split.rows() ? std::vector<int>() : sampleRows(split.rows(), static_cast<int>(affordable));
}

}  // namespace

Meter::Meter(const Architecture& network, Precision precision, Dataset data)
    : data_(std::move(data)), judged_(judgedAs(data_.task, network)), scorer_(Scorer::make(network, precision)) {
  constexpr Work kWorkToJudge = 500;
  const Work cheapRows = std::max<Work>(1, kCheap / (scorer_->plan().rowWork + kWorkToJudge));
  const Work testRows = std::clamp(kUsefulTestRows, cheapRows, 10 * cheapRows);
  trainSample_ = sampleOf(data_.train, cheapRows);
  testSample_ = sampleOf(data_.test, testRows);
  testIsCheap_ = std::min<Work>(testRows, data_.test.rows()) <= cheapRows;
}

void Meter::beginScoring(const Split& split, const std::vector<int>& sample) {
  const RowRange rows =
      sample.empty() ? RowRange{nullptr, 0, split.rows()} : RowRange{sample.data(), 0, static_cast<int>(sample.size())};
  scorer_->begin(split, rows, judged_);
}

bool Meter::needsWeights(const TrainingSettings& settings, const Order& order) const {
  return !order.train || (order.withTest && data_.test.rows() > 0) || Penalty(settings, data_.train.rows()).any();
}

void Meter::begin(std::span<const double> weights, const TrainingSettings& settings, const Order& order) {
  order_ = order;
  order_.withTest = order.withTest && data_.test.rows() > 0;
  penalty_ = Penalty(settings, data_.train.rows()).of(scorer_->plan(), weights);
  if (!order_.train || order_.withTest) scorer_->load(weights);
  if (order_.train) {
    beginScoring(data_.test, testSample_);
  } else if (order_.everyTrainingRow) {
    beginScoring(data_.train, {});
  } else {
    beginScoring(data_.train, trainSample_);
  }
}

std::optional<CurvePoint> Meter::advance(Budget& budget) {
  if (!order_.train) {
    if (!scorer_->advance(budget)) return std::nullopt;
    order_.train = scorer_->tally();
    beginScoring(data_.test, testSample_);
  }
  CurvePoint point{order_.epochs, order_.train->meanLoss() + penalty_, order_.train->accuracy(judged_)};
  if (!order_.withTest) return point;
  if (!scorer_->advance(budget)) return std::nullopt;
  point.testLoss = scorer_->tally().meanLoss();
  point.testAccuracy = scorer_->tally().accuracy(judged_);
  return point;
}

}  // namespace thetalab::engine
