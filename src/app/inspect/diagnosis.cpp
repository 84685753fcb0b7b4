#include "app/inspect/diagnosis.h"

#include <algorithm>
#include <cmath>

#include "app/inspect/unit_terms.h"
#include "app/naming.h"
#include "app/state.h"
#include "base/text.h"
#include "data/truth_table.h"

namespace thetalab::app {
namespace {

/// Activations are looked at on evenly spread rows, as many as this many multiply-adds allow.
constexpr double kSampleWork = 5e6;
constexpr double kLeastSample = 16;
constexpr double kMostSample = 500;
constexpr int kMostUnitsCompared = 512;
/// A unit is flat where its slope is below this share of its steepest.
constexpr double kFlat = 0.05;
constexpr double kSaturatedShare = 0.7;

class Doctor {
 public:
  explicit Doctor(const State& state)
      : state_(state),
        network_(state.document.network),
        scores_(*state.results.evaluation),
        hasTrained_(state.run.record.progress.steps > 0),
        isTable_(isTruthTable(state.document.data)) {
    const Split& train = state.data.rows->train;
    const double affordable = std::clamp(kSampleWork / forwardWork(state.layout), kLeastSample, kMostSample);
    std::vector<int> rows(std::min(train.rows(), static_cast<int>(affordable)));
    for (std::size_t i = 0; i < rows.size(); ++i)
      rows[i] = static_cast<int>(std::int64_t{train.rows()} * i / rows.size());
    sample_ = {train.x.select(rows), train.y.select(rows)};
  }

  std::vector<Diagnosis> examine() {
    checkOverfitting();
    if (hasLearned()) return found_;
    checkLinearity();
    // Gates are wired by hand from equal weights, and are meant to saturate.
    const bool mayBeWiring = isTable_ && !hasTrained_;
    const std::vector<Matrix> activations = predictorOf(state_).activations(sample_.x);
    for (int layer = 0; layer + 1 < network_.layerCount(); ++layer) {
      if (!network_.layers[layer].hasParameters()) continue;
      if (!mayBeWiring) checkIdentical(layer);
      checkDead(layer, activations[layer]);
      if (!mayBeWiring) checkSaturated(layer, activations[layer]);
    }
    if (!mayBeWiring && network_.loss == Loss::Squared) checkSaturated(network_.layerCount() - 1, activations.back());
    return found_;
  }

 private:
  void report(const char* id, const char* title, std::string text) {
    if (!std::ranges::contains(found_, id, &Diagnosis::id)) found_.push_back({id, title, std::move(text)});
  }
  std::string nameOf(int layer) const { return lowercase(layerName(network_, layer)); }

  /// The squared loss of always giving the mean target.
  double lossOfGuessing() const {
    double loss = 0;
    for (int column = 0; column < sample_.y.columns(); ++column) {
      double mean = 0;
      for (int row = 0; row < sample_.rows(); ++row) mean += sample_.y.at(row, column) / sample_.rows();
      for (int row = 0; row < sample_.rows(); ++row) loss += std::pow(sample_.y.at(row, column) - mean, 2);
    }
    return loss / (2 * sample_.rows());
  }

  bool hasLearned() const {
    if (scores_.train.accuracy) return *scores_.train.accuracy >= (isTable_ ? 1 : 0.9);
    return scores_.train.loss <= 0.1 * lossOfGuessing() + 1e-4;
  }

  void checkOverfitting() {
    if (!scores_.test || !hasTrained_ || !hasLearned()) return;
    const Score& train = scores_.train;
    const Score& test = *scores_.test;
    std::string evidence;
    if (train.accuracy && test.accuracy) {
      if (*train.accuracy - *test.accuracy < 0.1) return;
      evidence = concat(percent(*train.accuracy, 0), " of training rows are right, but only ",
                        percent(*test.accuracy, 0), " of held-out ones.");
    } else {
      if (test.loss < 3 * train.loss || test.loss < 0.2 * lossOfGuessing()) return;
      evidence = concat("The loss is ", significant(train.loss, 2), " on training rows, but ",
                        significant(test.loss, 2), " on held-out ones.");
    }
    report("overfitting", "Overfitting", evidence + " Try more data, a larger λ or fewer units.");
  }

