#include "app/inspect/explanation.h"
#include "app/naming.h"
#include "ui/inspect/inspect.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

void positionPicker(Ui& ui, Flow& flow, const app::Spot& spot) {
  const Shape& shape = ui.state.layout.layers[spot.layer].output;
  Rect line = flow.take(ui.theme.compactControl, 4);
  const auto pick = [&](const char* id, const char* name, float nameWidth, int value, int count) {
    label(ui, line.cutLeft(nameWidth), name, ui.theme.caption);
    const Control control{id, name, "Where in this layer's image to look. At first, where the unit is most active."};
    if (const auto chosen = stepper(ui, line.cutLeft(92, 12), control, value + 1, NumberRange::count(1, count))) {
      ui.emit(app::Choose{id, static_cast<int>(*chosen)});
    }
  };
  pick("inspect.row", "Image row", 92, spot.row, shape.height);
  pick("inspect.column", "Column", 50, spot.column, shape.width);
}

void drawTitle(Ui& ui, Flow& flow, const app::Part& part) {
  const ParameterPlace& place = part.place;
  const std::string title =
      capitalised(part.kind == app::Part::Kind::Parameter ? app::parameterName(ui.state, place)
                                                          : app::unitName(ui.state, place.layer, place.unit));
  Rect line = flow.take(ui.theme.compactControl, 2);
  examplePicker(ui, line.cutRight(kExamplePickerWidth, 8), "inspect");
  if (textWidth(title, ui.theme.strong) <= line.width) return label(ui, line, title, ui.theme.strong);
  paragraph(ui, flow, title, ui.theme.strong);
}

}  // namespace

void inspectTool(Ui& ui, Rect rect) {
  const app::State& state = ui.state;
  const auto& part = state.selection.part;
  if (!part || part->kind == app::Part::Kind::Layer) {
    return emptyState(ui, rect, "Click a unit or a weight in the diagram to see its formula, with the numbers in it.");
  }
  if (app::traceOfExample(state) == nullptr) return emptyState(ui, rect, "There is no example to follow yet.");
  scrollArea(ui, rect, {"inspect/scroll", "Formulas"}, [&](Flow& flow) {
    flow.skip(-8);
    drawTitle(ui, flow, *part);
    const int layer = part->place.layer;
    const auto drawUnit = [&] {
      const app::Spot spot = app::inspectedSpot(state);
      if (state.layout.layers[spot.layer].output.isImage()) positionPicker(ui, flow, spot);
      for (const app::Formula& formula : app::explainUnit(state, spot)) typesetFormula(ui, flow, formula);
    };
    const auto drawParameter = [&](const ParameterPlace& place) {
      for (const app::Formula& formula : app::explainParameter(state, place)) typesetFormula(ui, flow, formula);
      slowGradientButton(ui, flow, "inspect");
    };
    const auto subheading = [&](const char* text) {
      horizontalRule(ui, flow.take(1, 4));
      label(ui, flow.take(18, 2), text, ui.theme.strong);
    };
    if (part->kind == app::Part::Kind::Parameter && ui.shows("inspect.gradient")) {
      drawParameter(part->place);
      subheading("Its unit");
      return drawUnit();
    }
    drawUnit();
    if (state.layout.layers[layer].count() == 0 || !ui.shows("inspect.gradient")) return;
    subheading("Its bias");
    drawParameter({layer, part->place.unit});
  });
}

}  // namespace thetalab::ui
