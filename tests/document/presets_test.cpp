// Each preset does what its line says. Those that need the digits' download are in tests/browser/presets.test.js.
#include "data/stroke_raster.h"
#include "document/documents.h"
#include "document/edits.h"
#include "document/training.h"
#include "document/unit_edits.h"
#include "nn/predictor.h"
#include "nn/trace.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

Trace traceOf(const Document& document) {
  const Split rows = buildDataset(document.data).train;
  return traceOf(document.network, document.weights, rows, document.training, rows.rows());
}

void checkOutputs(const Document& document, const std::vector<double>& expected, double tolerance) {
  const SharedArray<double> outputs = traceOf(document).layers.back().a.doubles();
  REQUIRE(outputs.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) CHECK_NEAR(outputs[i], expected[i], tolerance);
}

Evaluation scoresAfterTraining(std::string_view id) { return scoresOf(trained(openPreset(id))); }

}  // namespace

TEST_CASE("the wired gates compute their tables") {
  const auto g = [](double z) { return 1 / (1 + std::exp(-z)); };
  checkOutputs(openPreset("and"), {g(-30), g(-10), g(-10), g(10)}, 1e-15);
  checkOutputs(openPreset("or"), {g(-10), g(10), g(10), g(30)}, 1e-15);
  checkOutputs(openPreset("nor"), {g(10), g(-10), g(-10), g(-30)}, 1e-15);
  checkOutputs(openPreset("not"), {g(10), g(-10)}, 1e-15);
  checkOutputs(openPreset("xnor"), {0.999955, 0.000045, 0.000045, 0.999955}, 5e-7);
  checkOutputs(openPreset("xor"), {0.000045, 0.999954, 0.999954, 0}, 5e-7);
  checkOutputs(openPreset("xnor-from-xor"), {0.999955, 0.000046, 0.000046, 1}, 5e-7);
  checkOutputs(openPreset("half-adder"), {0, 0, 1, 0, 1, 0, 0, 1}, 1e-4);
  checkOutputs(openPreset("parity"), {0, 1, 1, 0, 1, 0, 0, 1}, 1e-4);
  for (const Preset& preset : presets()) {
    if (preset.group == presets()[0].group) CHECK(scoresOf(openPreset(preset.id)).train.accuracy == 1);
  }
}

TEST_CASE("the learning presets learn") {
  const Weights learnt = trained(openPreset("learn-and")).weights;
  CHECK_NEAR(learnt[0], 5.483388560616701, 1e-9);
  CHECK_NEAR(learnt[2], -8.316815762379743, 1e-9);
  for (const char* id : {"learn-xor", "learn-parity", "backprop-homework"}) {
    CAPTURE(id);
    CHECK(scoresOf(openPreset(id)).train.loss > 0.5);
    CHECK(scoresAfterTraining(id).train.loss < 0.02);
  }
}

TEST_CASE("the gradient check's case is the course's") {
  const Document document = openPreset("gradient-check");
  CHECK_NEAR(scoresOf(document).train.loss, 2.100950569902465, 1e-14);
  CHECK_NEAR(scoresOf(document).cost, 2.146359815024358, 1e-14);
  CHECK_NEAR(traceOf(document).lossGradient[layoutOf(document.network).layers[0].biasIndex(0)], -0.009278252357988553,
             1e-15);
}

TEST_CASE("the point presets fit their test points") {
  for (const char* id :
       {"two-clusters", "circle", "circle-features", "quadrants", "spiral", "three-classes", "rings", "pinwheel"}) {
    CAPTURE(id);
    CHECK(*scoresAfterTraining(id).test->accuracy > 0.9);
  }
  CHECK(scoresAfterTraining("regression-plane").test->loss < 1e-6);
  CHECK(scoresAfterTraining("regression-cones").test->loss < 0.005);
  CHECK(buildDataset(openPreset("paint").data).train.rows() == 0);
}

TEST_CASE("the image presets have the counts that they quote") {
  const auto firstLayer = [](const char* id) { return layoutOf(openPreset(id).network).layers[0].count(); };
  CHECK(firstLayer("image-dense") == 750'100);
  CHECK(firstLayer("image-conv") == 448);
  CHECK(openPreset("course-digits").weights.size() == 10'285);
  CHECK(openPreset("one-vs-all").weights.size() == 4'010);
}

TEST_CASE("the failures fail for their reasons") {
  checkOutputs(trained(openPreset("one-unit-xnor")), {0.5, 0.5, 0.5, 0.5}, 1e-6);

  const Matrix twins = traceOf(trained(openPreset("zero-start"))).layers[0].a;
  CHECK(twins.at(0, 0) != 0.5);
  CHECK(std::ranges::count(twins.row(0), twins.at(0, 0)) == 4);

  CHECK(hasLinearStack(openPreset("linear-stack").network));
  CHECK(*scoresAfterTraining("linear-stack").train.accuracy < 0.7);

  const Document dead = openPreset("dead-relus");
  CHECK(std::ranges::max(traceOf(dead).layers[0].z.doubles()) < 0);
  CHECK(trained(dead).weights.slice(0, 9).copy() == dead.weights.slice(0, 9).copy());

  CHECK(scoresAfterTraining("saturation").train.loss > 0.95 * scoresOf(openPreset("saturation")).train.loss);
  CHECK(runOf(openPreset("diverging-rate")).stopped == engine::Stop::Diverged);

  Document unlucky = merged(openPreset("unlucky-seed"), R"({"training":{"stop":{"epochs":10000}}})");
  CHECK(scoresOf(trained(unlucky)).train.loss > 0.3);
  ++unlucky.seed;
  redrawWeights(unlucky);
  CHECK(scoresOf(trained(unlucky)).train.loss < 0.02);
}

TEST_CASE("the digit reader reads digits wherever they are drawn") {
  const Document reader = openPreset("digit-reader");
  Predictor predictor(reader.network, reader.weights, Precision::Single);
  const auto read = [&](const Strokes& strokes) {
    return classOf(Task::Classes, predictor.predict(Matrix(1, 784, rasterise(strokes, reader.network.input))).row(0));
  };
  CHECK(read({{{0.05F, 0.05F}, {0.15F, 0.05F}, {0.09F, 0.2F}}}) == 7);
  CHECK(read({{{0.3F, 0.2F}, {0.7F, 0.2F}, {0.5F, 0.9F}}, {{0.4F, 0.55F}, {0.8F, 0.55F}}}) == 7);
  CHECK(read({{{0.3F, 0.4F}, {0.5F, 0.1F}, {0.5F, 0.9F}}, {{0.3F, 0.9F}, {0.7F, 0.9F}}}) == 1);
  CHECK(read({{{0.9F, 0.9F}, {0.9F, 0.6F}, {0.75F, 0.8F}, {0.96F, 0.8F}}}) == 4);
}
