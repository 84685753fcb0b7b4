#include "document/documents.h"
#include "nn/starting_weights.h"

using namespace thetalab;
using namespace thetalab::testing;

TEST_CASE("a setup restores everything") {
  for (const Document& document : elaborateDocuments()) {
    const Packet setup = setupOf(document);
    CHECK(same(readSetup(Field(setup)), document));
    CHECK(same(mergeSetup(openPreset("xor"), Field(setup)), document));
  }
  const Document table = elaborateDocuments()[0];
  CHECK(table.weights.copy() == std::vector{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.0, 1e15, -1e-15, 3.0});
  CHECK(table.frozen.copy() == std::vector<std::uint8_t>{1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1});
  CHECK(table.exercise == Exercise{"Reach 90%", R"({"accuracy":0.9})", "Ada"});
  CHECK(inputName(table.data, 2) == "Dream (island)");
  CHECK(outputName(table.data, 0) == "m");
}

TEST_CASE("what a setup leaves out follows from its data and seed") {
  const Document document = opened(R"({"data":{"builtin":"mnist"},"seed":5})");
  CHECK(document.network == Architecture{{28, 28, 1}, {Layer::dense(10, Activation::Softmax)}});
  CHECK(document.weights.copy() == drawWeights(document.network, {}, 5).copy());
  CHECK(opened(R"({"data":{"x":[1,2,3],"y":[2,4,6]}})").network.output().activation == Activation::Linear);
}

TEST_CASE("a network that does not fit its data is refused with both sizes") {
  CHECK_REFUSED(opened(R"({"data":{"builtin":"course-digits"},"network":{"input":[784]}})"),
                "takes 784 inputs, but the data have 20 × 20 × 1 = 400");
  CHECK_REFUSED(opened(R"({"data":{"x":[[1]],"y":[[1]]},"network":{"output":{"units":3}}})"),
                "3 outputs, but the data have 1 target");
  CHECK_REFUSED(opened(R"({"data":{"x":[[1],[2]],"y":[[1]]}})"), "2 rows of inputs (x) but 1");
  CHECK_REFUSED(
      opened(R"({"data":{"x":[1],"y":[7]},"network":{"output":{"activation":"sigmoid","loss":"cross-entropy"}}})"),
      "targets from 0 to 1");
  CHECK_REFUSED(opened(R"({"data":{"builtin":"moons"}})"), "Choose from course-digits, mnist, circle");
  CHECK_REFUSED(opened(R"({"network":{"input":[2]}})"), "data is missing");
  CHECK_REFUSED(merged(openPreset("and"), R"({"wieghts":[]})"), "no field \"wieghts\"");
  CHECK_REFUSED(merged(openPreset("and"), R"({"weights":[{"W":[[1e16],[0]],"b":[0]}]})"), "A weight must be");
  CHECK(opened(R"({"data":{"x":[[1,2,3,4]],"y":[[1]]},"network":{"input":[2,2,1],"layers":[{"pool":2}]}})")
            .weights.size() == 2);
  CHECK(opened(R"({"data":{"builtin":"course-digits"},"network":{"input":[400]}})").weights.size() == 4010);
}

TEST_CASE("merging keeps the weights that still fit") {
  const Document gate = openPreset("xnor");
  for (const char* part : {R"({"seed":9})", R"({"training":{"lambda":1,"start":{"scheme":"zeros"}}})",
                           R"({"network":{"layers":[{"dense":2,"activation":"tanh"},{"dropout":0.5}]}})",
                           R"({"data":{"y":[[0.2],[0.4],[0.6],[0.8]]}})"}) {
    CAPTURE(part);
    CHECK(merged(gate, part).weights == gate.weights);
    CHECK(merged(gate, part).network.output() == gate.network.output());
  }
  const Document wider = merged(gate, R"({"network":{"layers":[{"dense":5,"activation":"tanh"}]}})");
  CHECK(wider.weights.copy() == drawWeights(wider.network, {}, gate.seed).copy());
}

TEST_CASE("merging data alone refits the network") {
  const Document digits = merged(openPreset("xnor"), R"({"data":{"builtin":"course-digits"}})");
  CHECK(describe(digits.network) == "400-2-10");
  const Document line = merged(openPreset("mnist-cnn"), R"({"data":{"x":[[1],[2]],"y":[[3],[5]]}})");
  CHECK(line.network.layers.front().kind == LayerKind::Dense);
  CHECK(line.network.output() == Layer::dense(1, Activation::Linear));
  const Document noisy = merged(openPreset("spiral"), R"({"data":{"noise":30}})");
  CHECK(std::get<PointSet>(noisy.data).pattern == PointPattern::Spiral);
  CHECK(std::get<PointSet>(noisy.data).noise == 30);
}

TEST_CASE("every preset opens, and has a line of explanation") {
  for (const Preset& preset : presets()) {
    CAPTURE(preset.id);
    const Document document = openPreset(preset.id);
    CHECK(document.title == preset.title);
    CHECK(document.note.empty());
    CHECK(preset.summary.ends_with('.'));
    CHECK(std::ranges::count(presets(), preset.id, &Preset::id) == 1);
  }
  CHECK_REFUSED(openPreset("nand-gate"), "no preset called \"nand-gate\"");
}
