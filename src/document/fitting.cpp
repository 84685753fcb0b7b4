#include "document/fitting.h"

#include <algorithm>

#include "base/error.h"
#include "nn/starting_weights.h"

namespace thetalab {
namespace {

void fitOutput(Architecture& network, Task task) {
  Activation& activation = network.layers.back().activation;
  const bool keepsSigmoid = activation == Activation::Sigmoid && (task == Task::Labels || task == Task::Classes);
  if (keepsSigmoid) return;
  constexpr Activation kUsual[] = {Activation::Linear, Activation::Sigmoid, Activation::Tanh, Activation::Softmax};
  activation = kUsual[static_cast<int>(task)];
  network.loss = task == Task::Labels || task == Task::Classes ? Loss::CrossEntropy : Loss::Squared;
}

bool isPossible(const Architecture& network) {
  try {
    layoutOf(network);
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// What the rows of a layer's W run over: its input, or one window of it.
Shape sourcesOf(const Layer& layer, const LayerLayout& placed) {
  return layer.kind == LayerKind::Conv ? Shape{layer.size, layer.size, placed.input.channels} : placed.input;
}

/// For each row of the new W, the old row that reads the same place and channel.
std::vector<int> rowsContinued(const Shape& before, const Shape& after, LayerKind kind) {
  std::vector<int> rows(after.size(), Lineage::kNew);
  const bool samePlaces = before.height == after.height && before.width == after.width;
  for (int row = 0; row < after.size(); ++row) {
    const int channel = row % after.channels;
    const int x = row / after.channels % after.width;
    const int y = row / after.channels / after.width;
    if (kind == LayerKind::Dense && before.size() == after.size()) {
      rows[row] = row;
    } else if ((samePlaces || kind == LayerKind::Conv) && y < before.height && x < before.width &&
               channel < before.channels) {
      rows[row] = (y * before.width + x) * before.channels + channel;
    }
  }
  return rows;
}

}  // namespace

Architecture fittedNetwork(Architecture network, const DataOutline& before, const DataOutline& after) {
  if (after.input != before.input) network.input = after.input;
  network.layers.back().units = after.outputs;
  const bool isLoneSoftmax = network.output().activation == Activation::Softmax && after.outputs == 1;
  const bool gainsClasses = after.task == Task::Classes && after.outputs != before.outputs && after.outputs > 2;
  if (gainsClasses && before.task != Task::Classes) network.layers.back().activation = Activation::Softmax;
  if (after.task != before.task || isLoneSoftmax) fitOutput(network, after.task);
  for (int i = network.layerCount() - 1; i >= 0; --i) {
    const bool fits = network.input.isImage() && isPossible(network);
    if (!fits && network.layers[i].hasWindow()) network.layers.erase(network.layers.begin() + i);
  }
  return network;
}

Architecture simplestNetwork(const DataOutline& data) {
  Architecture network{data.input, {Layer::dense(data.outputs, Activation::Linear)}};
  fitOutput(network, data.task);
  return network;
}

bool targetsLieWithin(const DataSpec& data, double low, double high) {
  if (std::holds_alternative<DigitSet>(data)) return low <= 0 && high >= 1;
  const Dataset rows = buildDataset(data);
  const auto within = [&](double target) { return target >= low && target <= high; };
  return std::ranges::all_of(rows.train.y.doubles(), within) && std::ranges::all_of(rows.test.y.doubles(), within);
}

void matchTargets(DataSpec& data, const Architecture& network) {
  if (auto* points = std::get_if<PointSet>(&data)) {
    points->zeroOneTargets = network.output().activation == Activation::Sigmoid;
  }
}

void inheritWeights(Document& next, const Document& previous, const Lineage& lineage) {
  const ParameterLayout before = layoutOf(previous.network);
  const ParameterLayout after = layoutOf(next.network);
  std::vector<double> weights = drawWeights(next.network, next.training.start, next.seed).copy();
  std::vector<std::uint8_t> frozen(previous.frozen.empty() ? 0 : weights.size());
  const auto inherit = [&](int to, int from) {
    weights[to] = previous.weights[from];
    if (!frozen.empty()) frozen[to] = previous.frozen[from];
  };
  for (int i = 0; i < next.network.layerCount(); ++i) {
    const Layer& layer = next.network.layers[i];
    const int old = lineage.layers[i];
    if (old == Lineage::kNew || !layer.hasParameters() || previous.network.layers[old].kind != layer.kind) continue;
    const LayerLayout& from = before.layers[old];
    const LayerLayout& to = after.layers[i];
    const bool readsInputs = std::ranges::none_of(std::span(next.network.layers).first(i), &Layer::hasParameters);
    const std::vector<int> rows =
        readsInputs && std::ssize(lineage.inputs) == to.fanIn
            ? lineage.inputs
            : rowsContinued(sourcesOf(previous.network.layers[old], from), sourcesOf(layer, to), layer.kind);
    const int units = std::min(from.units, to.units);
    for (int row = 0; row < to.fanIn; ++row) {
      if (rows[row] == Lineage::kNew || rows[row] >= from.fanIn) continue;
      for (int unit = 0; unit < units; ++unit) inherit(to.weightIndex(row, unit), from.weightIndex(rows[row], unit));
    }
    for (int unit = 0; unit < units; ++unit) inherit(to.biasIndex(unit), from.biasIndex(unit));
  }
  // Unchanged arrays keep their identity, on which caches and undo rely.
  next.weights = previous.weights;
  next.frozen = previous.frozen;
  if (!std::ranges::equal(weights, previous.weights)) next.weights = std::move(weights);
  if (!std::ranges::equal(frozen, previous.frozen)) next.frozen = frozenMaskOf(std::move(frozen));
}

FrozenMask frozenMaskOf(std::vector<std::uint8_t> flags) {
  if (std::ranges::count(flags, 0) == std::ssize(flags)) return {};
  return flags;
}

}  // namespace thetalab
