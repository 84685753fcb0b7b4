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

/// The unit that was moved to some place to face the reference's unit there.
struct UnitMatch {
  int from = 0;
  /// Its weights changed sign, which tanh(−z) = −tanh z and σ(−z) = 1 − σ(z) let the next layer undo.
  bool negated = false;
  /// The cosine between the two units' incoming weights and biases: 1 for the same boundary, about 0 for unrelated
  /// ones.
  double similarity = 0;
};

/// Reorders and negates the hidden units, from the first layer on, so that their weights are as near as they can be to
/// `reference`, another fit of the same network. The result has a list for each layer, empty where there are no hidden
/// units.
std::vector<std::vector<UnitMatch>> matchUnits(Document& document, const Weights& reference);

/// Whether some hidden dense layer is linear and feeds another dense layer directly.
bool hasLinearStack(const Architecture& network);
/// Merges each such layer into the next: W = W₁W₂ and b = b₁W₂ + b₂. Merged weights are thawed.
void collapseLinearLayers(Document& document);

}  // namespace thetalab
