#include "document/unit_edits.h"

#include <numeric>

#include "document/assignment.h"
#include "document/documents.h"
#include "document/edits.h"
#include "nn/predictor.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

/// A random network of these hidden layers on 6 × 6 × 2 images.
Document imageNetwork(const std::string& layers) {
  const Json data = {{"x", {std::vector<double>(72)}}, {"y", {{0.5, 2}}}, {"image", {6, 6, 2}}};
  return scrambled(
      opened(concat(R"({"data":)", data.dump(), R"(,"training":{"precision":"double"},"network":{"layers":[)",
                    replaced(layers, "$", R"("activation":)"), "]}}")));
}

void checkSameOutputs(const Document& a, const Document& b) {
  Rng rng(3);
  std::vector<double> inputs(5 * a.network.input.size());
  for (double& input : inputs) input = rng.uniform(-0.3, 0.3);
  const Matrix x(5, a.network.input.size(), std::move(inputs));
  const auto first = Predictor(a.network, a.weights, Precision::Double).predict(x).doubles();
  const auto second = Predictor(b.network, b.weights, Precision::Double).predict(x).doubles();
  for (std::size_t i = 0; i < first.size(); ++i) CHECK_NEAR(first[i], second[i], 1e-10);
}

const std::string kStacks[] = {
    R"({"dense":4,$"sigmoid"},{"dropout":0.5},{"dense":4,$"tanh"},{"dense":4,$"relu"})",
    R"({"conv":4,"size":3,$"tanh"},{"pool":2},{"conv":4,"size":2,"padding":1,$"sigmoid"})",
    R"({"conv":4,"size":3,$"sigmoid"},{"conv":4,"size":3,"padding":1,$"sigmoid"},{"conv":4,"size":2,$"linear"})"};

}  // namespace

TEST_CASE("the assignment is as cheap as the best of all orders") {
  Rng rng(1);
  for (int size = 1; size <= 6; ++size) {
    for (int trial = 0; trial < 10; ++trial) {
      std::vector<double> costs(size * size);
      for (double& cost : costs) cost = rng.below(9) - 4;
      const auto total = [&](const std::vector<int>& order) {
        double sum = 0;
        for (int row = 0; row < size; ++row) sum += costs[row * size + order[row]];
        return sum;
      };
      std::vector<int> order(size);
      std::iota(order.begin(), order.end(), 0);
      double best = total(order);
      while (std::ranges::next_permutation(order).found) best = std::min(best, total(order));
      CHECK(total(cheapestAssignment(costs, size)) == best);
      CHECK(std::ranges::is_permutation(cheapestAssignment(costs, size), order));
    }
  }
}

TEST_CASE("swapping units moves their weights and what is frozen") {
  Document gate = openPreset("xor");
  setFrozen(gate, 4, 1, true);
  swapUnits(gate, 0, 0, 1);
  CHECK(gate.weights.copy() == std::vector<double>{20, 20, 20, 20, -30, -10, -40, 20, -10});
  CHECK(gate.frozen[5] == 1);
  CHECK_REFUSED(swapUnits(gate, 1, 0, 0), "hidden");
  CHECK_REFUSED(permuteUnits(gate, 0, std::vector{1, 1}), "each of the layer's 2 units once");
}

TEST_CASE("permuting changes no output, and matching undoes it") {
  for (const std::string& layers : kStacks) {
    const Document original = imageNetwork(layers);
    Document shuffled = original;
    for (int layer = 0; layer + 1 < original.network.layerCount(); ++layer) {
      if (original.network.layers[layer].hasParameters()) permuteUnits(shuffled, layer, std::vector{2, 0, 3, 1});
    }
    CHECK(shuffled.weights.copy() != original.weights.copy());
    checkSameOutputs(shuffled, original);
    matchUnits(shuffled, original.weights);
    CHECK(shuffled.weights.copy() == original.weights.copy());
  }
}

TEST_CASE("matching to an unrelated fit changes no output") {
  for (const std::string& layers : kStacks) {
    const Document original = imageNetwork(layers);
    Document other = original;
    redrawWeights(other);
    Document matched = original;
    matchUnits(matched, other.weights);
    checkSameOutputs(matched, original);
  }
}

TEST_CASE("the two XNORs are one network up to order and sign") {
  // NOR is the negation of OR, so (OR, AND) matches (AND, NOR) crosswise.
  Document other = openPreset("xnor-from-xor");
  matchUnits(other, openPreset("xnor").weights);
  CHECK(other.weights.copy() == std::vector<double>{20, -20, 20, -20, -30, 10, 40, 20, -10});
}

TEST_CASE("linear layers collapse into one") {
  const Document stack = imageNetwork(R"({"dense":3,$"tanh"},{"dense":5,$"linear"},{"dense":4,$"linear"})");
  Document collapsed = stack;
  setFrozen(collapsed, 0, static_cast<int>(stack.weights.size()), true);
  collapseLinearLayers(collapsed);
  CHECK(describe(collapsed.network) == "72-3-2");
  CHECK(std::ranges::count(collapsed.frozen, 1) == 73 * 3);
  checkSameOutputs(collapsed, stack);
  CHECK_REFUSED(collapseLinearLayers(collapsed), "nothing to collapse");
}
