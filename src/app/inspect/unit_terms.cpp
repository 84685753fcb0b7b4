#include "app/inspect/unit_terms.h"

namespace thetalab::app {

double slopeOf(Activation activation, double a) {
  if (activation == Activation::Sigmoid) return a * (1 - a);
  if (activation == Activation::Tanh) return 1 - a * a;
  if (activation == Activation::Relu) return a > 0 ? 1 : 0;
  return activation == Activation::LeakyRelu && a <= 0 ? 0.01 : 1;
}

int UnitTerms::indexOf(const Spot& spot) const {
  const Shape& shape = layout_.layers[spot.layer].output;
  return (spot.row * shape.width + spot.column) * shape.channels + spot.channel;
}

int UnitTerms::sourceOf(const Spot& spot, int from) const {
  const Layer& layer = network_.layers[spot.layer];
  if (layer.kind == LayerKind::Dense) return from;
  const Shape& input = layout_.layers[spot.layer].input;
  const int pixel = from / input.channels;
  const int row = spot.row * layer.stride + pixel / layer.size - layer.padding;
  const int column = spot.column * layer.stride + pixel % layer.size - layer.padding;
  if (row < 0 || row >= input.height || column < 0 || column >= input.width) return -1;
  return (row * input.width + column) * input.channels + from % input.channels;
}

std::vector<Term> UnitTerms::incoming(const Spot& spot) const {
  const Layer& layer = network_.layers[spot.layer];
  const LayerLayout& placed = layout_.layers[spot.layer];
  const Matrix& input = inputOf(spot.layer);
  std::vector<Term> terms;
  for (int pixel = 0; layer.kind == LayerKind::Pool && pixel < layer.size * layer.size; ++pixel) {
    terms.push_back({1, input.at(0, sourceOf(spot, pixel * placed.input.channels + spot.channel)), pixel});
  }
  for (int from = 0; from < placed.fanIn; ++from) {
    const int source = sourceOf(spot, from);
    terms.push_back({weights_[placed.weightIndex(from, spot.channel)], source < 0 ? 0 : input.at(0, source), from});
  }
  return terms;
}

std::vector<Term> UnitTerms::outgoing(const Spot& spot) const {
  const int next = spot.layer + 1;
  const Layer& layer = network_.layers[next];
  const LayerLayout& placed = layout_.layers[next];
  const Matrix& delta = trace_.layers[next].delta;
  const int own = indexOf(spot);
  if (layer.kind == LayerKind::Dropout) return {{1, delta.at(0, own), own}};
  if (layer.kind == LayerKind::Pool) {
    const Spot pooled{next, spot.channel, spot.row / layer.size, spot.column / layer.size};
    if (pooled.row >= placed.output.height || pooled.column >= placed.output.width) return {};
    const int index = indexOf(pooled);
    const LayerTrace& here = trace_.layers[spot.layer];
    // Of several equal values, the winner is the one that back-propagation gave the δ to.
    const bool wins = here.a.at(0, own) == trace_.layers[next].a.at(0, index) &&
                      (here.delta.at(0, own) != 0 || delta.at(0, index) == 0);
    return {{wins ? 1.0 : 0.0, delta.at(0, index), index}};
  }
  std::vector<Term> terms;
  for (int position = 0; position < placed.output.height * placed.output.width; ++position) {
    int from = own;
    if (layer.kind == LayerKind::Conv) {
      const int row = spot.row + layer.padding - position / placed.output.width * layer.stride;
      const int column = spot.column + layer.padding - position % placed.output.width * layer.stride;
      if (row < 0 || row >= layer.size || column < 0 || column >= layer.size) continue;
      from = (row * layer.size + column) * placed.input.channels + spot.channel;
    }
    for (int unit = 0; unit < placed.units; ++unit) {
      const int index = position * placed.units + unit;
      terms.push_back({weights_[placed.weightIndex(from, unit)], delta.at(0, index), index});
    }
  }
  return terms;
}

std::vector<Term> UnitTerms::gradient(const ParameterPlace& place) const {
  const Shape& shape = layout_.layers[place.layer].output;
  std::vector<Term> terms;
  for (int position = 0; position < shape.height * shape.width; ++position) {
    const Spot spot{place.layer, place.unit, position / shape.width, position % shape.width};
    const int source = place.isBias() ? 0 : sourceOf(spot, place.from);
    if (source < 0) continue;
    terms.push_back({place.isBias() ? 1 : inputOf(place.layer).at(0, source),
                     trace_.layers[place.layer].delta.at(0, indexOf(spot)), position});
  }
  return terms;
}

}  // namespace thetalab::app
