#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/messages.h"
#include "nn/scorer.h"

namespace thetalab::engine {

/// Measures a point of the learning curves, a budget at a time. Small data are scored whole, and large data by a fixed
/// sample of their rows.
class Meter {
 public:
  struct Order {
    double epochs = 0;
    std::optional<Tally> train;  ///< if it is already known
    bool everyTrainingRow = false;
    bool withTest = false;
  };

  Meter(const Architecture& network, Precision precision, Dataset data);

  /// Whether all the training rows, or the test sample, can be scored in a few milliseconds.
  bool trainIsCheap() const { return trainSample_.empty(); }
  bool testIsCheap() const { return testIsCheap_; }

  /// Fetching a large network's weights takes milliseconds, and a point whose loss is known may need none.
  bool needsWeights(const TrainingSettings& settings, const Order& order) const;
  void begin(std::span<const double> weights, const TrainingSettings& settings, const Order& order);
  std::optional<CurvePoint> advance(Budget& budget);
  /// Behind the point that was last measured.
  const Tally& trainTally() const { return *order_.train; }

 private:
  void beginScoring(const Split& split, const std::vector<int>& sample);

  Dataset data_;
  Task judged_;
  std::unique_ptr<Scorer> scorer_;
  std::vector<int> trainSample_;  ///< empty for every row
  std::vector<int> testSample_;
  bool testIsCheap_;
  Order order_;
  double penalty_ = 0;
};

}  // namespace thetalab::engine
