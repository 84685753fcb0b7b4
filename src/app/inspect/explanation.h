// The selected unit or parameter, worked through for the example on show.
#pragma once

#include <vector>

#include "app/inspect/formula.h"
#include "app/inspect/unit_terms.h"

namespace thetalab::app {

struct State;

// Each needs an example, and a selected unit or parameter.

/// In an image, the chosen position ("inspect.row" and "inspect.column", from 1), or else where the unit is most
/// active.
Spot inspectedSpot(const State& state);
/// Weighted sum, activation and δ.
std::vector<Formula> explainUnit(const State& state, const Spot& spot);
/// The gradient for the example and for the cost, and the coming update.
std::vector<Formula> explainParameter(const State& state, const ParameterPlace& place);

}  // namespace thetalab::app
