#include "document/document.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "document/fitting.h"
#include "model/limits.h"

namespace thetalab {
namespace {

void validateText(std::string_view name, const std::string& text, std::size_t most) {
  require(text.size() <= most, name, " is longer than the limit of ", grouped(static_cast<std::int64_t>(most)),
          " bytes.");
}

void validateTexts(const Document& document) {
  validateText("The title", document.title, limits::kTitleBytes);
  validateText("The note", document.note, limits::kNoteBytes);
  for (const auto* ids : {&document.restrictions.hidden, &document.restrictions.locked}) {
    require(ids->size() <= limits::kRestrictions, "Up to ", grouped(limits::kRestrictions),
            " controls can be hidden or locked.");
    for (const std::string& id : *ids) validateText("A control's id", id, limits::kTitleBytes);
  }
  if (!document.exercise) return;
  validateText("The exercise's prompt", document.exercise->prompt, limits::kNoteBytes);
  validateText("The exercise's goal", document.exercise->goal, limits::kNoteBytes);
  validateText("The student's name", document.exercise->student, limits::kTitleBytes);
}

void validateFit(const Architecture& network, const DataSpec& data) {
  const DataOutline outline = outlineOf(data);
  const bool bothImages = network.input.isImage() && outline.input.isImage();
  require(bothImages ? network.input == outline.input : network.input.size() == outline.input.size(),
          "The network takes ", describe(network.input), " inputs, but the data have ", describe(outline.input),
          outline.input.isImage() ? concat(" = ", grouped(outline.input.size())) : "", ".");
  require(network.output().units == outline.outputs, "The network has ", counted(network.output().units, "output"),
          ", but the data have ", counted(outline.outputs, "target"), " for each row.");
  if (network.loss != Loss::CrossEntropy || outline.task == Task::Labels || outline.task == Task::Classes) return;
  require(
      targetsLieWithin(data, 0, 1),
      "Cross-entropy needs targets from 0 to 1, and these data have others. Use squared error with a linear or tanh "
      "output, or give each class a target of its own.");
}

}  // namespace

void validateWeight(double value) {
  require(std::abs(value) <= limits::kWeight, "A weight must be a number within ±", limits::kWeight, ", not ", value,
          ".");
}

void validate(const Document& document) {
  validateTexts(document);
  validate(document.data);
  validate(document.training);
  const int count = layoutOf(document.network).count;
  validateFit(document.network, document.data);
  require(document.weights.size() == count, "The network has ", counted(count, "parameter"), ", but there are ",
          counted(std::ssize(document.weights), "weight"), ".");
  for (const double weight : document.weights) {
    if (!(std::abs(weight) <= limits::kWeight)) validateWeight(weight);
  }
  require(document.frozen.empty() || document.frozen.size() == count, "The frozen weights do not match the network.");
}

}  // namespace thetalab
