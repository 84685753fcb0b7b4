#include "app/naming.h"
#include "data/point_set.h"
#include "data/truth_table.h"
#include "document/edits.h"
#include "ui/panels/panels.h"
#include "ui/plots/decision_map.h"
#include "ui/plots/map_key.h"
#include "ui/plots/scatter.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

// The choice "map.brush" is one of these, or a class to paint plus kFirstPaint.
constexpr int kPick = 0;
constexpr int kErase = 1;
constexpr int kFirstPaint = 2;
/// In pixels.
constexpr float kPaintSpacing = 9;
constexpr float kEraserRadius = 14;
constexpr float kPickReach = 16;

/// Where the brush last left a point, and where the arrow keys have put it, as shares of the map.
Vec lastPainted;
Vec keyboardCursor{0.5F, 0.5F};

int drawBrushes(Ui& ui, Flow& flow, const app::Plane& plane) {
  const int paints = std::max(plane.classes, 2);
  const int chosen = ui.state.view.choice("map.brush", isForPainting(ui) ? kFirstPaint : kPick);
  const int brush = chosen < kFirstPaint + paints ? chosen : kPick;
  ButtonRow row(ui, flow);
  const auto tool = [&](int value, const Control& control, const ButtonLook& look, float width) {
    const Rect place = row.take(width);
    if (button(ui, place, control, {look.kind, look.icon, look.label, brush == value}))
      ui.emit(app::Choose{"map.brush", value});
    return place;
  };
  const float side = ui.theme.control;
  tool(kPick, {"map.brush.pick", "Pick", "Click a point to send it through the diagram."}, {}, buttonWidth(ui, "Pick"));
  ui.paint.textIn(row.take(std::ceil(textWidth("Paint", ui.theme.caption)) + 4), "Paint", ui.theme.caption,
                  Align::Right);
  for (int k = 0; k < paints; ++k) {
    const std::string what = plane.classes > 0 ? concat("class ", k + 1) : (k == 0 ? "low values" : "high values");
    const Control control{concat("map.brush.", k + 1), concat("Paint ", what), "Drag on the map to add points."};
    drawClassMark(ui, tool(kFirstPaint + k, control, {.label = ""}, side).centre(), 5, k);
  }
  tool(kErase, {"map.brush.erase", "Erase", "Drag on the map to remove points."}, {.icon = Icon::Eraser, .label = ""},
       side);
  return brush;
}

void applyBrush(Ui& ui, const MapFrame& frame, int brush, const std::vector<Vec>& places, bool begins) {
  const auto& before = std::get<PointSet>(ui.state.document.data);
  PointSet set = before;
  for (const Vec place : places) {
    const auto [x, y] = frame.coordinates(place);
    if (brush == kErase) {
      set = withPointsErased(set, x, y, kEraserRadius / frame.rect.width * 2 * kPlaneReach);
    } else if (std::exchange(begins, false) || (place - lastPainted).length() >= kPaintSpacing) {
      const int k = brush - kFirstPaint;
      set = withPointPainted(set, x, y, frame.plane.classes > 0 ? k : 2 * k - 1);
      lastPainted = place;
    }
  }
  if (set != before) changeData(ui, brush == kErase ? "Erase points" : "Paint points", set);
}

void pick(Ui& ui, const MapFrame& frame, Vec place, bool showsTest) {
  float least = kPickReach;
  std::optional<app::RowChoice> nearest;
  for (const app::PlanePoint& point : frame.plane.points) {
    const float distance = (frame.place(point.x, point.y) - place).length();
    if (distance >= least || (point.row.isTest && !showsTest)) continue;
    least = distance;
    nearest = point.row;
  }
  if (nearest) ui.emit(app::SelectRow{*nearest});
}

/// "(0.50, 0.25) → 0.93"
std::string readingAt(const Ui& ui, const MapFrame& frame, Vec place, int output) {
  const auto [x, y] = frame.coordinates(place);
  std::vector<double> outputs(ui.state.document.network.output().units);
  const std::vector<double> inputs = app::inputsAt(frame.plane, x, y);
  app::predictorOf(ui.state).predict(std::span(inputs), outputs);
  const bool isClass = ui.state.data.outline.task == Task::Classes;
  std::string where = shownFixed(inputUnits(ui, 0).of(x), 2);
  if (!frame.plane.yName.empty()) where = concat("(", where, ", ", shownFixed(inputUnits(ui, 1).of(y), 2), ")");
  return concat(where, " → ",
                isClass ? outputName(ui.state.document.data, classOf(Task::Classes, outputs))
                        : shownFixed(outputUnits(ui, output).of(outputs[output]), 2));
}

