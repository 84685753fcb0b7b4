#include <algorithm>

#include "base/text.h"
#include "document/fitting.h"
#include "document/presets.h"
#include "formats/import/adopt/adopt.h"
#include "formats/import/adopt/reading.h"
#include "model/limits.h"
#include "nn/starting_weights.h"

namespace thetalab::importing {
namespace {

int hiddenUnits(const DataOutline& outline, int rows) {
  const int inputs = outline.input.size();
  const int wanted = outline.input.isImage() ? 64 : inputs > 100 || rows > 5000 ? 32 : inputs > 10 ? 16 : 8;
  return std::max(wanted, std::min(outline.outputs, 64));
}

/// One or two thousand steps for a small table, by when its curve has levelled off, and a few seconds for a large one.
int epochsFor(int rows, bool isImage) {
  if (rows < 200 && !isImage) return 300;
  return rows < 1000 ? 100 : rows < 10'000 ? 50 : rows < 200'000 ? 10 : 3;
}

void fitNetwork(Document& document, const OfferedData& data) {
  DataOutline outline = outlineOf(document.data);
  const int rows = data.rows.train.rows();
  const bool isImage = outline.input.isImage();
  const int units = data.isTruthTable ? std::max(4, 3 * outline.input.size()) : hiddenUnits(outline, rows);
  if (data.rows.targets[0].categories.empty()) outline.task = Task::Regression;  // even if its values are all ±1
  Architecture& network = document.network = simplestNetwork(outline);
  network.layers.insert(network.layers.begin(), Layer::dense(units, isImage ? Activation::Relu : Activation::Tanh));

  TrainingSettings& training = document.training;
  training.optimizer = Optimizer::Adam;
  training.rate = data.isTruthTable ? 0.05 : isImage ? 0.001 : rows > 5000 ? 0.003 : 0.01;
  // Enough of a penalty that a small table is not overfitted however long Train is left on.
  training.lambda = data.isTruthTable ? 0 : rows < 30 ? 0.03 : 1;
  // A small table can afford it, and then gives a textbook's weights to the last printed digit.
  if (rows < 1000 && !isImage) training.precision = Precision::Double;
  training.stop.epochs = epochsFor(rows, isImage);
}

bool suits(const Document& present, const OfferedData& data) {
  if (!data.rows.image) return false;
  const DataOutline before = outlineOf(present.data);
  return before.input == *data.rows.image && before.outputs == data.rows.train.y.columns() &&
         before.task == Task::Classes;
}

Adoption adoptRows(const Document& present, const OfferedData& data, const std::string& fileName) {
  Adoption adoption;
  Document& document = adoption.document;
  document.title = fileName.size() <= limits::kTitleBytes ? fileName : "Imported data";
  document.data = data.rows;
  document.seed = present.seed;
  if (suits(present, data)) {
    document.network = present.network;
    document.weights = present.weights;
    document.frozen = present.frozen;
    document.training = present.training;
    adoption.notes.push_back(
        concat("The network ", describe(document.network), " fits these images, and keeps its weights."));
    if (document.frozen.empty()) applyReading(adoption, bestPixelOrder(document, data.rows.train));
    return adoption;
  }
  if (data.isCourseDigits) {
    const Document course = openPreset("course-digits");
    document.network = course.network;
    document.training = course.training;
  } else {
    fitNetwork(document, data);
  }
  document.weights = drawWeights(document.network, document.training.start, document.seed);
  adoption.notes.push_back(concat("A new network, ", describe(document.network), ", is ready to train."));
  return adoption;
}

}  // namespace

Adoption adoptData(const Document& present, const OfferedData& data, const std::string& fileName) {
  Adoption adoption = adoptRows(present, data, fileName);
  if (!data.weights) return adoption;
  // Hidden layers that happened to have the weights' shapes would lend them their activations.
  std::vector<Layer>& layers = adoption.document.network.layers;
  layers.erase(layers.begin(), layers.end() - 1);
  return adoptWeights(adoption.document, *data.weights, &data.rows.train);
}

}  // namespace thetalab::importing
