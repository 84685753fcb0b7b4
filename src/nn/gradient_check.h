#pragma once

#include <cstdint>
#include <vector>

#include "base/names.h"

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
  double relativeDifference = 0;  ///< ‖n − g‖ / ‖n + g‖ over `checked`
  std::vector<CheckedParameter> checked;
  int rows = 0;     ///< how many training rows were used
  int skipped = 0;  ///< parameters left out because the cost has a kink within ε of them
};

}  // namespace thetalab
