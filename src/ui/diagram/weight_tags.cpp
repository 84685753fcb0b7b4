#include "app/naming.h"
#include "app/network_edits.h"
#include "model/limits.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

/// A drag is measured from the value at which it began.
double valueAtPress = 0;

/// Large weights, as in the hand-wired gates, move in halves; small ones in finer steps.
double dragStep(double value) { return std::abs(value) >= 5 ? 0.5 : 0.05; }

std::string tagText(double value) {
  const double size = std::abs(value);
  if (size >= 1e4) return shown(value, 1);
  return size >= 100 || value == std::round(value) ? shownFixed(value, 0) : shownFixed(value, size >= 10 ? 1 : 2);
}

void handleTag(Ui& ui, const ParameterPlace& place, double value, const Response& response) {
  if (response.wentDown) valueAtPress = value;
  if (response.wentDown || response.clicked || !response.key.empty())
    ui.emit(app::SelectPart{app::Part::parameter(place)});
  double next = value;
  if (response.held && ui.input.dragged) {
    constexpr float kPixelsPerStep = 2;
    const Vec moved = ui.input.pointer - ui.input.pressedAt;
    next = NumberRange{.step = dragStep(valueAtPress)}.stepped(valueAtPress,
                                                               std::lround((moved.x - moved.y) / kPixelsPerStep));
  } else if (response.key.starts_with("Arrow")) {
    next = NumberRange{.step = 2 * dragStep(value)}.stepped(
        value, response.key == "ArrowUp" || response.key == "ArrowRight" ? 1 : -1);
  }
  if (next != value) ui.emit(app::SetWeight{place, next});
}

void drawTag(Ui& ui, const Tag& tag) {
  const Theme& theme = ui.theme;
  const Document& document = ui.state.document;
  const int index = ui.state.layout.indexOf(tag.place);
  const double value = document.weights[index];
  Node node{.role = "slider", .rect = tag.rect};
  // ARIA's numbers have no exponent.
  node.attributes = {{"aria-valuenow", fixed(value, 6)},
                     {"aria-valuetext", shown(value)},
                     {"aria-valuemin", fixed(-limits::kWeight, 0)},
                     {"aria-valuemax", fixed(limits::kWeight, 0)},
                     {"data-field", "weight.value"}};
  const Control control{app::controlIdOf(tag.place), app::parameterName(ui.state, tag.place),
                        "Drag sideways to change this number, or click it and type a value."};
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return;
  const bool isSelected = ui.state.selection.part == app::Part::parameter(tag.place);
  const bool isFrozen = document.isFrozen(index);
  const Color tone = value == 0 ? theme.muted : (value < 0 ? theme.negative : theme.positive);
  ui.paint.fill(tag.rect, isFrozen ? theme.wash : theme.paper, isFrozen ? 3 : tag.rect.height / 2);
  const Pen edge = isSelected ? Pen{theme.accent, 2}
                              : Pen{response.enabled ? tone.faded(response.hovered ? 1 : 0.45F) : theme.hairline};
  ui.paint.outline(tag.rect, edge, isFrozen ? 3 : tag.rect.height / 2);
  ui.paint.textIn(tag.rect, concat(tag.place.isBias() ? "b " : "", tagText(value)), theme.caption.in(tone),
                  Align::Centre);
  handleTag(ui, tag.place, value, response);
}

/// Where there is no room for its number, a bias is a dot: filled if positive, hollow if negative.
void drawBiasDot(Ui& ui, int layer, const UnitSpot& spot) {
  const double bias = ui.state.document.weights[ui.state.layout.layers[layer].biasIndex(spot.unit)];
  const Vec centre = spot.tile.at(0, 1) + Vec{-1, -2};
  const Color tone =
      ui.theme.outline.towards(ui.theme.sign(bias < 0 ? -1 : 1), static_cast<float>(std::min(1.0, 2 * std::abs(bias))));
  ui.paint.disc(centre, 4.5F, ui.theme.paper);
  ui.paint.ring(centre, 3.2F, {tone, bias < 0 ? 1.4F : 3.2F});
}

}  // namespace

void drawWeightTags(Ui& ui, const Diagram& diagram) {
  for (const DiagramColumn& column : diagram.columns) {
    if (column.layer == app::kInputLayer || ui.state.layout.layers[column.layer].count() == 0) continue;
    for (const Tag& tag : column.tags) drawTag(ui, tag);
    if (column.isRoomy) continue;
    for (const UnitSpot& spot : column.units) drawBiasDot(ui, column.layer, spot);
  }
}

}  // namespace thetalab::ui
