// The digit pad: what is on it, what the network makes of that, and the actions that change it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "app/digit_classes.h"
#include "app/scripting.h"
#include "app/selection.h"
#include "base/memo.h"
#include "data/stroke_raster.h"

namespace thetalab::app {

/// In units of the pad's side.
constexpr float kEraserRadius = 0.07F;

/// A square picture taken from the data.
struct PadSample {
  Matrix pixels;  ///< one row
  int side = 0;
  bool operator==(const PadSample&) const = default;
};

/// Either strokes or a sample, and how they are placed.
struct PadContent {
  Strokes strokes;
  std::optional<PadSample> sample;
  RasterOptions options;
  /// The digit that it is meant to be, if the user or the data have said.
  std::optional<int> label;

  bool isEmpty() const { return strokes.empty() && !sample; }
  bool isMoved() const { return options.shiftX != 0 || options.shiftY != 0 || options.rotation != 0; }
  bool operator==(const PadContent&) const = default;
};

struct PadReading {
  int digit = 0;
  /// The network's outputs, indexed by digit. Only a softmax's add up to one.
  std::array<double, kDigitCount> probabilities{};
  /// What the network received, as one row.
  Matrix pixels;
  /// The answer without the shift and rotation.
  int unmovedDigit = 0;
};

/// The pad is no part of the experiment, so one drawing can be shown to several networks.
struct Pad {
  PadContent content;
  std::vector<PadContent> undo;
  int samplesTaken = 0;

  /// Whether the diagram follows the pad, as it does until another example is chosen.
  bool flows = false;
  std::optional<Split> visitor;  ///< as the pad last left `selection.visitor`
  mutable Memo<PadReading, PadContent, Weights, Architecture, Precision, int> reading;
};

/// Of the present drawing by the present weights. Null if the pad is empty or does not suit the network.
const PadReading* padReading(const State& state);

/// Carries the pen or the eraser through these points. A new stroke takes the place of a sample.
struct PadStroke {
  Stroke points;
  bool begins = false;
  bool erases = false;
};

/// Replaces what is on the pad, and brings the pad into view.
struct PadDraw {
  Strokes strokes;
};

/// Empties the pad, and takes back the shift and rotation.
struct PadClear {};
struct PadUndo {};
/// Tells screen readers the answer.
struct PadAnnounce {};

/// Sets the centring, shift and rotation.
struct PadPlace {
  RasterOptions options;
};

struct PadLabel {
  int digit = 0;
};

/// Shows another example of this digit, or of any, from the held-out rows if there are some.
struct PadNextSample {
  std::optional<int> digit;
};

/// Selects a row, and puts it on the pad if there is one.
struct PadShowRow {
  RowChoice row;
};

/// Adds the drawing to the built-in digits' training rows, under its label or else the network's answer.
struct PadAddDrawing {};

/// Takes added drawings [first, first + count) out of the training rows.
struct RemoveDrawings {
  int first = 0;
  int count = 1;
};

void perform(const PadStroke& stroke, Context& context);
void perform(const PadDraw& draw, Context& context);
void perform(const PadClear&, Context& context);
void perform(const PadUndo&, Context& context);
void perform(const PadAnnounce&, Context& context);
void perform(const PadPlace& place, Context& context);
void perform(const PadLabel& label, Context& context);
void perform(const PadNextSample& next, Context& context);
void perform(const PadShowRow& show, Context& context);
void perform(const PadAddDrawing&, Context& context);
void perform(const RemoveDrawings& remove, Context& context);

/// If the network reads digits, brings the pad into view and sends the drawing through the diagram.
void showPad(Context& context);

/// Goes to the pad of the present network if that has learnt to read digits, and otherwise opens one that has.
struct DrawDigit {};
void perform(const DrawDigit&, Context& context);
/// `thetalab.draw`.
void drawByScript(Context& context, const Call& call, const Field& request);
/// Keeps the diagram's example in step with the pad.
void settlePad(Context& context);

}  // namespace thetalab::app
