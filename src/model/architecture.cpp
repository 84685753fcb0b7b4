#include "model/architecture.h"

#include "base/text.h"

namespace thetalab {

std::span<const Name> namesOf(Activation) {
  static constexpr Name kNames[] = {{"sigmoid", "Sigmoid"},       {"tanh", "Tanh"},     {"relu", "ReLU"},
                                    {"leaky-relu", "Leaky ReLU"}, {"linear", "Linear"}, {"softmax", "Softmax"}};
  return kNames;
}

std::span<const Name> namesOf(Loss) {
  static constexpr Name kNames[] = {{"cross-entropy", "Cross-entropy"}, {"squared", "Squared error"}};
  return kNames;
}

std::span<const Name> namesOf(LayerKind) {
  static constexpr Name kNames[] = {
      {"dense", "Dense"}, {"conv", "Convolution"}, {"pool", "Max pooling"}, {"dropout", "Dropout"}};
  return kNames;
}

std::string describe(const Shape& shape) {
  return shape.isImage() ? concat(shape.height, " × ", shape.width, " × ", shape.channels) : grouped(shape.size());
}

std::string describe(const Architecture& network) {
  const bool keepsImage = network.layers.front().hasWindow();
  std::string out = keepsImage ? concat(network.input.height, "×", network.input.width) : concat(network.input.size());
  for (const Layer& layer : network.layers) {
    if (layer.kind == LayerKind::Dense) {
      out += concat("-", layer.units);
    } else {
      out += layer.kind == LayerKind::Conv ? concat("-conv", layer.units) : concat("-", idOf(layer.kind));
    }
  }
  return out;
}

}  // namespace thetalab
