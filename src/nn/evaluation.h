#pragma once

#include <optional>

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

}  // namespace thetalab
