#include "document/edits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "data/truth_table.h"
#include "document/fitting.h"
#include "nn/starting_weights.h"

namespace thetalab {
namespace {

Lineage sameLayers(const Architecture& network) {
  Lineage lineage{std::vector<int>(network.layers.size())};
  std::iota(lineage.layers.begin(), lineage.layers.end(), 0);
  return lineage;
}

void replaceWith(Document& document, Document next, const Lineage& lineage) {
  matchTargets(next.data, next.network);
  inheritWeights(next, document, lineage);
  validate(next);
  document = std::move(next);
}

/// Where each input of `after` was among those of `before`.
std::vector<int> featuresContinued(const PointSet& before, const PointSet& after) {
  std::vector<int> inputs;
  for (int feature = 0, old = 0; feature < kFeatureCount; ++feature) {
    if (after.features[feature]) inputs.push_back(before.features[feature] ? old : Lineage::kNew);
    if (before.features[feature]) ++old;
  }
  return inputs;
}

}  // namespace

void redrawWeights(Document& document) {
  std::vector<double> weights = drawWeights(document.network, document.training.start, document.seed).copy();
  for (std::size_t i = 0; i < document.frozen.size(); ++i) {
    if (document.frozen[i] != 0) weights[i] = document.weights[i];
  }
  document.weights = std::move(weights);
}

void reshapeNetwork(Document& document, const Architecture& network) {
  require(network.layerCount() == document.network.layerCount(), "Reshaping cannot add or remove a layer.");
  Document next = document;
  next.network = network;
  replaceWith(document, std::move(next), sameLayers(network));
}

void insertLayer(Document& document, int index, const Layer& layer) {
  require(index >= 0 && index < document.network.layerCount(), "A hidden layer must come before the output.");
  Document next = document;
  Lineage lineage = sameLayers(document.network);
  next.network.layers.insert(next.network.layers.begin() + index, layer);
  lineage.layers.insert(lineage.layers.begin() + index, Lineage::kNew);
  if (layer.hasWindow() && !next.network.input.isImage()) next.network.input = outlineOf(next.data).input;
  replaceWith(document, std::move(next), lineage);
}

void removeLayer(Document& document, int index) {
  require(index >= 0 && index + 1 < document.network.layerCount(), "Only a hidden layer can be removed.");
  Document next = document;
  Lineage lineage = sameLayers(document.network);
  next.network.layers.erase(next.network.layers.begin() + index);
  lineage.layers.erase(lineage.layers.begin() + index);
  replaceWith(document, std::move(next), lineage);
}

void replaceData(Document& document, DataSpec data) {
  validate(data);
  Document next = document;
  next.data = std::move(data);
  const auto* oldPoints = std::get_if<PointSet>(&document.data);
  auto* newPoints = std::get_if<PointSet>(&next.data);
  matchTargets(next.data, document.network);
  next.network = fittedNetwork(document.network, outlineOf(document.data), outlineOf(next.data));
  Lineage lineage = sameLayers(next.network);
  const bool sameInputs = next.network.input.size() == document.network.input.size();
  const bool bothPoints = oldPoints != nullptr && newPoints != nullptr;
  const bool related = sameInputs || bothPoints || (isTruthTable(document.data) && isTruthTable(next.data));
  if (bothPoints) lineage.inputs = featuresContinued(*oldPoints, *newPoints);
  if (!related || next.network.layerCount() != document.network.layerCount()) {
    std::ranges::fill(lineage.layers, Lineage::kNew);
  }
  replaceWith(document, std::move(next), lineage);
}

void setWeight(Document& document, int index, double value) {
  require(index >= 0 && index < std::ssize(document.weights), "The network has no such weight.");
  validateWeight(value);
  std::vector<double> weights = document.weights.copy();
  weights[index] = value;
  document.weights = std::move(weights);
}

void setFrozen(Document& document, int first, int count, bool frozen) {
  require(first >= 0 && count >= 0 && count <= std::ssize(document.weights) - first,
          "The network has no such weights.");
  std::vector<std::uint8_t> flags = document.frozen.copy();
  flags.resize(document.weights.size());
  std::fill_n(flags.begin() + first, count, frozen ? 1 : 0);
  document.frozen = frozenMaskOf(std::move(flags));
}

Document withRoundedWeights(const Document& document, int bits) {
  require(bits >= 2 && bits <= 24, "Weights can be rounded to between 2 and 24 bits.");
  std::vector<double> weights = document.weights.copy();
  for (double& weight : weights) {
    int exponent = 0;
    const double fraction = std::frexp(weight, &exponent);
    weight = static_cast<float>(std::ldexp(std::round(std::ldexp(fraction, bits)), exponent - bits));
  }
  Document out = document;
  out.weights = std::move(weights);
  validate(out);
  return out;
}

}  // namespace thetalab
