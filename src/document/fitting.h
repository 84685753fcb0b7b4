// How a network is made to suit data, and how weights pass from one network to the next. Edits and setups share it.
#pragma once

#include <vector>

#include "document/document.h"

namespace thetalab {

/// `network`, which suited `before`, with the input and output that `after` needs. Convolution and pooling layers that
/// no longer fit are dropped.
Architecture fittedNetwork(Architecture network, const DataOutline& before, const DataOutline& after);
/// The network without hidden layers that suits the data.
Architecture simplestNetwork(const DataOutline& data);
/// Whether every target, of either split, lies in [low, high].
bool targetsLieWithin(const DataSpec& data, double low, double high);
/// Gives two classes of points the targets that the output can reach: 0 and 1 for a sigmoid, otherwise ±1.
void matchTargets(DataSpec& data, const Architecture& network);

/// Which parts of an old network the parts of a new one continue.
struct Lineage {
  static constexpr int kNew = -1;

  std::vector<int> layers;  ///< for each new layer, its old index or kNew
  std::vector<int> inputs;  ///< for each new input, its old index or kNew; empty if inputs keep their places
};

/// Sets the weights and the frozen mask of `next`. Those with a forebear in `previous` take its value, and the rest are
/// drawn from the seed.
void inheritWeights(Document& next, const Document& previous, const Lineage& lineage);

/// The mask as a document holds it: empty when nothing is frozen.
FrozenMask frozenMaskOf(std::vector<std::uint8_t> flags);

}  // namespace thetalab
