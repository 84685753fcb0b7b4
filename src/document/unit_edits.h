// Changes to a network's weights that leave its outputs as they were. Each throws, and changes nothing, if it cannot be
// made. A `layer` is a hidden dense layer or a convolution, whose units are its filters.
#pragma once

#include <span>
#include <vector>

#include "document/document.h"

namespace thetalab {

/// Unit i becomes what unit `order[i]` was, with its outgoing weights and what was frozen.
void permuteUnits(Document& document, int layer, std::span<const int> order);
void swapUnits(Document& document, int layer, int first, int second);

/// Reorders and negates the hidden units, from the first layer on, so that their weights are as near as they can be to
/// `reference`, another fit of the same network. The next layer undoes a change of sign, since tanh(−z) = −tanh z and
/// σ(−z) = 1 − σ(z).
void matchUnits(Document& document, const Weights& reference);

/// Whether some hidden dense layer is linear and feeds another dense layer directly.
bool hasLinearStack(const Architecture& network);
/// Merges each such layer into the next: W = W₁W₂ and b = b₁W₂ + b₂. Merged weights are thawed.
void collapseLinearLayers(Document& document);

}  // namespace thetalab
