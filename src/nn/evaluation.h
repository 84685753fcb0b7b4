#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "data/dataset.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

struct Score {
  int rows = 0;
  double loss = 0;
  std::optional<double> accuracy;  ///< none for a regression
  /// Each row's `classOf` its outputs. Empty for a regression.
  SharedArray<std::int32_t> predicted;
};

struct Evaluation {
  Score train;
  double cost = 0;  ///< the training loss plus the penalties
  std::optional<Score> test;
};

/// Scores every row, in the precision of `settings`. Sums are kept in double.
Evaluation evaluate(const Architecture& network, const Weights& weights, const Dataset& data,
                    const TrainingSettings& settings);

class Budget;
class Scorer;

/// `evaluate`, a budget at a time.
class Evaluator {
 public:
  Evaluator(const Architecture& network, const Weights& weights, Dataset data, const TrainingSettings& settings);
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  ~Evaluator();

  std::optional<Evaluation> advance(Budget& budget);

 private:
  void begin(const Split& split);
  Score finish();

  Dataset data_;
  Task judged_;
  std::unique_ptr<Scorer> scorer_;
  double penalty_ = 0;
  std::vector<std::int32_t> predicted_;
  std::optional<Score> train_;
};

}  // namespace thetalab
