#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/names.h"
#include "data/dataset.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

/// A classic slip, planted in back-propagation so that the check can be seen to fail.
enum class Mistake : std::uint8_t { None, RegularisedBias, MissingDerivative, MissingMean, MissingPenalty };
std::span<const Name> namesOf(Mistake);

struct CheckedParameter {
  int index = 0;
  double analytic = 0;
  double numeric = 0;
};

struct GradientCheck {
  /// ‖n − g‖ / ‖n + g‖ over `checked`. The divisor is at least 0.001, since at a minimum both are mere rounding.
  double relativeDifference = 0;
  std::vector<CheckedParameter> checked;
  int rows = 0;     ///< how many training rows were used
  int skipped = 0;  ///< parameters left out because the cost has a kink within ε of them
};

class Budget;

/// Compares back-propagation with central differences (ε = 10⁻⁴), in double and without dropout, a budget at a time.
/// A large network has a sample of each layer's parameters checked, on a sample of the rows.
class GradientChecker {
 public:
  GradientChecker(const Architecture& network, const Weights& weights, const Split& train,
                  const TrainingSettings& settings, Mistake mistake);
  GradientChecker(const GradientChecker&) = delete;
  GradientChecker& operator=(const GradientChecker&) = delete;
  ~GradientChecker();

  std::optional<GradientCheck> advance(Budget& budget);

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

/// The whole check at once.
GradientCheck checkGradient(const Architecture& network, const Weights& weights, const Split& train,
                            const TrainingSettings& settings, Mistake mistake = Mistake::None);

}  // namespace thetalab
