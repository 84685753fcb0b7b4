#include "app/inspect/number_block.h"

#include "app/naming.h"
#include "app/state.h"
#include "base/text.h"

namespace thetalab::app {
namespace {

std::string pixelLabel(int index, int width, int channels) {
  const int pixel = index / channels;
  return concat("r", pixel / width + 1, " c", pixel % width + 1,
                channels > 1 ? concat(" ch", index % channels + 1) : "");
}

}  // namespace

std::string columnLabel(const State& state, int layer, int index, const char* letter) {
  const Shape& shape = layer == kInputLayer ? state.document.network.input : state.layout.layers[layer].output;
  if (shape.isImage()) return concat(letter, " ", pixelLabel(index, shape.width, shape.channels));
  if (layer == kInputLayer) return unitSymbol(state, layer, index);
  return concat(letter, subscript(index + 1), *letter == 'y' ? "" : layerMark(layer + 2));
}

std::string sourceLabel(const State& state, int layer, int from) {
  const Layer& described = state.document.network.layers[layer];
  const Shape& input = state.layout.layers[layer].input;
  if (described.kind == LayerKind::Conv) return pixelLabel(from, described.size, input.channels);
  return input.isImage() ? pixelLabel(from, input.width, input.channels) : columnLabel(state, layer - 1, from, "a");
}

ParameterPlace NumberBlock::placeAt(int row, int column) const {
  if (kind == Kind::Theta) return {layer, row, column - 1};
  return {layer, column, kind == Kind::Weights ? row : ParameterPlace::kBias};
}

int NumberBlock::indexAt(int row, int column) const {
  if (!holdsParameters()) return row * columns + column;
  const ParameterPlace place = placeAt(row, column);
  return place.isBias() ? placed.biasIndex(place.unit) : placed.weightIndex(place.from, place.unit);
}

std::string NumberBlock::rowLabel(const State& state, int row) const {
  if (kind == Kind::Theta) return concat("unit ", row + 1);
  if (kind == Kind::Weights) return sourceLabel(state, layer, row);
  return firstExample < 0 ? "" : concat("row ", firstExample + row + 1);
}

std::string NumberBlock::columnLabel(const State& state, int column) const {
  if (kind == Kind::Theta) return column == 0 ? "bias" : sourceLabel(state, layer, column - 1);
  if (kind == Kind::Units) return app::columnLabel(state, layer, column, letter);
  return kind == Kind::Plain ? "" : concat("unit ", column + 1);
}

std::string NumberBlock::cellName(const State& state, int row, int column) const {
  if (holdsParameters()) {
    const std::string own = parameterSymbol(state, placeAt(row, column));
    return symbol.substr(0, symbol.find("⁽")) + own.substr(own.find("⁽"));
  }
  return concat(kind == Kind::Units ? columnLabel(state, column) : symbol,
                rows > 1 ? concat(" of ", rowLabel(state, row)) : "");
}

std::vector<NumberBlock> parameterBlocks(const State& state, const Weights& values, const char* prefix) {
  using Kind = NumberBlock::Kind;
  std::vector<NumberBlock> blocks;
  for (int layer = 0; layer < std::ssize(state.layout.layers); ++layer) {
    const LayerLayout& placed = state.layout.layers[layer];
    if (placed.count() == 0) continue;
    const auto add = [&](const char* id, const char* letter, Kind kind, int rows, int columns) {
      blocks.push_back({concat(id, layer + 1), concat(prefix, letter, layerMark(layer + 1)), "", kind, rows, columns,
                        values, layer, "", -1, placed});
    };
    if (state.view.preferences.thetaNotation) {
      add("Theta", "Θ", Kind::Theta, placed.units, placed.fanIn + 1);
    } else {
      add("W", "W", Kind::Weights, placed.fanIn, placed.units);
      add("b", "b", Kind::Biases, 1, placed.units);
    }
  }
  return blocks;
}

}  // namespace thetalab::app
