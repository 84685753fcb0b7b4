#include "app/pad.h"

#include <cmath>

#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "base/rng.h"

namespace thetalab::app {
namespace {

constexpr std::size_t kMostUndoSteps = 50;
/// Closer points add nothing to a stroke but length to a link.
constexpr float kLeastSpacing = 0.006F;

void flow(State& state) {
  state.pad.flows = true;
  state.pad.visitor = state.selection.visitor;
}

/// Adds an undo step, and returns the content to change.
PadContent& change(State& state) {
  Pad& pad = state.pad;
  if (pad.undo.size() == kMostUndoSteps) pad.undo.erase(pad.undo.begin());
  pad.undo.push_back(pad.content);
  flow(state);
  return pad.content;
}

/// Takes away the ink and its label, and keeps the placing.
void replace(State& state, Strokes strokes) {
  PadContent& content = change(state);
  content = {.strokes = std::move(strokes), .options = content.options};
  state.view.choices["pad.eraser"] = 0;
}

void erase(PadContent& content, PadPoint centre) {
  content.strokes = erased(content.strokes, centre, kEraserRadius);
  if (!content.sample) return;
  const int side = content.sample->side;
  std::vector<double> pixels = content.sample->pixels.row(0);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const float distance = std::hypot((column + 0.5F) / side - centre.x, (row + 0.5F) / side - centre.y);
      if (distance < kEraserRadius) pixels[row * side + column] = 0;
    }
  }
  content.sample->pixels = {1, side * side, std::move(pixels)};
}

int digitOfRow(const State& state, const Split& split, int row) {
  return digitOfOutput(state.document, classOf(Task::Classes, split.y.row(row)));
}

}  // namespace

void perform(const PadStroke& stroke, Context& context) {
  State& state = context.state;
  PadContent& content = state.pad.content;
  if (stroke.points.empty()) return;
  flow(state);
  if (stroke.erases) {
    if (stroke.begins && !content.isEmpty()) change(state);
    for (const PadPoint point : stroke.points) erase(content, point);
    return;
  }
  if (content.sample) {
    replace(state, {{}});
  } else if (stroke.begins || content.strokes.empty()) {
    change(state).strokes.emplace_back();
  }
  Stroke& line = content.strokes.back();
  for (const PadPoint point : stroke.points) {
    if (line.empty() || std::hypot(point.x - line.back().x, point.y - line.back().y) >= kLeastSpacing) {
      line.push_back(point);
    }
  }
}

void perform(const PadDraw& draw, Context& context) {
  replace(context.state, draw.strokes);
  showPad(context);
}

void perform(const PadClear&, Context& context) {
  replace(context.state, {});
  RasterOptions& options = context.state.pad.content.options;
  options = {options.centre};
}

void perform(const PadUndo&, Context& context) {
  Pad& pad = context.state.pad;
  if (pad.undo.empty()) return;
  pad.content = std::move(pad.undo.back());
  pad.undo.pop_back();
  flow(context.state);
}

void perform(const PadAnnounce&, Context& context) {
  const PadReading* reading = padReading(context.state);
  if (reading == nullptr) return;
  const std::optional<int> label = context.state.pad.content.label;
  announce(context, concat(label ? concat("This ", *label) : "The drawing", " is read as ", reading->digit));
}

void perform(const PadPlace& place, Context& context) {
  context.state.pad.content.options = place.options;
  flow(context.state);
}

void perform(const PadLabel& label, Context& context) {
  context.state.pad.content.label = label.digit;
  flow(context.state);
}

void perform(const PadNextSample& next, Context& context) {
  State& state = context.state;
  require(state.data.rows.has_value(), "The samples have not loaded yet.");
  const bool isTest = state.data.rows->test.rows() > 0;
  const Split& split = isTest ? state.data.rows->test : state.data.rows->train;
  std::vector<int> rows;
  for (int row = 0; row < split.rows(); ++row) {
    if (!next.digit || digitOfRow(state, split, row) == next.digit) rows.push_back(row);
  }
  require(!rows.empty(), "These data have no example of that digit.");
  Rng(1).shuffle(std::span(rows));
  perform(PadShowRow{{rows[state.pad.samplesTaken++ % rows.size()], isTest}}, context);
  perform(PadAnnounce{}, context);
}

void perform(const PadShowRow& show, Context& context) {
  State& state = context.state;
  perform(SelectRow{show.row}, context);
  const std::optional<Split> example = exampleOf(state);
  if (!example || !readsDigits(state.document)) return;
  replace(state, {});
  PadContent& content = state.pad.content;
  // A copy, so that the pad does not keep a whole data set alive.
  content.sample = {{1, example->x.columns(), example->x.row(0)}, imageOf(state.document)->width};
  content.label = digitOfRow(state, *example, 0);
  showPad(context);
  state.pad.flows = content.isMoved();
}

void perform(const PadAddDrawing&, Context& context) {
  State& state = context.state;
  const PadContent& content = state.pad.content;
  Document next = state.document;
  auto* digits = std::get_if<DigitSet>(&next.data);
  require(digits != nullptr, "Drawings can be added only to the built-in digits.");
  require(!content.strokes.empty(), "Draw a digit first.");
  const int digit = content.label.value_or(padReading(state)->unmovedDigit);
  digits->drawings.push_back({content.strokes, digit});
  commit(context, "Add a drawing", std::move(next));
  perform(PadClear{}, context);
  inform(context, concat("Added your ", digit, " to the training data. Train to learn from it."));
}

void perform(const RemoveDrawings& remove, Context& context) {
  Document next = context.state.document;
  auto* digits = std::get_if<DigitSet>(&next.data);
  require(digits != nullptr && remove.first >= 0 && remove.first + remove.count <= std::ssize(digits->drawings),
          "There is no such drawing.");
  const auto first = digits->drawings.begin() + remove.first;
  digits->drawings.erase(first, first + remove.count);
  commit(context, concat("Remove ", counted(remove.count, "drawing")), std::move(next));
}

void perform(const DrawDigit&, Context& context) {
  State& state = context.state;
  const auto& evaluation = state.results.evaluation;
  const bool hasLearnt = state.run.record.progress.steps > 0 || (evaluation && evaluation->train.accuracy > 0.5);
  if (!readsDigits(state.document) || !hasLearnt) return perform(OpenSource{"digit-reader"}, context);
  state.view.dialog.clear();
  showPad(context);
  inform(context, "Draw on the pad, and this network will read it.");
}

void showPad(Context& context) {
  State& state = context.state;
  if (!readsDigits(state.document)) return;
  state.view.pane = Pane::Results;
  context.send("scroll-to-top", Packet(Json("column.results")));
  flow(state);
}

}  // namespace thetalab::app
