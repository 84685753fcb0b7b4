#include "app/digit_classes.h"

#include "base/text.h"
#include "data/stroke_raster.h"

namespace thetalab::app {
namespace {

/// The labels of a table's one target column. Null for any other data.
const std::vector<std::string>* labelsOf(const Document& document) {
  const auto* rows = std::get_if<GivenRows>(&document.data);
  const bool labelled = rows != nullptr && rows->targets.size() == 1 && !rows->targets[0].categories.empty();
  return labelled ? &rows->targets[0].categories : nullptr;
}

}  // namespace

std::optional<Shape> imageOf(const Document& document) {
  const Shape& input = document.network.input;
  if (input.isImage()) return input;
  // A table's columns are no picture merely because there are 64 or 100 of them.
  const auto* rows = std::get_if<GivenRows>(&document.data);
  if (rows != nullptr && (rows->image || !rows->inputs.empty())) return rows->image;
  return squareImageOf(input);
}

bool readsDigits(const Document& document) {
  const std::optional<Shape> image = imageOf(document);
  return image && image->height == image->width && image->channels == 1 &&
         document.network.output().units == kDigitCount;
}

int digitOfOutput(const Document& document, int output) {
  const auto* labels = labelsOf(document);
  if (labels == nullptr || labels->size() != kDigitCount) return output;
  for (int i = 0; i < kDigitCount; ++i) {
    if (parseNumber((*labels)[i]) != i + 1) return output;
  }
  return (output + 1) % kDigitCount;
}

std::string className(const Document& document, int index) {
  if (const auto* labels = labelsOf(document); labels != nullptr && index < std::ssize(*labels)) {
    return readsDigits(document) && digitOfOutput(document, index) != index ? concat(digitOfOutput(document, index))
                                                                            : (*labels)[index];
  }
  if (std::holds_alternative<PointSet>(document.data)) return concat("class ", index + 1);
  const bool isNumbered = readsDigits(document) || document.network.output().units == 1;
  return isNumbered ? concat(index) : outputName(document.data, index);
}

}  // namespace thetalab::app
