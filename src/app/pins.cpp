#include "app/pins.h"

#include <algorithm>

#include "app/saving_runs.h"
#include "app/state.h"
#include "base/error.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

/// The things that tell runs apart, each as it is said. The title, which is long, is the last resort.
std::vector<std::string> traitsOf(const Document& document) {
  const TrainingSettings& settings = document.training;
  const bool descends = !searchesLines(settings.optimizer);
  const Layer& first = document.network.layers.front();
  return {document.network.layerCount() > 1 ? std::string(titleOf(first.activation)) : "",
          std::string(titleOf(settings.optimizer)),
          descends ? concat("rate ", settings.rate) : "",
          descends ? (settings.batch == 0 ? "full batch" : concat("batch ", settings.batch)) : "",
          concat("λ ", settings.lambda),
          concat("L1 ", settings.l1),
          lowercase(titleOf(document.network.loss)),
          concat("seed ", document.seed),
          document.title};
}

int freeSlot(const State& state, int wanted) {
  while (std::ranges::contains(state.pins, wanted, &Pin::slot)) wanted = (wanted + 1) % limits::kPins;
  return wanted;
}

}  // namespace

void addPin(State& state, Pin pin) {
  pin.slot = freeSlot(state, pin.slot);
  std::vector<Pin>& pins = state.pins;
  pins.push_back(std::move(pin));
  for (std::size_t i = pins.size() - 1; i > 0 && pins[i].slot < pins[i - 1].slot; --i) std::swap(pins[i], pins[i - 1]);
}

void perform(const PinRun&, Context& context) {
  State& state = context.state;
  require(state.results.evaluation.has_value(), "Pause, and wait for the scores, before pinning this run.");
  require(std::ssize(state.pins) < limits::kPins, "Up to ", limits::kPins,
          " runs can be pinned. Remove one under Compare first.");
  Pin pin{freeSlot(state, 0), state.document, state.run.record, *state.results.evaluation};
  pin.record.cutAt(pin.record.progress);
  pin.record.checkpoints.clear();
  pin.savedAs = keepPin(context, pin);
  announce(context, concat("Pinned as run ", pin.letter()));
  addPin(state, std::move(pin));
}

void perform(const Unpin& unpin, Context& context) {
  std::vector<Pin>& pins = context.state.pins;
  const auto pin = std::ranges::find(pins, unpin.slot, &Pin::slot);
  if (pin == pins.end()) return;
  if (!pin->savedAs.empty()) perform(DeleteSaved{pin->savedAs}, context);
  pins.erase(pin);
}

std::string distinguish(const Document& document, std::span<const Document* const> others) {
  const std::vector<std::string> own = traitsOf(document);
  std::vector<bool> differs(own.size());
  for (const Document* other : others) {
    const std::vector<std::string> theirs = traitsOf(*other);
    for (std::size_t i = 0; i < own.size(); ++i) differs[i] = differs[i] || (!theirs[i].empty() && theirs[i] != own[i]);
  }
  std::vector<std::string> parts{describe(document.network)};
  for (std::size_t i = 0; i < own.size(); ++i) {
    const bool isTitle = i + 1 == own.size();
    if (differs[i] && !own[i].empty() && (!isTitle || parts.size() == 1)) parts.push_back(own[i]);
  }
  return joined(parts, ", ");
}

}  // namespace thetalab::app
