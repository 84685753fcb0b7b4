#include "document/edits.h"

#include "data/truth_table.h"
#include "document/documents.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

double weightAt(const Document& document, const ParameterPlace& place) {
  return document.weights[layoutOf(document.network).indexOf(place)];
}

Document resized(Document document, int layer, int units) {
  Architecture network = document.network;
  network.layers[layer].units = units;
  reshapeNetwork(document, network);
  return document;
}

}  // namespace

TEST_CASE("widening a layer and narrowing it again loses nothing") {
  Document gate = openPreset("xnor");
  setFrozen(gate, 8, 1, true);
  const Document wide = resized(gate, 0, 5);
  CHECK(weightAt(wide, {0, 1, 1}) == -20);
  CHECK(std::abs(weightAt(wide, {0, 4, 1})) < 1);
  CHECK(wide.frozen[20] == 1);
  CHECK(same(resized(wide, 0, 2), gate));
}

TEST_CASE("a filter's weights follow it into the dense layer") {
  const Document before = scrambled(openPreset("image-conv"));
  const Document after = resized(before, 0, 17);
  CHECK(weightAt(after, {2, 0, 5 * 17 + 3}) == weightAt(before, {2, 0, 5 * 16 + 3}));
}

TEST_CASE("layers come and go, and an impossible edit changes nothing") {
  const Document gate = openPreset("xnor");
  Document edited = gate;
  insertLayer(edited, 1, Layer::dense(3, Activation::Relu));
  CHECK(describe(edited.network) == "2-2-3-1");
  removeLayer(edited, 1);
  CHECK(same(edited, gate));

  const Document before = edited;
  CHECK_REFUSED(insertLayer(edited, 0, Layer::pool(2)), "not an image");
  CHECK_REFUSED(removeLayer(edited, 1), "Only a hidden layer");
  CHECK_REFUSED(setWeight(edited, 0, NAN), "A weight must be");
  CHECK_REFUSED(resized(edited, 1, 2), "2 outputs");
  CHECK(edited == before);
}

TEST_CASE("new data keep the weights that still mean the same") {
  Document gate = openPreset("and");
  const Weights wired = gate.weights;
  replaceData(gate, truthTableOf("a or b", 2));
  CHECK(gate.weights == wired);
  replaceData(gate, truthTableOf("a, b, c", 3));
  CHECK(describe(gate.network) == "3-3");
  CHECK(weightAt(gate, {0, 0, 1}) == 20);

  const Document circle = openPreset("circle");
  const Document withoutX = merged(circle, R"({"data":{"features":["y","sinX"]}})");
  CHECK(weightAt(withoutX, {0, 2, 0}) == weightAt(circle, {0, 2, 1}));
}

TEST_CASE("the output follows the task, and two classes of points follow the output") {
  const Document circle = openPreset("circle");
  const auto outputFor = [&](const char* part) { return merged(circle, part).network.output(); };
  CHECK(outputFor(R"({"data":{"builtin":"reg-plane"}})") == Layer::dense(1, Activation::Linear));
  CHECK(outputFor(R"({"data":{"builtin":"blobs","classes":4}})") == Layer::dense(4, Activation::Softmax));
  CHECK(merged(openPreset("pinwheel"), R"({"data":{"classes":2}})").network.output() == circle.network.output());

  Document logistic = circle;
  reshapeNetwork(logistic, {circle.network.input, {circle.network.layers[0], Layer::dense(1, Activation::Sigmoid)}});
  CHECK(std::ranges::min(buildDataset(circle.data).train.y.doubles()) == -1);
  CHECK(std::ranges::min(buildDataset(logistic.data).train.y.doubles()) == 0);
}

TEST_CASE("rounding keeps the leading bits") {
  Document gate = openPreset("and");
  gate.weights = std::vector{0.1, -1000.0, 0.0};
  CHECK(withRoundedWeights(gate, 4).weights.copy() == std::vector{13.0 / 128, -1024.0, 0.0});
}
