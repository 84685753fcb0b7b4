#include "document/setup.h"

#include <algorithm>
#include <limits>

#include "base/error.h"
#include "base/packet_writer.h"
#include "document/data_json.h"
#include "document/edits.h"
#include "document/fitting.h"
#include "model/model_json.h"

namespace thetalab {
namespace {

/// For each layer with parameters: true, false, or {W, b} with 1 for a frozen weight.
Json frozenToJson(const Document& document, PacketWriter& out) {
  Json layers = Json::array();
  for (const LayerLayout& layer : layoutOf(document.network).layers) {
    if (layer.count() == 0) continue;
    const FrozenMask flags = document.frozen.slice(layer.offset, layer.count());
    const auto thawed = std::ranges::count(flags, 0);
    if (thawed == 0 || thawed == layer.count()) {
      layers.push_back(thawed == 0);
      continue;
    }
    const auto* biases = flags.begin() + layer.weightCount();
    layers.push_back({{"W", out.add(Matrix(layer.fanIn, layer.units, std::vector<float>(flags.begin(), biases)))},
                      {"b", std::vector<int>(biases, flags.end())}});
  }
  return layers;
}

FrozenMask readFrozen(const Field& field, ParameterLayout layout) {
  const std::vector<Field> entries = field.items();
  if (entries.empty()) return {};
  std::erase_if(layout.layers, [](const LayerLayout& layer) { return layer.count() == 0; });
  if (entries.size() != layout.layers.size()) {
    field.reject(concat("needs an entry for each of the ", layout.layers.size(), " layers with parameters, or none."));
  }
  std::vector<std::uint8_t> flags;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const LayerLayout& layer = layout.layers[i];
    if (!entries[i].isObject()) {
      flags.insert(flags.end(), layer.count(), entries[i].boolean() ? 1 : 0);
      continue;
    }
    entries[i].allowOnly({"W", "b"});
    const Matrix matrix = entries[i]["W"].matrix();
    const SharedArray<double> biases = entries[i]["b"].numbers();
    if (matrix.rows() != layer.fanIn || matrix.columns() != layer.units || biases.size() != layer.units) {
      entries[i].reject(concat("needs a W of ", layer.fanIn, " × ", layer.units, " and a b of ", layer.units, "."));
    }
    for (const auto& part : {matrix.doubles(), biases}) {
      for (const double flag : part) flags.push_back(flag != 0 ? 1 : 0);
    }
  }
  return frozenMaskOf(std::move(flags));
}

void readTextIfGiven(const Field& field, std::string& text) {
  if (field) text = field.text();
}

/// Everything that does not depend on the network's shape.
void mergeSettings(Document& document, const Field& part) {
  part.allowOnly(
      {"title", "note", "data", "network", "training", "seed", "weights", "frozen", "restrictions", "exercise"});
  readTextIfGiven(part["title"], document.title);
  readTextIfGiven(part["note"], document.note);
  document.training = readTrainingSettings(part["training"], document.training);
  if (part["seed"]) document.seed = part["seed"].count(0, std::numeric_limits<std::uint32_t>::max());
  if (const Field restrictions = part["restrictions"]) {
    restrictions.allowOnly({"hidden", "locked"});
    if (restrictions["hidden"]) document.restrictions.hidden = restrictions["hidden"].texts();
    if (restrictions["locked"]) document.restrictions.locked = restrictions["locked"].texts();
  }
  if (const Field given = part["exercise"]) {
    given.allowOnly({"prompt", "goal", "student"});
    Exercise exercise = document.exercise.value_or(Exercise());
    readTextIfGiven(given["prompt"], exercise.prompt);
    readTextIfGiven(given["student"], exercise.student);
    if (const Field goal = given["goal"]) exercise.goal = goal.isText() ? goal.text() : goal.packet().text();
    document.exercise = exercise;
  } else if (std::ranges::contains(part.keys(), "exercise")) {  // null takes it away
    document.exercise.reset();
  }
}

Document finished(Document document, const Field& part) {
  const ParameterLayout layout = layoutOf(document.network);
  matchTargets(document.data, document.network);
  // A network that does not suit its data is the likelier cause of misshapen weights, so it is reported first.
  validate(document);
  if (part["weights"]) document.weights = readLayerWeights(part["weights"], layout);
  if (part["frozen"]) document.frozen = readFrozen(part["frozen"], layout);
  validate(document);
  return document;
}

/// Pairs the layers that have parameters, the output with the output and the rest in order, where their shapes agree.
Lineage layersThatStillFit(const Architecture& before, const Architecture& after) {
  const ParameterLayout from = layoutOf(before);
  const ParameterLayout to = layoutOf(after);
  Lineage lineage{std::vector<int>(after.layers.size(), Lineage::kNew)};
  const auto pair = [&](int old, int now) {
    if (from.layers[old].fanIn == to.layers[now].fanIn && from.layers[old].units == to.layers[now].units) {
      lineage.layers[now] = old;
    }
  };
  for (int old = 0, now = 0; old + 1 < before.layerCount() && now + 1 < after.layerCount();) {
    if (!before.layers[old].hasParameters()) {
      ++old;
    } else if (!after.layers[now].hasParameters()) {
      ++now;
    } else {
      pair(old++, now++);
    }
  }
  pair(before.layerCount() - 1, after.layerCount() - 1);
  return lineage;
}

/// Whether given rows can take the place of the data with no change to the network.
bool suitsAsItIs(const Architecture& network, const DataSpec& data) {
  const DataOutline outline = outlineOf(data);
  if (!std::holds_alternative<GivenRows>(data) || outline.outputs != network.output().units) return false;
  if (outline.input.isImage() ? outline.input != network.input : outline.input.size() != network.input.size())
    return false;
  const Activation activation = network.output().activation;
  if (activation == Activation::Softmax) return outline.task == Task::Classes;
  if (activation != Activation::Sigmoid && activation != Activation::Tanh) return true;
  return targetsLieWithin(data, activation == Activation::Tanh ? -1 : 0, 1);
}

}  // namespace

