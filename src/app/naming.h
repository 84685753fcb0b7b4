// What the parts of the network are called. Symbols follow the course, in which layer 1 is the input, so the
// architecture's first layer computes a⁽²⁾ with Θ⁽¹⁾.
#pragma once

#include <string>

#include "model/parameter_layout.h"

namespace thetalab::app {

struct State;

/// Stands for the input where a layer's index is asked for.
constexpr int kInputLayer = -1;

/// "Input", "Hidden 2", "Conv 1", "Output".
std::string layerName(const Architecture& network, int layer);
/// "x₁", "hidden 1 unit 2", "output", "output 7".
std::string unitName(const State& state, int layer, int unit);
/// "x₁", "a₂⁽²⁾", "ŷ", or a class's name.
std::string unitSymbol(const State& state, int layer, int unit);
/// What a weight multiplies: a unit's name, or a place in a window or image.
std::string sourceName(const State& state, const ParameterPlace& place);
/// "Bias of output", "Weight from x₁ to hidden 1 unit 2".
std::string parameterName(const State& state, const ParameterPlace& place);
/// In the chosen notation: "Θ⁽¹⁾₂₀", or "b⁽¹⁾₂" and "W⁽¹⁾₁₂".
std::string parameterSymbol(const State& state, const ParameterPlace& place);
/// "weight.1.2.bias" or "weight.1.2.3": the layer, the unit and the source, each counted from 1.
std::string controlIdOf(const ParameterPlace& place);
/// In the chosen notation: "Θ⁽¹⁾ 3 × 3" or "W⁽¹⁾ 2 × 3".
std::string matrixShape(const State& state, int layer);

}  // namespace thetalab::app
