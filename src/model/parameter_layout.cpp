#include "model/parameter_layout.h"

#include "base/error.h"
#include "model/limits.h"

namespace thetalab {
namespace {

void checkOutput(const Architecture& network) {
  require(!network.layers.empty() && network.output().kind == LayerKind::Dense, "The output layer must be dense.");
  require(network.layerCount() <= limits::kLayers, "A network can have up to ", limits::kLayers, " layers.");
  const Activation activation = network.output().activation;
  if (network.loss == Loss::CrossEntropy) {
    require(activation == Activation::Sigmoid || activation == Activation::Softmax,
            "Cross-entropy needs outputs between 0 and 1. Use a sigmoid or softmax output, or squared error.");
  } else {
    require(activation != Activation::Softmax, "A softmax output is trained with cross-entropy, not squared error.");
  }
  require(activation != Activation::Softmax || network.output().units > 1,
          "A softmax of one unit is always 1. Use a sigmoid for a single output.");
}

void checkLayer(const Layer& layer, int number, bool isOutput) {
  require(isOutput || layer.activation != Activation::Softmax, "Layer ", number, ": softmax is for the output only.");
  if (layer.hasParameters()) {
    require(layer.units >= 1 && layer.units <= limits::kUnits, "Layer ", number, " must have from 1 to ",
            grouped(limits::kUnits), " units.");
  }
  if (layer.hasWindow()) {
    const auto within = [](int value, int least) { return value >= least && value <= limits::kFilterSize; };
    require(within(layer.size, 1) && within(layer.stride, 1) && within(layer.padding, 0), "Layer ", number,
            ": size and stride run from 1, and padding from 0, to ", limits::kFilterSize, ".");
  }
  require(layer.rate >= 0 && layer.rate < 1, "Layer ", number, ": the share dropped must be at least 0 and below 1.");
}

Shape outputShape(const Layer& layer, int number, const Shape& input) {
  if (layer.kind == LayerKind::Dense) return Shape::flat(layer.units);
  if (layer.kind == LayerKind::Dropout) return input;
  const auto positions = [&](int side) {
    const int room = side + 2 * layer.padding - layer.size;
    require(room >= 0, "Layer ", number, ": a ", layer.size, " × ", layer.size, " window does not fit its input, ",
            input.isImage() ? concat("which is ", describe(input)) : "which is not an image", ".");
    return room / layer.stride + 1;
  };
  return {positions(input.height), positions(input.width),
          layer.kind == LayerKind::Conv ? layer.units : input.channels};
}

double sizeWithoutOverflow(const Shape& shape) {
  return static_cast<double>(shape.height) * shape.width * shape.channels;
}

}  // namespace

ParameterLayout layoutOf(const Architecture& network) {
  checkOutput(network);
  Shape shape = network.input;
  require(shape.height >= 1 && shape.width >= 1 && shape.channels >= 1 && sizeWithoutOverflow(shape) <= limits::kInputs,
          "A network takes from 1 to ", grouped(limits::kInputs), " inputs.");
  ParameterLayout layout;
  double activations = 0;
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    checkLayer(layer, i + 1, i + 1 == network.layerCount());
    LayerLayout placed{.input = shape, .output = outputShape(layer, i + 1, shape), .offset = layout.count};
    activations += sizeWithoutOverflow(placed.output);
    require(activations <= limits::kActivations, "Layer ", i + 1, " takes the network past the limit of ",
            grouped(limits::kActivations), " activations for one example.");
    if (layer.hasParameters()) {
      const std::int64_t window = static_cast<std::int64_t>(layer.size) * layer.size * shape.channels;
      const std::int64_t fanIn = layer.kind == LayerKind::Conv ? window : shape.size();
      require(layout.count + (fanIn + 1) * layer.units <= limits::kParameters, "Layer ", i + 1,
              " takes the network past the limit of ", grouped(limits::kParameters), " parameters.");
      placed.fanIn = static_cast<int>(fanIn);
      placed.units = layer.units;
    }
    layout.count += placed.count();
    layout.layers.push_back(placed);
    shape = placed.output;
  }
  return layout;
}

int ParameterLayout::indexOf(const ParameterPlace& place) const {
  const LayerLayout& layer = layers[place.layer];
  return place.isBias() ? layer.biasIndex(place.unit) : layer.weightIndex(place.from, place.unit);
}

ParameterPlace ParameterLayout::placeOf(int index) const {
  int at = 0;
  while (index >= layers[at].offset + layers[at].count()) ++at;
  const LayerLayout& layer = layers[at];
  const int row = (index - layer.offset) / layer.units;
  return {at, (index - layer.offset) % layer.units, row == layer.fanIn ? ParameterPlace::kBias : row};
}

}  // namespace thetalab
