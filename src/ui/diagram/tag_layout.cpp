// Where the numbers of weights and biases go on the diagram.
#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"

namespace thetalab::ui {
namespace {

constexpr float kTagWidth = 42;
constexpr float kBiasWidth = 54;
constexpr float kCaptionWidth = 72;
constexpr float kTagHeight = 20;
constexpr float kLeastGapForCrossings = 160;
constexpr std::size_t kMostTagsInLayer = 12;

Rect biasRect(const UnitSpot& spot) { return Rect::around(spot.tile.at(0.5F, 1) + Vec{0, 13}, kBiasWidth, kTagHeight); }

void addRoomTakenBy(const DiagramColumn& column, std::vector<Rect>& taken) {
  for (const UnitSpot& spot : column.units) {
    taken.push_back(spot.tile);
    if (!column.isRoomy) continue;
    taken.push_back(Rect::around(spot.tile.at(0.5F, 0) - Vec{0, 10}, kCaptionWidth, 14));
    taken.push_back(biasRect(spot));
  }
}

/// A tag on every edge into the column, or none if they cannot all be kept clear of each other and of the units.
std::vector<Tag> placeOnEdges(const DiagramColumn& before, const DiagramColumn& column) {
  std::vector<Rect> taken;
  addRoomTakenBy(before, taken);
  addRoomTakenBy(column, taken);
  std::vector<Tag> tags;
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

/// One above the other, midway between the columns, in a group beside each unit of the column that has more. None if
/// they do not fit.
std::vector<Tag> placeInStack(const DiagramColumn& before, const DiagramColumn& column) {
  const auto sources = static_cast<float>(before.units.size());
  const auto targets = static_cast<float>(column.units.size());
  const float pitch = std::min(column.body.height / (sources * targets), 1.5F * kTagHeight);
  const bool hasAll = before.omitted == 0 && column.omitted == 0;
  if (!hasAll || pitch < kTagHeight + 1 || column.body.width < kCaptionWidth + kTagWidth) return {};
  std::vector<Tag> tags;
  for (const UnitSpot& to : column.units) {
    for (const UnitSpot& from : before.units) {
      const float y = targets >= sources ? to.tile.centre().y + pitch * (from.unit - (sources - 1) / 2)
                                         : from.tile.centre().y + pitch * (to.unit - (targets - 1) / 2);
      tags.push_back(
          {{column.layer, to.unit, from.unit}, Rect::around({column.body.x, y}, kTagWidth, kTagHeight), true});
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

}  // namespace

std::vector<Tag> placeTags(const Ui& ui, const DiagramColumn& before, const DiagramColumn& column) {
  if (ui.state.layout.layers[column.layer].count() == 0) return {};
  std::vector<Tag> tags;
  if (hasEdges(ui, column)) {
    const bool areFew = before.units.size() * column.units.size() <= kMostTagsInLayer;
    // In a narrow gap, a tag on crossing edges could belong to either.
    const bool prefersStack =
        column.body.width < kLeastGapForCrossings && std::min(before.units.size(), column.units.size()) > 1;
    if (areFew && !prefersStack) tags = placeOnEdges(before, column);
    if (areFew && tags.empty()) tags = placeInStack(before, column);
    if (tags.empty()) tags = placeOnSelection(ui, before, column);
  }
  if (!column.isRoomy) return tags;
  for (const UnitSpot& spot : column.units) tags.push_back({{column.layer, spot.unit}, biasRect(spot)});
  return tags;
}

}  // namespace thetalab::ui
