#include "app/naming.h"
#include "app/network_edits.h"
#include "model/limits.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTagWidth = 42;
constexpr float kBiasWidth = 54;
constexpr float kTagHeight = 20;
constexpr std::size_t kMostTagsInLayer = 12;

struct Tag {
  ParameterPlace place;
  Rect rect;
};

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
  } else if (!response.key.empty()) {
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
                     {"aria-valuemax", fixed(limits::kWeight, 0)}};
  const Control control{app::controlIdOf(tag.place), app::parameterName(ui.state, tag.place),
                        "Drag sideways to change this number, or click it and type a value below."};
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return;
  const bool isSelected = ui.state.selection.part == app::Part::parameter(tag.place);
  const bool isFrozen = document.isFrozen(index);
  const Color tone = value == 0 ? theme.muted : (value < 0 ? theme.negative : theme.positive);
  ui.paint.fill(tag.rect, isFrozen ? theme.wash : theme.paper, isFrozen ? 3 : kTagHeight / 2);
  const Pen edge = isSelected ? Pen{theme.accent, 2} : Pen{tone.faded(response.hovered ? 1 : 0.45F)};
  ui.paint.outline(tag.rect, edge, isFrozen ? 3 : kTagHeight / 2);
  ui.paint.textIn(tag.rect, concat(tag.place.isBias() ? "b " : "", tagText(value)), theme.caption.in(tone),
                  Align::Centre);
  handleTag(ui, tag.place, value, response);
}

/// A tag on every edge into the column, or none if they cannot all be kept clear of each other and of `taken`.
std::vector<Tag> placeOnEdges(const DiagramColumn& before, const DiagramColumn& column, std::vector<Rect> taken) {
  std::vector<Tag> tags;
  if (before.units.size() * column.units.size() > kMostTagsInLayer) return {};
  // Edges are furthest apart at the end that has more units.
  const bool nearTarget = column.units.size() >= before.units.size();
  for (const UnitSpot& to : column.units) {
    for (const UnitSpot& from : before.units) {
      const std::size_t placed = tags.size();
      for (const float share : {0.64F, 0.76F, 0.36F, 0.24F, 0.5F, 0.84F, 0.16F}) {
        const Rect rect = Rect::around(alongEdge(from, to, nearTarget ? share : 1 - share), kTagWidth, kTagHeight);
        if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(rect.inset(-2)); })) continue;
        tags.push_back({{column.layer, to.unit, from.unit}, rect});
        taken.push_back(rect);
        break;
      }
      if (tags.size() == placed) return {};
    }
  }
  return tags;
}

/// With no room for tags, the selected weight alone has one.
std::vector<Tag> placeOnSelection(const Ui& ui, const DiagramColumn& before, const DiagramColumn& column) {
  for (const UnitSpot& to : column.units) {
    for (const UnitSpot& from : before.units) {
      const ParameterPlace place{column.layer, to.unit, from.unit};
      if (ui.state.selection.part != app::Part::parameter(place)) continue;
      return {{place, Rect::around(alongEdge(from, to, 0.5F), kTagWidth, kTagHeight)}};
    }
  }
  return {};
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

std::vector<Rect> roomTakenBy(const DiagramColumn& column) {
  std::vector<Rect> taken;
  for (const UnitSpot& spot : column.units) {
    taken.push_back(spot.tile);
    if (!column.isRoomy) continue;
    taken.push_back(Rect::around(spot.tile.at(0.5F, 0) - Vec{0, 10}, 72, 14));
    taken.push_back(Rect::around(spot.tile.at(0.5F, 1) + Vec{0, 13}, kBiasWidth, kTagHeight));
  }
  return taken;
}

}  // namespace

void drawWeightTags(Ui& ui, const Diagram& diagram) {
  for (std::size_t i = 1; i < diagram.columns.size(); ++i) {
    const DiagramColumn& before = diagram.columns[i - 1];
    const DiagramColumn& column = diagram.columns[i];
    if (ui.state.layout.layers[column.layer].count() == 0) continue;
    std::vector<Tag> tags;
    if (hasEdges(ui, column)) {
      std::vector<Rect> taken = roomTakenBy(before);
      std::ranges::copy(roomTakenBy(column), std::back_inserter(taken));
      tags = placeOnEdges(before, column, std::move(taken));
      if (tags.empty()) tags = placeOnSelection(ui, before, column);
    }
    for (const UnitSpot& spot : column.units) {
      if (column.isRoomy) {
        tags.push_back(
            {{column.layer, spot.unit}, Rect::around(spot.tile.at(0.5F, 1) + Vec{0, 13}, kBiasWidth, kTagHeight)});
      } else {
        drawBiasDot(ui, column.layer, spot);
      }
    }
    for (const Tag& tag : tags) drawTag(ui, tag);
  }
}

}  // namespace thetalab::ui
