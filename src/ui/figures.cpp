#include "ui/figures.h"

#include "app/digit_classes.h"
#include "base/text.h"
#include "ui/diagram/diagram.h"
#include "ui/plots/decision_map.h"
#include "ui/plots/learning_curves.h"
#include "ui/plots/scatter.h"
#include "ui/svg_painter.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

Vec sizeOf(const app::State& state, app::Figure figure) {
  if (figure == app::Figure::Map) return {460, 460};
  if (figure == app::Figure::Curves) return {840, 320};
  return {std::max(800.0F, 150.0F * (state.document.network.layerCount() + 1)), 450};
}

/// Lays a key to the marks out like words, from the top of `rect`, and returns the y of its last line.
float drawKey(Ui& ui, const Rect& rect, const app::Plane& plane, const MapLook& look) {
  const Document& document = ui.state.document;
  const TextStyle style = ui.theme.caption.in(ui.theme.ink);
  Vec pen{rect.x, rect.y};
  // Writes a name, and returns the place of its mark.
  const auto entry = [&](const std::string& name, float indent = 16) {
    const std::string text = shortened(name, style, rect.width - indent);
    const float width = indent + textWidth(text, style);
    if (pen.x + width > rect.right()) pen = {rect.x, pen.y + 20};
    ui.paint.text(pen + Vec{indent, 0}, text, style);
    return std::exchange(pen, pen + Vec{width + 14, 0}) + Vec{6, 0};
  };
  const auto* rows = std::get_if<GivenRows>(&document.data);
  const bool isOneOfSeveral = ui.state.data.outline.task != Task::Classes && document.network.output().units > 1;
  if (rows != nullptr && (isOneOfSeveral || rows->targets.size() == 1))
    entry((isOneOfSeveral ? outputName(document.data, look.output) : rows->targets[0].name) + ":", 0);
  for (int k = 0; k < plane.classes; ++k)
    drawClassMark(ui, entry(isOneOfSeveral ? (k == 0 ? "no" : "yes") : app::className(document, k)), 4, k);
  for (int step = -2; step <= 2 && plane.classes == 0; ++step) {
    const double value = outputUnits(ui, look.output).of(plane.middle + step * plane.reach / 2);
    ui.paint.disc(entry(shown(value, 3)), 6, ui.theme.sign(step / 2.0));
  }
  if (look.showsTest && ui.state.data.rows->test.rows() > 0)
    ui.paint.ring(entry("test points"), 4, {ui.theme.muted, 1.5F});
  return pen.y;
}

/// Returns the height that the map and its key take.
float drawMap(Ui& ui) {
  const int output = std::min(ui.state.view.choice("map.output"), ui.state.document.network.output().units - 1);
  MapLook look = chosenLook(ui, ui.state.data.outline.task == Task::Classes ? 0 : output);
  look.showsSelection = false;
  const app::Plane& plane = *app::planeOf(ui.state, look.output);
  if (isCurve(plane)) {
    drawFittedCurve(ui, ui.screen.inset(16), plane, look.output);
    return ui.screen.height;
  }
  drawDecisionMap(ui, {{40, 20, 400, 400}, plane}, look);
  return drawKey(ui, {40, 456, 400}, plane, look) + 22;
}

}  // namespace

std::string figureSvg(const app::State& state, app::Figure figure) {
  constexpr const char* kNames[] = {"Network diagram", "Decision map", "Learning curves"};
  const Theme theme = Theme::make(false, false);
  const Input none;
  SvgPainter painter(theme);
  Vec size = sizeOf(state, figure);
  Ui ui(state, none, theme, painter, {0, 0, size.x, size.y});
  if (figure == app::Figure::Diagram) networkFigure(ui, ui.screen.inset(16));
  if (figure == app::Figure::Map) size.y = drawMap(ui);
  if (figure == app::Figure::Curves)
    learningCurves(ui, ui.screen.inset(16), {presentCurves(ui)}, {"curve", state.view.choice("curve.log") != 0});
  const std::string& title = state.document.title;
  return painter.finish(size, concat(kNames[static_cast<int>(figure)], title.empty() ? "" : ": ", title));
}

}  // namespace thetalab::ui
