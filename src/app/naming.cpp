#include "app/naming.h"

#include <algorithm>

#include "app/state.h"
#include "base/text.h"

namespace thetalab::app {
namespace {

bool isOutput(const State& state, int layer) { return layer + 1 == state.document.network.layerCount(); }

/// Two indices, parted by a comma only when one has several digits.
std::string indexPair(int first, int second) {
  return concat(subscript(first), std::max(first, second) > 9 ? "," : "", subscript(second));
}

}  // namespace

std::string layerName(const Architecture& network, int layer) {
  if (layer == kInputLayer) return "Input";
  if (layer + 1 == network.layerCount()) return "Output";
  constexpr const char* kWords[] = {"Hidden", "Conv", "Pool", "Dropout"};
  const LayerKind kind = network.layers[layer].kind;
  const auto number = std::ranges::count(std::span(network.layers).first(layer + 1), kind, &Layer::kind);
  return concat(kWords[static_cast<int>(kind)], " ", number);
}

std::string unitName(const State& state, int layer, int unit) {
  const Document& document = state.document;
  if (layer == kInputLayer) return inputName(document.data, unit);
  if (isOutput(state, layer)) {
    return document.network.output().units == 1 ? "output" : concat("output ", outputName(document.data, unit));
  }
  const bool isMap = state.layout.layers[layer].output.isImage();
  return concat(lowercase(layerName(document.network, layer)), isMap ? " filter " : " unit ", unit + 1);
}

std::string unitSymbol(const State& state, int layer, int unit) {
  const Document& document = state.document;
  if (layer == kInputLayer) return inputName(document.data, unit);
  if (!isOutput(state, layer)) return concat("a", subscript(unit + 1), layerMark(layer + 2));
  return document.network.output().units == 1 ? "ŷ" : outputName(document.data, unit);
}

std::string sourceName(const State& state, const ParameterPlace& place) {
  const Layer& layer = state.document.network.layers[place.layer];
  const Shape& input = state.layout.layers[place.layer].input;
  if (!input.isImage()) return unitName(state, place.layer - 1, place.from);
  const int width = layer.kind == LayerKind::Conv ? layer.size : input.width;
  const int pixel = place.from / input.channels;
  const std::string channel = input.channels > 1 ? concat(", channel ", place.from % input.channels + 1) : "";
  return concat("row ", pixel / width + 1, ", column ", pixel % width + 1, channel);
}

std::string parameterName(const State& state, const ParameterPlace& place) {
  const std::string unit = unitName(state, place.layer, place.unit);
  return place.isBias() ? concat("Bias of ", unit) : concat("Weight from ", sourceName(state, place), " to ", unit);
}

std::string parameterSymbol(const State& state, const ParameterPlace& place) {
  const std::string mark = layerMark(place.layer + 1);
  if (state.view.preferences.thetaNotation) return concat("Θ", mark, indexPair(place.unit + 1, place.from + 1));
  if (place.isBias()) return concat("b", mark, subscript(place.unit + 1));
  return concat("W", mark, indexPair(place.from + 1, place.unit + 1));
}

std::string controlIdOf(const ParameterPlace& place) {
  return concat("weight.", place.layer + 1, ".", place.unit + 1, ".", place.isBias() ? "bias" : concat(place.from + 1));
}

std::string matrixShape(const State& state, int layer) {
  const LayerLayout& placed = state.layout.layers[layer];
  const std::string mark = layerMark(layer + 1);
  return state.view.preferences.thetaNotation ? concat("Θ", mark, " ", placed.units, " × ", placed.fanIn + 1)
                                              : concat("W", mark, " ", placed.fanIn, " × ", placed.units);
}

}  // namespace thetalab::app
