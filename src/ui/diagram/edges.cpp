#include <array>

#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr int kSegments = 14;
constexpr float kReach = 7;
/// Dashes tell sign without colour, but among more edges than this they are noise, and the selection's alone keep them.
constexpr std::size_t kMostDashedEdges = 40;

struct Edge {
  ParameterPlace place;
  double weight = 0;
  float strength = 0;  ///< from 0 to 1
  bool isCrowded = false;
  std::vector<Vec> path;
};

Vec alongCurve(Vec start, Vec end, float share) {
  const float eased = share * share * (3 - 2 * share);
  return {std::lerp(start.x, end.x, share), std::lerp(start.y, end.y, eased)};
}

std::vector<Vec> pathOf(const UnitSpot& from, const UnitSpot& to, const Tag* tag) {
  std::vector<Vec> path;
  path.reserve(2 * (kSegments + 1));
  const auto add = [&](Vec start, Vec end) {
    for (int i = 0; i <= kSegments; ++i) path.push_back(alongCurve(start, end, static_cast<float>(i) / kSegments));
  };
  const bool bends = tag != nullptr && tag->bendsEdge;
  if (bends) add(from.tile.at(1, 0.5F), tag->rect.at(0.1F, 0.5F));
  add(bends ? tag->rect.at(0.9F, 0.5F) : from.tile.at(1, 0.5F), to.tile.at(0, 0.5F));
  return path;
}

std::vector<Edge> edgesInto(const Ui& ui, const DiagramColumn& before, const DiagramColumn& column) {
  const LayerLayout& placed = ui.state.layout.layers[column.layer];
  std::vector<Edge> edges;
  // Small weights look thin, but those of a wide layer are all small, so the scale adapts down to a point.
  double largest = 2 / std::sqrt(placed.fanIn);
  for (const UnitSpot& to : column.units) {
    for (const UnitSpot& from : before.units) {
      Edge edge{{column.layer, to.unit, from.unit}, ui.state.document.weights[placed.weightIndex(from.unit, to.unit)]};
      edge.isCrowded = before.units.size() * column.units.size() > kMostDashedEdges;
      const auto tag = std::ranges::find(column.tags, edge.place, &Tag::place);
      edge.path = pathOf(from, to, tag == column.tags.end() ? nullptr : &*tag);
      largest = std::max(largest, std::abs(edge.weight));
      edges.push_back(std::move(edge));
    }
  }
  for (Edge& edge : edges) edge.strength = static_cast<float>(std::abs(edge.weight) / largest);
  return edges;
}

float distanceTo(const Edge& edge, Vec point) {
  float least = kReach;
  for (std::size_t i = 0; i + 1 < edge.path.size(); ++i) {
    const Vec along = edge.path[i + 1] - edge.path[i];
    const Vec offset = point - edge.path[i];
    const float share = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    least = std::min(least, (offset - along * std::clamp(share, 0.0F, 1.0F)).length());
  }
  return least;
}

const Edge* edgeAt(const std::vector<Edge>& edges, Vec point) {
  const auto nearest = std::ranges::min_element(edges, {}, [&](const Edge& edge) { return distanceTo(edge, point); });
  return nearest != edges.end() && distanceTo(*nearest, point) < kReach ? &*nearest : nullptr;
}

void drawEdge(Ui& ui, const Edge& edge, bool isPointedAt) {
  using Kind = app::Part::Kind;
  const auto& part = ui.state.selection.part;
  const bool isSelected = part == app::Part::parameter(edge.place);
  const bool unitIsSelected = part && part->kind == Kind::Unit;
  const bool touchesSelection =
      unitIsSelected && ((part->place.layer == edge.place.layer && part->place.unit == edge.place.unit) ||
                         (part->place.layer + 1 == edge.place.layer && part->place.unit == edge.place.from));
  const bool standsOut = isSelected || isPointedAt || touchesSelection;
  const float width = 0.8F + (edge.isCrowded ? 1.2F : 2.7F) * edge.strength;
  float opacity = edge.isCrowded && !standsOut ? 0.06F + 0.6F * edge.strength : 0.3F + 0.62F * edge.strength;
  if (unitIsSelected && !standsOut) opacity *= 0.35F;
  if (isSelected || isPointedAt)
    ui.paint.polyline(edge.path, {ui.theme.accent.faded(isSelected ? 0.28F : 0.14F), width + 7});
  const Color colour = edge.weight == 0 ? ui.theme.muted : ui.theme.sign(edge.weight < 0 ? -1 : 1);
  ui.paint.polyline(edge.path, {colour.faded(opacity * presenceOf(ui, edge.place.layer)), width,
                                edge.weight < 0 && (standsOut || !edge.isCrowded)});
}