  void checkLinearity() {
    int linear = 0;
    for (const Layer& layer : std::span(network_.layers).first(network_.layerCount() - 1)) {
      if (layer.kind == LayerKind::Dropout) continue;
      if (layer.kind == LayerKind::Pool || layer.activation != Activation::Linear) return;
      ++linear;
    }
    if (linear == 0) return;
    report("linear", "Only linear",
           "No hidden layer bends, so together they can do no more than one layer. Give them tanh or ReLU.");
  }

  void checkIdentical(int layer) {
    const LayerLayout& placed = state_.layout.layers[layer];
    const Weights& weights = state_.document.weights;
    const auto areTwins = [&](int one, int other) {
      for (int from = placed.fanIn; from >= 0; --from) {  // row fanIn holds the biases
        const double weight = weights[placed.weightIndex(from, one)];
        if (std::abs(weight - weights[placed.weightIndex(from, other)]) > 1e-6 * std::abs(weight)) return false;
      }
      return true;
    };
    for (int unit = 0; unit < std::min(placed.units, kMostUnitsCompared); ++unit) {
      int copies = 1;
      for (int other = unit + 1; other < placed.units; ++other) copies += areTwins(unit, other) ? 1 : 0;
      if (copies == 1) continue;
      return report("identical", "Identical units",
                    concat(copies, " units of ", nameOf(layer),
                           " have the same weights, so they do the work of one. Start from random weights."));
    }
  }

  void checkDead(int layer, const Matrix& a) {
    if (network_.layers[layer].activation != Activation::Relu) return;
    const int units = network_.layers[layer].units;
    std::vector<char> isAlive(units);
    const SharedArray<double> values = a.doubles();
    for (std::size_t i = 0; i < values.size(); ++i) isAlive[i % units] |= values[i] > 0 ? 1 : 0;
    const auto dead = std::ranges::count(isAlive, 0);
    // A few are dead in most random starts, and more seem so in a small sample.
    if (dead < units && (!hasTrained_ || 2 * dead < units)) return;
    const bool sawAll = a.rows() == state_.data.rows->train.rows();
    report("dead", "Dead units",
           concat(dead, " of ", counted(units, "ReLU"), " in ", nameOf(layer), dead == 1 ? " gives" : " give", " 0 on ",
                  sawAll ? "every row" : concat("all ", a.rows(), " rows tried"),
                  ", where no gradient gets through. Try leaky ReLU, a lower rate or another seed."));
  }

  /// A flat output matters only where it is wrong.
  void checkSaturated(int layer, const Matrix& a) {
    const Activation activation = network_.layers[layer].activation;
    if (activation != Activation::Sigmoid && activation != Activation::Tanh) return;
    const bool isOutput = layer + 1 == network_.layerCount();
    const double steepest = activation == Activation::Sigmoid ? 0.25 : 1;
    const SharedArray<double> values = a.doubles();
    const SharedArray<double> targets = sample_.y.doubles();
    double seen = 0;
    double flat = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (isOutput && std::abs(values[i] - targets[i]) < 0.4) continue;
      ++seen;
      flat += slopeOf(activation, values[i]) < kFlat * steepest ? 1 : 0;
    }
    if (flat == 0 || flat < kSaturatedShare * seen) return;
    report("saturated", "Saturated units",
           concat(percent(flat / seen, 0), " of the ", isOutput ? "wrong outputs" : "activations in " + nameOf(layer),
                  " are where the curve is flat, so hardly any gradient gets through. Try smaller weights",
                  isOutput ? ", or cross-entropy." : " or inputs."));
  }

  const State& state_;
  const Architecture& network_;
  const Evaluation& scores_;
  bool hasTrained_;
  bool isTable_;
  Split sample_;
  std::vector<Diagnosis> found_;
};

}  // namespace

std::vector<Diagnosis> diagnose(const State& state) {
  if (!state.run.advice.empty()) return {{"diverged", "Training diverged", state.run.advice}};
  if (isTraining(state) || !state.results.evaluation || state.data.rows->train.rows() == 0) return {};
  static Memo<std::vector<Diagnosis>, Results::Subject, bool> memo;
  return memo.get(*state.results.subject, state.run.record.progress.steps > 0, [&] { return Doctor(state).examine(); });
}

}  // namespace thetalab::app
