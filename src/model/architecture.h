// What a network is, as plain values. No weights and no behaviour.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/names.h"

namespace thetalab {

enum class Activation : std::uint8_t { Sigmoid, Tanh, Relu, LeakyRelu, Linear, Softmax };
enum class Loss : std::uint8_t { CrossEntropy, Squared };
enum class LayerKind : std::uint8_t { Dense, Conv, Pool, Dropout };

std::span<const Name> namesOf(Activation);
std::span<const Name> namesOf(Loss);
std::span<const Name> namesOf(LayerKind);

/// The activations of one example, flattened by row, then column, then channel. A plain vector is 1 × 1 × n.
struct Shape {
  int height = 1;
  int width = 1;
  int channels = 1;

  static Shape flat(int size) { return {1, 1, size}; }
  int size() const { return height * width * channels; }
  bool isImage() const { return height > 1 || width > 1; }
  bool operator==(const Shape&) const = default;
};

struct Layer {
  LayerKind kind = LayerKind::Dense;
  int units = 0;  ///< dense: units; conv: filters
  Activation activation = Activation::Linear;
  int size = 0;  ///< conv and pool: the window's side
  int stride = 1;
  int padding = 0;
  double rate = 0;  ///< dropout: the share of inputs dropped

  static Layer dense(int units, Activation activation) { return {LayerKind::Dense, units, activation}; }
  static Layer conv(int filters, int size, Activation activation, int stride = 1, int padding = 0) {
    return {LayerKind::Conv, filters, activation, size, stride, padding};
  }
  static Layer pool(int size) { return {LayerKind::Pool, 0, Activation::Linear, size, size}; }
  static Layer dropout(double rate) { return {.kind = LayerKind::Dropout, .rate = rate}; }

  bool hasParameters() const { return kind == LayerKind::Dense || kind == LayerKind::Conv; }
  /// Whether it slides a window over an image.
  bool hasWindow() const { return kind == LayerKind::Conv || kind == LayerKind::Pool; }
  bool operator==(const Layer&) const = default;
};

struct Architecture {
  Shape input;
  /// Never empty. The last is the output, and is dense.
  std::vector<Layer> layers = {Layer::dense(1, Activation::Sigmoid)};
  Loss loss = Loss::CrossEntropy;

  const Layer& output() const { return layers.back(); }
  int layerCount() const { return static_cast<int>(layers.size()); }
  bool operator==(const Architecture&) const = default;
};

/// "400" or "28 × 28 × 1".
std::string describe(const Shape& shape);
/// "400-25-10", or "28×28-conv 8-pool-10".
std::string describe(const Architecture& network);

}  // namespace thetalab
