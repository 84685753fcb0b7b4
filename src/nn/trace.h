// Every number of a forward and backward pass, in double and without dropout, for a student to inspect.
#pragma once

#include <vector>

#include "data/dataset.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

/// Each is (rows, the layer's output size). For pooling and dropout, z is a.
struct LayerTrace {
  Matrix z;
  Matrix a;
  Matrix delta;  ///< ∂(that row's loss) / ∂z
};

struct Trace {
  std::vector<LayerTrace> layers;
  std::vector<double> losses;  ///< one for each row
  Matrix inputGradient;        ///< ∂(that row's loss) / ∂x
  Weights lossGradient;        ///< of the mean loss over these rows
  Weights penaltyGradient;     ///< of the λ and L1 terms; the cost's gradient is the sum of the two
};

/// `trainingRows` is the m that divides the penalties.
Trace traceOf(const Architecture& network, const Weights& weights, const Split& rows, const TrainingSettings& settings,
              int trainingRows);

}  // namespace thetalab
