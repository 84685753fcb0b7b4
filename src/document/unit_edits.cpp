#include "document/unit_edits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "document/assignment.h"
#include "document/fitting.h"
#include "model/limits.h"

namespace thetalab {
namespace {

/// A hidden layer and the next one with parameters. Channels come last in every shape, so row r of the next layer's W
/// reads unit r mod units, whatever pooling lies between.
struct Junction {
  LayerLayout own;
  LayerLayout next;
  Activation activation;
  bool feedsOutput;
  bool canNegate;
};

bool hasHiddenUnits(const Architecture& network, int layer) {
  return layer >= 0 && layer + 1 < network.layerCount() && network.layers[layer].hasParameters();
}

Junction junctionAt(const Architecture& network, int layer) {
  require(hasHiddenUnits(network, layer), "Only the units of a hidden dense layer or convolution can change places.");
  bool isPooled = false;
  int next = layer + 1;
  for (; !network.layers[next].hasParameters(); ++next) isPooled |= network.layers[next].kind == LayerKind::Pool;
  const Activation activation = network.layers[layer].activation;
  // A maximum does not commute with a change of sign, and padding's zeros do not become ones.
  const bool isSymmetric = activation == Activation::Tanh || activation == Activation::Linear ||
                           (activation == Activation::Sigmoid && network.layers[next].padding == 0);
  const ParameterLayout layout = layoutOf(network);
  return {layout.layers[layer], layout.layers[next], activation, next + 1 == network.layerCount(),
          isSymmetric && !isPooled};
}

template <class T>
std::vector<T> permuted(std::span<const T> values, const Junction& junction, std::span<const int> order) {
  std::vector<T> out(values.begin(), values.end());
  if (values.empty()) return out;
  const LayerLayout& own = junction.own;
  const LayerLayout& next = junction.next;
  for (int row = 0; row <= own.fanIn; ++row) {  // the biases are the last row
    for (int unit = 0; unit < own.units; ++unit)
      out[own.weightIndex(row, unit)] = values[own.weightIndex(row, order[unit])];
  }
  for (int row = 0; row < next.fanIn; ++row) {
    const int unit = row % own.units;
    std::copy_n(&values[next.weightIndex(row - unit + order[unit], 0)], next.units, &out[next.weightIndex(row, 0)]);
  }
  return out;
}

void negateUnit(std::vector<double>& weights, const Junction& junction, int unit) {
  const LayerLayout& own = junction.own;
  const LayerLayout& next = junction.next;
  for (int row = 0; row <= own.fanIn; ++row) weights[own.weightIndex(row, unit)] *= -1;
  for (int row = unit; row < next.fanIn; row += own.units) {
    for (int to = 0; to < next.units; ++to) {
      double& weight = weights[next.weightIndex(row, to)];
      if (junction.activation == Activation::Sigmoid) weights[next.biasIndex(to)] += weight;
      weight = -weight;
    }
  }
}

/// For each unit its incoming weights and bias, and then its outgoing weights if the units they feed have a fixed
/// order.
std::vector<std::vector<double>> signatures(const Weights& weights, const Junction& junction) {
  std::vector<std::vector<double>> units(junction.own.units);
  for (int i = 0; i < junction.own.count(); ++i) units[i % units.size()].push_back(weights[junction.own.offset + i]);
  for (int row = 0; junction.feedsOutput && row < junction.next.fanIn; ++row) {
    const double* outgoing = &weights[junction.next.weightIndex(row, 0)];
    std::copy_n(outgoing, junction.next.units, std::back_inserter(units[row % units.size()]));
  }
  return units;
}

void matchLayer(Document& document, const Weights& reference, int layer) {
  const Junction junction = junctionAt(document.network, layer);
  const int count = junction.own.units;
  require(count <= limits::kMatchedUnits, "Units can be matched in layers of up to ", grouped(limits::kMatchedUnits),
          ".");
  const auto theirs = signatures(reference, junction);
  const auto ours = signatures(document.weights, junction);
  const auto agreement = [&](int place, int unit) {
    return std::inner_product(ours[unit].begin(), ours[unit].end(), theirs[place].begin(), 0.0);
  };
  // The squared lengths sum to the same under any order, so the least distance is the greatest agreement.
  std::vector<double> costs(count * count);
  for (int i = 0; i < count * count; ++i) {
    const double value = agreement(i / count, i % count);
    costs[i] = junction.canNegate ? -std::abs(value) : -value;
  }
  const std::vector<int> order = cheapestAssignment(costs, count);
  permuteUnits(document, layer, order);

  std::vector<double> weights = document.weights.copy();
  for (int place = 0; place < count; ++place) {
    if (junction.canNegate && agreement(place, order[place]) < 0) negateUnit(weights, junction, place);
  }
  document.weights = std::move(weights);
}

std::optional<int> firstOfLinearStack(const Architecture& network) {
  // From the output back, so that no product on the way is wider than the last.
  for (int i = network.layerCount() - 2; i >= 0; --i) {
    const Layer& layer = network.layers[i];
    const bool isLinear = layer.kind == LayerKind::Dense && layer.activation == Activation::Linear;
    if (isLinear && network.layers[i + 1].kind == LayerKind::Dense) return i;
  }
  return std::nullopt;
}

/// `values` with those of two neighbouring layers replaced.
template <class T>
std::vector<T> spliced(const SharedArray<T>& values, const Junction& pair, std::vector<T> merged) {
  merged.insert(merged.begin(), values.begin(), values.begin() + pair.own.offset);
  merged.insert(merged.end(), values.begin() + pair.next.offset + pair.next.count(), values.end());
  return merged;
}

void mergeIntoNext(Document& document, int layer) {
  const Junction pair = junctionAt(document.network, layer);
  document.network.layers.erase(document.network.layers.begin() + layer);
  std::vector<double> merged(layoutOf(document.network).layers[layer].count());
  const Weights& weights = document.weights;
  const int units = pair.next.units;
  std::copy_n(&weights[pair.next.biasIndex(0)], units, merged.end() - units);
  for (int row = 0; row <= pair.own.fanIn; ++row) {
    for (int via = 0; via < pair.own.units; ++via) {
      const double first = weights[pair.own.weightIndex(row, via)];
      for (int to = 0; to < units; ++to) merged[row * units + to] += first * weights[pair.next.weightIndex(via, to)];
    }
  }
  if (!document.frozen.empty()) {
    document.frozen = frozenMaskOf(spliced(document.frozen, pair, std::vector<std::uint8_t>(merged.size())));
  }
  document.weights = spliced(weights, pair, std::move(merged));
}

}  // namespace

void permuteUnits(Document& document, int layer, std::span<const int> order) {
  const Junction junction = junctionAt(document.network, layer);
  std::vector<int> sorted(order.begin(), order.end());
  std::ranges::sort(sorted);
  const bool isWhole = std::ssize(sorted) == junction.own.units && sorted.front() == 0 &&
                       sorted.back() == junction.own.units - 1 && std::ranges::adjacent_find(sorted) == sorted.end();
  require(isWhole, "The new order must name each of the layer's ", counted(junction.own.units, "unit"), " once.");
  document.weights = permuted(document.weights.span(), junction, order);
  document.frozen = frozenMaskOf(permuted(document.frozen.span(), junction, order));
}

void swapUnits(Document& document, int layer, int first, int second) {
  std::vector<int> order(junctionAt(document.network, layer).own.units);
  require(std::min(first, second) >= 0 && std::max(first, second) < std::ssize(order), "The layer has no such unit.");
  std::iota(order.begin(), order.end(), 0);
  std::swap(order[first], order[second]);
  permuteUnits(document, layer, order);
}

void matchUnits(Document& document, const Weights& reference) {
  require(reference.size() == document.weights.size(), "Units can be matched only between fits of the same network.");
  Document next = document;
  for (int layer = 0; layer < next.network.layerCount(); ++layer) {
    if (hasHiddenUnits(next.network, layer)) matchLayer(next, reference, layer);
  }
  validate(next);
  document = std::move(next);
}

bool hasLinearStack(const Architecture& network) { return firstOfLinearStack(network).has_value(); }

void collapseLinearLayers(Document& document) {
  require(hasLinearStack(document.network), "No linear layer feeds a dense one, so there is nothing to collapse.");
  Document next = document;
  while (const std::optional<int> layer = firstOfLinearStack(next.network)) mergeIntoNext(next, *layer);
  validate(next);
  document = std::move(next);
}

}  // namespace thetalab
