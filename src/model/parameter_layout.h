// Where each weight sits in the one flat parameter vector. Gradients and optimiser state share this layout.
#pragma once

#include <cstdint>
#include <vector>

#include "base/shared_array.h"
#include "model/architecture.h"

namespace thetalab {

/// Every parameter of a network: for each layer, W (fanIn, units) by rows, then b (units).
using Weights = SharedArray<double>;
/// One byte per parameter, 1 where training must leave it alone. Empty when nothing is frozen.
using FrozenMask = SharedArray<std::uint8_t>;

struct LayerLayout {
  Shape input;
  Shape output;
  /// Rows of W. For a convolution they run over filter row, filter column, input channel. 0 without parameters.
  int fanIn = 0;
  /// Columns of W. 0 without parameters.
  int units = 0;
  int offset = 0;

  int weightCount() const { return fanIn * units; }
  int count() const { return weightCount() + units; }
  int weightIndex(int from, int unit) const { return offset + from * units + unit; }
  int biasIndex(int unit) const { return offset + weightCount() + unit; }
  bool operator==(const LayerLayout&) const = default;
};

/// One parameter by its place in the network.
struct ParameterPlace {
  static constexpr int kBias = -1;

  int layer = 0;
  int unit = 0;
  int from = kBias;

  bool isBias() const { return from == kBias; }
  bool operator==(const ParameterPlace&) const = default;
};

struct ParameterLayout {
  /// One for each of the architecture's layers.
  std::vector<LayerLayout> layers;
  int count = 0;

  int indexOf(const ParameterPlace& place) const;
  ParameterPlace placeOf(int index) const;
  bool operator==(const ParameterLayout&) const = default;
};

/// Works out every shape. Throws, naming the layer, if the architecture is impossible or past a limit.
ParameterLayout layoutOf(const Architecture& network);

}  // namespace thetalab
