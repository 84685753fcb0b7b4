#include <algorithm>

#include "base/error.h"
#include "data/digit_set.h"
#include "data/stroke_raster.h"
#include "document/fitting.h"
#include "document/presets.h"
#include "formats/import/adopt/adopt.h"
#include "formats/import/adopt/reading.h"

namespace thetalab::importing {
namespace {

constexpr int kCoursePixels = kCourseSide * kCourseSide;
constexpr int kMnistPixels = kMnistSide * kMnistSide;

/// Replaces data that the weights do not fit with the built-in digits that they do.
void bringDigits(Adoption& adoption, int inputs, int outputs) {
  const DataOutline outline = outlineOf(adoption.document.data);
  if (outputs != kDigitCount || (inputs != kCoursePixels && inputs != kMnistPixels)) {
    const bool takesDigits = inputs == kCoursePixels || inputs == kMnistPixels;
    fail("These weights take ", counted(inputs, "input"), " and give ", counted(outputs, "output"),
         ", but the data have ", counted(outline.input.size(), "input"), " and ", counted(outline.outputs, "output"),
         ". ",
         inputs == outline.input.size() || takesDigits ? "If a later layer is missing, add its file next."
                                                       : "Open the data that they were trained on first.");
  }
  const bool isCourse = inputs == kCoursePixels;
  const Document preset = openPreset(isCourse ? "course-digits" : "mnist-cnn");
  adoption.document = {.data = preset.data, .training = preset.training, .seed = adoption.document.seed};
  adoption.document.title = "Imported weights";
  adoption.notes.push_back(
      concat("The weights read digits, so the data are now ", isCourse ? "the course's digits." : "MNIST."));
}

bool hasShapesOf(const Architecture& network, const OfferedWeights& weights) {
  std::size_t next = 0;
  for (const Layer& layer : network.layers) {
    if (layer.kind == LayerKind::Dropout) continue;
    if (layer.kind != LayerKind::Dense || next == weights.layers.size()) return false;
    if (layer.units != weights.layers[next++].w.columns()) return false;
  }
  return next == weights.layers.size();
}

Architecture networkFor(const OfferedWeights& weights, DataOutline outline) {
  if (weights.fromTheta && outline.task == Task::Classes) outline.task = Task::Labels;  // the course has no softmax
  Architecture network = simplestNetwork(outline);
  for (const OfferedLayer& layer : std::span(weights.layers).first(weights.layers.size() - 1)) {
    network.layers.insert(network.layers.end() - 1,
                          Layer::dense(layer.w.columns(), weights.fromTheta ? Activation::Sigmoid : Activation::Relu));
  }
  return network;
}

void setActivations(Architecture& network, const std::vector<Activation>& activations) {
  const Activation before = network.output().activation;
  auto next = activations.begin();
  for (Layer& layer : network.layers) {
    if (layer.hasParameters()) layer.activation = *next++;
  }
  const Activation output = network.output().activation;
  if (output == before) return;
  network.loss = output == Activation::Sigmoid || output == Activation::Softmax ? Loss::CrossEntropy : Loss::Squared;
}

std::string networkNote(const Architecture& network, const OfferedWeights& weights, bool isCourse) {
  const std::string opening = concat("The network is ", describe(network));
  if (weights.layers.size() == 1 || !weights.activations.empty()) return opening + ".";
  const Activation hidden = std::ranges::find_if(network.layers, &Layer::hasParameters)->activation;
  if (isCourse && hidden == Activation::Sigmoid) return opening + ", with sigmoids as in the course.";
  return concat(opening, ". The file names no activation, so check that ", titleOf(hidden), " is right.");
}

Weights flattened(const OfferedWeights& weights) {
  std::vector<double> values;
  for (const auto& [w, b] : weights.layers) {
    for (const SharedArray<double>& part : {w.doubles(), b.doubles()})
      values.insert(values.end(), part.begin(), part.end());
  }
  return values;
}

}  // namespace

Adoption adoptWeights(const Document& present, const OfferedWeights& weights, const Split* examples) {
  const int inputs = weights.inputs();
  const int outputs = weights.outputs();
  Adoption adoption{present};
  const bool fitsData = outlineOf(present.data).input.size() == inputs && present.network.output().units == outputs;
  if (!fitsData) bringDigits(adoption, inputs, outputs);

  Document& document = adoption.document;
  const DataOutline outline = outlineOf(document.data);
  const bool isCourse = weights.fromTheta && !weights.network && inputs == kCoursePixels && outputs == kDigitCount &&
                        outline.input.isImage();
  if (weights.network) {
    document.network = *weights.network;
  } else if (!fitsData || isCourse || !hasShapesOf(present.network, weights)) {
    document.network = networkFor(weights, outline);
  }
  if (!weights.activations.empty()) setActivations(document.network, weights.activations);
  if (document.network != present.network) document.frozen = {};
  document.weights = flattened(weights);
  matchTargets(document.data, document.network);
  validate(document);

  const Reading usual{isCourse, isCourse};
  const bool needsTrial = fitsData && examples != nullptr && weights.activations.empty();
  applyReading(adoption, needsTrial ? bestReading(document, *examples, usual) : usual);
  adoption.notes.push_back(networkNote(document.network, weights, isCourse));
  const auto* rows = std::get_if<GivenRows>(&document.data);
  if (rows != nullptr &&
      std::ranges::any_of(rows->inputs, [](const ColumnCoding& coding) { return coding.scale != 1; })) {
    adoption.notes.emplace_back(
        "The inputs are scaled. For weights trained on the raw numbers, open the data with scaling off.");
  }
  return adoption;
}

}  // namespace thetalab::importing
