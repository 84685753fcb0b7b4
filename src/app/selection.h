// What the user is looking at: an example, which flows through the diagram, and a part of the network.
#pragma once

#include <optional>

#include "app/action.h"
#include "data/dataset.h"
#include "model/parameter_layout.h"
#include "nn/trace.h"

namespace thetalab::app {

struct RowChoice {
  int row = 0;
  bool isTest = false;
  bool operator==(const RowChoice&) const = default;
};

/// A layer, one of its units (for an image, a channel), or one of that unit's parameters.
struct Part {
  enum class Kind : std::uint8_t { Layer, Unit, Parameter };

  Kind kind = Kind::Layer;
  ParameterPlace place;

  static Part layer(int layer) { return {Kind::Layer, {layer}}; }
  static Part unit(int layer, int unit) { return {Kind::Unit, {layer, unit}}; }
  static Part parameter(const ParameterPlace& place) { return {Kind::Parameter, place}; }
  bool operator==(const Part&) const = default;
};

/// A moment of a pass that is being stepped through: this layer's activations, or its δ, have just been computed.
struct Wavefront {
  int layer = 0;
  bool backward = false;
  bool operator==(const Wavefront&) const = default;
};

struct Selection {
  RowChoice row;
  /// An example from outside the data, such as a drawing, which is shown in place of the row while it fits.
  std::optional<Split> visitor;
  std::optional<Part> part;
  std::optional<Wavefront> wavefront;
};

struct SelectRow {
  RowChoice row;
};

struct SelectPart {
  std::optional<Part> part;
};

void perform(const SelectRow& select, Context& context);
void perform(const SelectPart& select, Context& context);

/// The example on show, as one row. None while the data load.
std::optional<Split> exampleOf(const State& state);
/// Every number of that example's pass, or null if there is no example. Valid until the state changes.
const Trace* traceOfExample(const State& state);

/// Lets go of whatever an edit has removed.
void settleSelection(Context& context);

}  // namespace thetalab::app
