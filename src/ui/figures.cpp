#include "ui/figures.h"

#include "base/text.h"
#include "ui/diagram/diagram.h"
#include "ui/plots/decision_map.h"
#include "ui/plots/learning_curves.h"
#include "ui/plots/map_key.h"
#include "ui/svg_painter.h"

namespace thetalab::ui {
namespace {

Vec sizeOf(const app::State& state, app::Figure figure) {
  if (figure == app::Figure::Map) return {460, 460};
  if (figure == app::Figure::Curves) return {840, 320};
  return {std::max(800.0F, 150.0F * (state.document.network.layerCount() + 1)), 450};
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
  return drawMapKey(ui, {40, 456, 400}, plane, look) + 22;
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
  if (figure == app::Figure::Curves) learningCurves(ui, ui.screen.inset(16), {presentCurves(ui)}, {"curve"});
  const std::string& title = state.document.title;
  return painter.finish(size, concat(kNames[static_cast<int>(figure)], title.empty() ? "" : ": ", title));
}

}  // namespace thetalab::ui