void moveKeyboardCursor(const std::string& key) {
  constexpr float kStep = 1.0F / 32;
  const auto along = [&](const char* less, const char* more) {
    return key == more ? kStep : (key == less ? -kStep : 0);
  };
  keyboardCursor = {std::clamp(keyboardCursor.x + along("ArrowLeft", "ArrowRight"), 0.0F, 1.0F),
                    std::clamp(keyboardCursor.y + along("ArrowUp", "ArrowDown"), 0.0F, 1.0F)};
}

void handleMap(Ui& ui, const MapFrame& frame, const MapLook& look, int brush, const Rect& beside) {
  const auto& evaluation = ui.state.results.evaluation;
  const std::string fit =
      evaluation && evaluation->train.accuracy
          ? concat(", with ", percent(*evaluation->train.accuracy, 0), " of the training points on the right side")
          : "";
  const std::string description = concat("the network's output at every point", fit);
  // Only a point set can be painted, and only then must a finger not scroll.
  const Control control{brush == kPick ? "map.picture" : "map.brush.surface", "Decision map",
                        brush == kPick ? "The output for every possible input; the line is where the answer flips."
                                       : "Drag to use the brush, or move it with the arrow keys and press Enter."};
  const bool isSurface = brush != kPick || (frame.plane.derived && !ui.isNarrow());
  const Response response = (isSurface ? surface : picture)(ui, frame.rect, control, description);
  moveKeyboardCursor(response.key);
  const bool byKeyboard = response.focused && !response.hovered && !response.held;
  const Vec place = byKeyboard ? frame.rect.at(keyboardCursor.x, keyboardCursor.y) : ui.input.pointer;
  const bool entered = response.key == "Enter" || response.key == " ";
  if (brush == kPick && (response.clicked || entered)) pick(ui, frame, place, look.showsTest);
  if (brush != kPick && (response.held || entered)) {
    applyBrush(ui, frame, brush, entered ? std::vector{place} : ui.input.trail, entered || response.wentDown);
  }
  if (!response.hovered && !byKeyboard) return;
  if (byKeyboard || brush == kErase) ui.paint.ring(place, brush == kErase ? kEraserRadius : 6, {ui.theme.ink, 1.5F});
  ui.paint.textIn(beside, shortened(readingAt(ui, frame, place, look.output), ui.theme.caption, beside.width),
                  ui.theme.caption, Align::Right);
}

int chooseOutput(Ui& ui, Flow& flow) {
  const int outputs = ui.state.document.network.output().units;
  if (outputs == 1 || ui.state.data.outline.task == Task::Classes) return 0;
  const int current = std::min(ui.state.view.choice("map.output"), outputs - 1);
  const Control control{"map.output", "Output shown", "Each output has a map of its own."};
  if (const auto chosen = stepperRow(ui, flow, control, current + 1, NumberRange::count(1, outputs))) {
    ui.emit(app::Choose{control.id, static_cast<int>(*chosen) - 1});
  }
  return current;
}

}  // namespace

void mapSection(Ui& ui, Flow& flow) {
  if (app::planeOf(ui.state) == nullptr) return;
  const Control control{
      "map", "Decision map",
      "The network's output for every input, including those between the examples. Orange squares are "
      "one answer and blue discs the other; hollow marks are test points."};
  section(ui, flow, control, [&](Rect beside) {
    const MapLook look = chosenLook(ui, chooseOutput(ui, flow));
    const app::Plane& plane = *app::planeOf(ui.state, look.output);
    if (isCurve(plane)) return drawFittedCurve(ui, flow.take(220), plane, look.output);
    constexpr float kMargin = 24;
    const bool isUnderDiagram = ui.isNarrow() && ui.state.view.pane == app::Pane::Network;
    const float side =
        std::min({flow.width - kMargin, std::max(ui.screen.height * 0.38F, 200.0F), isUnderDiagram ? 160.0F : 420.0F});
    Rect room = flow.take(std::floor(side), 24);
    room.cutLeft(kMargin);
    const MapFrame frame{room.centred(room.height, room.height), plane};
    drawDecisionMap(ui, frame, look);
    const int brush = plane.derived && ui.shows("map.brush") ? drawBrushes(ui, flow, plane) : kPick;
    handleMap(ui, frame, look, brush, beside);
    // The brushes and the truth table are keys already.
    if (!plane.derived && !isTruthTable(ui.state.document.data)) {
      flow.y = drawMapKey(ui, {flow.x, flow.y + 6, flow.width}, plane, look) + 14;
    }
    if (!plane.derived && plane.base.size() > 2)
      note(ui, flow, "A slice: the other inputs are as in the selected row.");
    if (ui.state.data.rows->test.rows() == 0) return;
    const Rect line = flow.take(ui.theme.compactControl, 0);
    viewCheckbox(ui, line.column(0, 2), {"map.test", "Test points", "Shows the held-out points too, as hollow marks."},
                 isForPainting(ui));
    viewCheckbox(ui, line.column(1, 2),
                 {"map.discrete", "Answers only", "Colours by the answer alone, without how sure it is."});
  });
}

}  // namespace thetalab::ui
