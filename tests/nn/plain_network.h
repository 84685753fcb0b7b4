// A network's definition, written as directly as it can be, as a twin for the engine.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "data/dataset.h"
#include "model/parameter_layout.h"

namespace thetalab::testing {

inline double plainActivation(Activation activation, double z) {
  if (activation == Activation::Sigmoid) return 1 / (1 + std::exp(-z));
  if (activation == Activation::Tanh) return std::tanh(z);
  if (activation == Activation::Relu) return std::max(z, 0.0);
  if (activation == Activation::LeakyRelu) return z > 0 ? z : 0.01 * z;
  return activation == Activation::Softmax ? std::exp(z) : z;
}

inline double plainUnit(const Layer& layer, const LayerLayout& placed, const std::vector<double>& weights,
                        const std::vector<double>& in, int index) {
  if (layer.kind == LayerKind::Dropout) return in[index];
  const int unit = index % placed.output.channels;
  double z = layer.hasParameters() ? weights[placed.biasIndex(unit)] : -HUGE_VAL;
  if (layer.kind == LayerKind::Dense) {
    for (int from = 0; from < placed.fanIn; ++from) z += in[from] * weights[placed.weightIndex(from, unit)];
    return z;
  }
  const auto [height, width, channels] = placed.input;
  const int position = index / placed.output.channels;
  for (int from = 0; from < layer.size * layer.size * channels; ++from) {
    const int y = position / placed.output.width * layer.stride - layer.padding + from / channels / layer.size;
    const int x = position % placed.output.width * layer.stride - layer.padding + from / channels % layer.size;
    if (y < 0 || y >= height || x < 0 || x >= width) continue;
    const double value = in[(y * width + x) * channels + from % channels];
    if (layer.kind == LayerKind::Conv) z += value * weights[placed.weightIndex(from, unit)];
    if (layer.kind == LayerKind::Pool && from % channels == unit) z = std::max(z, value);
  }
  return z;
}

inline std::vector<double> plainOutputs(const Architecture& network, const std::vector<double>& weights,
                                        std::vector<double> values) {
  const ParameterLayout layout = layoutOf(network);
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    std::vector<double> next(layout.layers[i].output.size());
    double sum = 0;
    for (int k = 0; k < std::ssize(next); ++k) {
      next[k] = plainActivation(layer.activation, plainUnit(layer, layout.layers[i], weights, values, k));
      sum += next[k];
    }
    for (double& value : next) value /= layer.activation == Activation::Softmax ? sum : 1;
    values = next;
  }
  return values;
}

inline double plainLoss(const Architecture& network, const std::vector<double>& weights, const Split& rows) {
  double loss = 0;
  for (int row = 0; row < rows.rows(); ++row) {
    const std::vector<double> outputs = plainOutputs(network, weights, rows.x.row(row));
    for (int k = 0; k < std::ssize(outputs); ++k) {
      const double a = outputs[k];
      const double y = rows.y.at(row, k);
      if (network.loss == Loss::Squared) {
        loss += (a - y) * (a - y) / 2;
      } else {
        loss -= y * std::log(a) + (network.output().activation == Activation::Softmax ? 0 : (1 - y) * std::log(1 - a));
      }
    }
  }
  return loss / rows.rows();
}

}  // namespace thetalab::testing