Json unweightedSetupOf(const Document& document, PacketWriter& out) {
  const auto& [hidden, locked] = document.restrictions;
  Json setup = {{"title", document.title},
                {"note", document.note},
                {"data", toJson(document.data, out)},
                {"network", toJson(document.network)},
                {"training", toJson(document.training)},
                {"seed", document.seed},
                {"frozen", document.frozen.empty() ? Json::array() : frozenToJson(document, out)},
                {"restrictions", {{"hidden", hidden}, {"locked", locked}}},
                {"exercise", nullptr}};
  if (const auto& exercise = document.exercise) {
    setup["exercise"] = {{"prompt", exercise->prompt}, {"goal", exercise->goal}, {"student", exercise->student}};
  }
  return setup;
}

Packet setupOf(const Document& document) {
  PacketWriter out;
  Json setup = unweightedSetupOf(document, out);
  setup["weights"] = layersToJson(document.weights, layoutOf(document.network), out);
  return out.finish(std::move(setup));
}

Document readSetup(const Field& setup) {
  Document document;
  mergeSettings(document, setup);
  if (!setup["data"]) setup["data"].reject("is missing. Give {x, y} or {builtin}.");
  document.data = readData(setup["data"]);
  document.network = simplestNetwork(outlineOf(document.data));
  if (setup["network"]) document.network = readArchitecture(setup["network"], document.network);
  redrawWeights(document);
  return finished(std::move(document), setup);
}

Document mergeSetup(const Document& document, const Field& part) {
  Document next = document;
  mergeSettings(next, part);
  if (part["data"]) {
    DataSpec data = readData(part["data"], document.data);
    if (suitsAsItIs(document.network, data)) {
      next.data = std::move(data);
    } else if (part["network"]) {
      matchTargets(data, document.network);
      next.network = fittedNetwork(document.network, outlineOf(document.data), outlineOf(data));
      next.data = std::move(data);
    } else {
      replaceData(next, std::move(data));
    }
  }
  if (part["network"]) {
    next.network = readArchitecture(part["network"], next.network);
    inheritWeights(next, document, layersThatStillFit(document.network, next.network));
  }
  return finished(std::move(next), part);
}

}  // namespace thetalab