/// Stands for connections too many or too regular to draw.
void drawBand(Ui& ui, const DiagramColumn& before, const DiagramColumn& column) {
  const auto side = [](const DiagramColumn& of, float across, float gap) {
    return std::pair{of.units.front().tile.at(across, 0) + Vec{gap, 0},
                     of.units.back().tile.at(across, 1) + Vec{gap, 0}};
  };
  const auto [fromTop, fromBottom] = side(before, 1, 5);
  const auto [toTop, toBottom] = side(column, 0, -5);
  ui.paint.polygon(std::array{fromTop, toTop, toBottom, fromBottom},
                   ui.theme.ink.faded(0.045F * presenceOf(ui, column.layer)));
}

/// An arrow in the gap that the pass being stepped through has just crossed.
void drawWavefront(Ui& ui, const Diagram& diagram) {
  const auto& wavefront = ui.state.selection.wavefront;
  if (!wavefront || wavefront->layer < 0) return;
  const DiagramColumn& column = diagram.columns[wavefront->layer + 1];
  ui.paint.fill(column.body.centred(std::min(column.body.width, 110.0F), column.body.height),
                ui.theme.accent.faded(0.07F), 12);
  const Vec centre = column.foot.at(wavefront->backward ? 1 : 0, 0) - Vec{wavefront->backward ? 12.0F : 0, 12};
  ui.paint.disc(centre, 11, ui.theme.accent);
  drawIcon(ui.paint, wavefront->backward ? Icon::ChevronLeft : Icon::ChevronRight, centre, ui.theme.onAccent);
}

}  // namespace

Vec alongEdge(const UnitSpot& from, const UnitSpot& to, float share) {
  return alongCurve(from.tile.at(1, 0.5F), to.tile.at(0, 0.5F), share);
}

bool hasEdges(const Ui& ui, const DiagramColumn& column) {
  return column.layer != app::kInputLayer && ui.state.document.network.layers[column.layer].kind == LayerKind::Dense &&
         !ui.state.layout.layers[column.layer].input.isImage();
}

void drawEdges(Ui& ui, const Diagram& diagram, const Rect& rect) {
  drawWavefront(ui, diagram);
  std::vector<Edge> edges;
  for (std::size_t i = 1; i < diagram.columns.size(); ++i) {
    const DiagramColumn& column = diagram.columns[i];
    if (!ui.inSight(column.body.inset(-column.body.width, 0))) continue;
    if (hasEdges(ui, column)) {
      std::ranges::move(edgesInto(ui, diagram.columns[i - 1], column), std::back_inserter(edges));
    } else {
      drawBand(ui, diagram.columns[i - 1], column);
    }
  }
  const Response response = picture(
      ui, rect,
      {"diagram", "Diagram",
       "Each line is a weight: thick if large, dashed if negative. Click a line or unit to open it."},
      concat("a ", describe(ui.state.document.network), " network with ", counted(ui.state.layout.count, "parameter")));
  const Edge* pointedAt = response.hovered || response.clicked ? edgeAt(edges, ui.input.pointer) : nullptr;
  for (const Edge& edge : edges) drawEdge(ui, edge, &edge == pointedAt);
  if (!response.clicked) return;
  ui.emit(app::SelectPart{pointedAt != nullptr ? std::optional(app::Part::parameter(pointedAt->place)) : std::nullopt});
}

}  // namespace thetalab::ui
