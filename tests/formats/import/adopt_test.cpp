#include "formats/import/adopt/adopt.h"

#include "document/codec.h"
#include "document/presets.h"
#include "formats/export/writers.h"
#include "formats/import/samples.h"
#include "nn/evaluation.h"

using namespace thetalab;
using namespace thetalab::importing;
using namespace thetalab::importing::samples;

namespace {

constexpr int kRows = 40;

/// As the course stores its digits: column by column, with the label 10 for zero.
OfferedData courseDigits() {
  Numbers labels(kRows);
  for (int row = 0; row < kRows; ++row) labels[row] = row % 10 == 0 ? 10 : row % 10;
  return dataOf(
      opened({npy("X", concat(kRows, ", 400"), strokes(kRows, true)), npy("y", concat(kRows, ", 1"), labels)}));
}

/// Output k looks at one pixel of the stroke of the digit k, or in the course's order of the digit k + 1.
OfferedWeights strokeReader(bool inCourseOrder) {
  Numbers theta(10 * 401);
  for (int unit = 0; unit < 10; ++unit) {
    const int x = 5 + (inCourseOrder ? (unit + 1) % 10 : unit);
    theta[unit * 401 + 1 + (inCourseOrder ? 20 * x + 2 : 20 * 2 + x)] = 1;
  }
  return *opened({npy("Theta1", "10, 401", theta)}).weights();
}

double accuracyOf(const Document& document) {
  return *evaluate(document.network, document.weights, buildDataset(document.data), document.training).train.accuracy;
}

}  // namespace

TEST_CASE("the course's digits stand upright, and output i is the digit i") {
  const OfferedData data = courseDigits();
  CHECK(data.isCourseDigits);
  CHECK_EQ(data.rows.train.rows(), kRows);
  CHECK_EQ(data.rows.train.x.at(3, 20 * 2 + 8), 1);
  CHECK_EQ(data.rows.train.y.at(0, 0), 1);
  CHECK_EQ(data.rows.train.y.at(3, 3), 1);
}

TEST_CASE("the course's weights and digits agree in either order") {
  const Document start = openPreset("xor");
  const Document dataFirst = adoptData(start, courseDigits(), "digits").document;
  CHECK_EQ(describe(dataFirst.network), "400-25-10");
  CHECK_EQ(accuracyOf(adoptWeights(dataFirst, strokeReader(true), nullptr).document), 1);

  const Document weightsFirst = adoptWeights(start, strokeReader(true), nullptr).document;
  CHECK(std::holds_alternative<DigitSet>(weightsFirst.data));
  CHECK_EQ(accuracyOf(adoptData(weightsFirst, courseDigits(), "digits").document), 1);
}

TEST_CASE("weights in the lab's own order are recognised by trying them") {
  const OfferedData data = courseDigits();
  const Document document = adoptData(openPreset("xor"), data, "digits").document;
  CHECK_EQ(accuracyOf(adoptWeights(document, strokeReader(false), &data.rows.train).document), 1);
}

TEST_CASE("weights reshape the network, keep the settings, and must fit the data") {
  Document document = openPreset("and");
  document.training.lambda = 3;
  const Importer xnor =
      opened({npy("Theta1", "2, 3", {-30, 20, 20, 10, -20, -20}), npy("Theta2", "1, 3", {-10, 20, 20})});
  const Document adopted = adoptWeights(document, *xnor.weights(), nullptr).document;
  CHECK_EQ(describe(adopted.network), "2-2-1");
  CHECK_EQ(adopted.weights.copy(), Numbers{20, -20, 20, -20, -30, 10, 20, 20, -10});
  CHECK_EQ(adopted.training.lambda, 3);
  CHECK_REFUSED(adoptWeights(openPreset("not"), *xnor.weights(), nullptr), "take 2 inputs and give 1 output");
}

TEST_CASE("a table gets a network that suits its task") {
  const auto networkFor = [](std::string_view text) {
    const Packet packet = pack(opened(text).offer());
    const auto data = std::get<OfferedData>(unpackOffer(Field(packet)).content);
    const Document document = adoptData(openPreset("xor"), data, "table").document;
    validate(document);
    CHECK_EQ(outputName(document.data, 0).empty(), false);
    return document.network;
  };
  CHECK_EQ(networkFor("x,k\n1,a\n2,b\n3,c\n4,a\n5,b\n6,c\n").output(), Layer::dense(3, Activation::Softmax));
  CHECK_EQ(networkFor("x,k\n1,a\n2,b\n3,a\n").output(), Layer::dense(1, Activation::Sigmoid));
  CHECK_EQ(networkFor("x,y\n1,2.5\n2,4.5\n").output(), Layer::dense(1, Activation::Linear));
}

TEST_CASE("an exported MAT-file comes back with its weights and activations") {
  for (const char* id : {"xnor", "circle", "course-digits"}) {
    CAPTURE(id);
    Document original = openPreset(id);
    original.network.layers[0].activation = Activation::LeakyRelu;
    const Packet packet = pack(opened({File{"a.mat", exporting::matFile(original)}}).offer());
    const auto weights = std::get<OfferedWeights>(unpackOffer(Field(packet)).content);
    const Document adopted = adoptWeights(openPreset(id), weights, nullptr).document;
    CHECK(adopted.network == original.network);
    CHECK(adopted.weights.copy() == original.weights.copy());
  }
}

TEST_CASE("an experiment file is checked, and offered whole") {
  const Bytes file = encode(openPreset("xnor"));
  CHECK_EQ(std::get<OfferedExperiment>(opened({File{"a.thetalab", file}}).offer().content).encoded, file);
  CHECK_THROWS_AS(opened({File{"a.thetalab", file.slice(0, file.size() - 3)}}), Error);
}
