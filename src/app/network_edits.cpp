#include "app/network_edits.h"

#include <algorithm>

#include "app/naming.h"
#include "app/state.h"
#include "base/text.h"
#include "document/edits.h"

namespace thetalab::app {

Layer suggestedLayer(const Architecture& network, int index, LayerKind kind) {
  if (kind == LayerKind::Conv) return Layer::conv(8, 3, Activation::Relu);
  if (kind == LayerKind::Pool) return Layer::pool(2);
  if (kind == LayerKind::Dropout) return Layer::dropout(0.2);
  const Layer& neighbour = network.layers[std::max(0, index - 1)];
  if (network.layerCount() > 1 && neighbour.kind == LayerKind::Dense) return neighbour;
  const bool isSigmoid = network.output().activation == Activation::Sigmoid;
  return Layer::dense(std::clamp(network.input.size(), 2, 25), isSigmoid ? Activation::Sigmoid : Activation::Tanh);
}

void perform(const AddLayer& add, Context& context) {
  Document next = context.state.document;
  insertLayer(next, add.index, suggestedLayer(next.network, add.index, add.kind));
  commit(context, "Add a layer", std::move(next));
  context.state.selection.part = Part::layer(add.index);
}

void perform(const RemoveLayer& remove, Context& context) {
  Document next = context.state.document;
  removeLayer(next, remove.index);
  commit(context, "Remove a layer", std::move(next));
  context.state.selection.part.reset();
}

void perform(const ChangeLayer& change, Context& context) {
  Document next = context.state.document;
  Architecture network = next.network;
  network.layers.at(change.index) = change.layer;
  if (network == next.network) return;
  reshapeNetwork(next, network);
  commit(context, concat("Change ", lowercase(layerName(network, change.index))), std::move(next));
}

void perform(const ChangeOutput& change, Context& context) {
  Document next = context.state.document;
  Architecture network = next.network;
  network.layers.back().activation = change.activation;
  network.loss = change.loss;
  reshapeNetwork(next, network);
  commit(context, "Change the output", std::move(next));
}

void perform(const SetWeight& set, Context& context) {
  const int index = context.state.layout.indexOf(set.place);
  Document next = context.state.document;
  if (next.weights[index] == set.value) return;
  setWeight(next, index, set.value);
  commit(context, set.place.isBias() ? "Change a bias" : "Change a weight", std::move(next), RunAfter::GoesOn);
}

}  // namespace thetalab::app
