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
std::vector<File> courseFiles() {
  Numbers labels(kRows);
  for (int row = 0; row < kRows; ++row) labels[row] = row % 10 == 0 ? 10 : row % 10;
  return {npy("X", concat(kRows, ", 400"), strokes(kRows, true)), npy("y", concat(kRows, ", 1"), labels)};
}

OfferedData courseDigits() { return dataOf(opened(courseFiles())); }

/// Output k looks at one pixel of the stroke of the digit k, or in the course's order of the digit k + 1.
File strokeReaderFile(bool inCourseOrder) {
  Numbers theta(10 * 401);
  for (int unit = 0; unit < 10; ++unit) {
    const int x = 5 + (inCourseOrder ? (unit + 1) % 10 : unit);
    theta[unit * 401 + 1 + (inCourseOrder ? 20 * x + 2 : 20 * 2 + x)] = 1;
  }
  return npy("Theta1", "10, 401", theta);
}

OfferedWeights strokeReader(bool inCourseOrder) { return *opened({strokeReaderFile(inCourseOrder)}).weights(); }

/// By way of a packet, as the page has it.
Document adoptedData(const Importer& importer) {
  const Packet packet = pack(importer.offer());
  return adoptData(openPreset("xor"), std::get<OfferedData>(unpackOffer(Field(packet)).content), "table").document;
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

TEST_CASE("the course's weights and digits also come together") {
  std::vector<File> files = courseFiles();
  files.insert(files.begin(), strokeReaderFile(true));
  const Importer importer = opened(files);
  CHECK_EQ(importer.name(), "X.npy");
  CHECK_EQ(accuracyOf(adoptedData(importer)), 1);
}

TEST_CASE("weights that come with a table take its numbers as they are, unless they bring their scaling") {
  const File table{"marks.csv", bytesOf("a,b,passed\n20,30,0\n45,50,0\n60,55,1\n90,20,1\n")};
  const File theta = npy("theta", "3, 1", {-100, 1, 1});
  const File matrix = npy("data", "4, 3", {20, 30, 0, 45, 50, 0, 60, 55, 1, 90, 20, 1});
  for (const File& data : {table, matrix}) {
    const Document document = adoptedData(opened({theta, data}));
    CHECK_EQ(document.weights.copy(), Numbers{1, 1, -100});
    CHECK_EQ(accuracyOf(document), 1);
  }
  CHECK(opened({table, theta, npy("mu", "2,", {53.75, 38.75})}).plan()->scale);
  CHECK(opened({table, theta}, {.scale = true}).plan()->scale);

  const Importer narrowed = opened({table, theta}, {.inputs = {{"a"}}});
  CHECK_NOTED(narrowed.notes(), "not used. They take 2 inputs and give 1 output, but the data have 1 input and");
  CHECK_EQ(describe(adoptedData(narrowed).network), "1-8-1");
  const Importer partial = opened({table, npy("Theta2", "1, 3", {1, 2, 3})});
  CHECK_NOTED(partial.notes(), "The weights are not used. Theta1 is missing");
  CHECK_EQ(describe(adoptedData(partial).network), "2-8-1");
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
    const Document document = adoptedData(opened(text));
    validate(document);
    CHECK_GT(document.training.stop.epochs, 0);
    CHECK_EQ(outputName(document.data, 0).empty(), false);
    return document.network;
  };
  CHECK_EQ(networkFor("x,k\n1,a\n2,b\n3,c\n4,a\n5,b\n6,c\n").output(), Layer::dense(3, Activation::Softmax));
  CHECK_EQ(networkFor("x,k\n1,a\n2,b\n3,a\n").output(), Layer::dense(1, Activation::Sigmoid));
  CHECK_EQ(networkFor("x,y\n1,2.5\n2,4.5\n").output(), Layer::dense(1, Activation::Linear));
}

TEST_CASE("an exported MAT-file comes back with its weights and activations") {
  for (const char* id : {"xnor", "circle", "course-digits", "mnist-cnn"}) {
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

TEST_CASE("a MAT-file's description of its network must fit its matrices") {
  const std::string file(textOf(exporting::matFile(openPreset("mnist-cnn"))));
  const auto wide = [](std::string_view text) {
    std::string letters;
    for (const char letter : text) letters += {letter, '\0'};
    return letters;
  };
  const auto withChange = [&](std::string_view from, std::string_view to) {
    return opened({File{"a.mat", bytesOf(replaced(file, wide(from), wide(to)))}});
  };
  CHECK_REFUSED(withChange("\"units\":10", "\"units\":11"), "do not fit the network that the file describes");
  CHECK_REFUSED(withChange("\"units\":10", "\"units\":{{"), "does not describe a network");
}

TEST_CASE("an experiment file is checked, and offered whole") {
  const Bytes file = encode(openPreset("xnor"));
  CHECK_EQ(std::get<OfferedExperiment>(opened({File{"a.thetalab", file}}).offer().content).encoded, file);
  CHECK_THROWS_AS(opened({File{"a.thetalab", file.slice(0, file.size() - 3)}}), Error);
}
