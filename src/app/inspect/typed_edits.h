// Changes to the experiment that are typed or pasted into the tools.
#pragma once

#include <string>

#include "app/action.h"
#include "app/inspect/number_block.h"

namespace thetalab::app {

/// The weights, with this block of them read from the text. Throws, naming the cause, unless it has the block's shape.
Weights withPasted(const State& state, const NumberBlock& block, std::string_view text);

/// Training goes on from them. Refused if that would change a locked weight.
struct ReplaceWeights {
  std::string label;
  Weights weights;
};

/// A student's own inputs and targets, one example to a line.
struct UseOwnExample {
  std::string inputs;
  std::string targets;
  /// Replaces the data, and fits the network's numbers of inputs and outputs to them. Otherwise it is only shown.
  bool asData = false;
};

void perform(const ReplaceWeights& replace, Context& context);
void perform(const UseOwnExample& use, Context& context);

/// Whether the experiment leaves every parameter free to be changed by hand.
bool weightsAreFree(const State& state);

}  // namespace thetalab::app
