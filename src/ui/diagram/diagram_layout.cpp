#include "ui/diagram/diagram_layout.h"

#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"

namespace thetalab::ui {
namespace {

constexpr float kLeastColumn = 81;
/// A caption above and a bias below.
constexpr float kTrimmings = 44;
constexpr float kLeastRoomyTile = 22;
constexpr float kLargestTile = 64;
constexpr float kLargestPitch = 150;
constexpr float kOmission = 20;

/// The first unit shown, so that the selected one is among them or, failing that, the largest output.
int firstShown(const Ui& ui, const Diagram& diagram, int layer, int shown, int count) {
  const auto& part = ui.state.selection.part;
  int wanted = 0;
  if (layer + 1 == std::ssize(diagram.activations) && diagram.example) {
    wanted = classOf(Task::Classes, diagram.activations[layer].row(0));
  }
  if (part && part->place.layer == layer) wanted = part->place.unit;
  if (part && part->place.layer == layer + 1 && !ui.state.layout.layers[layer + 1].input.isImage()) {
    wanted = part->place.from;
  }
  return std::min(std::max(wanted, 0) / shown * shown, count - shown);
}

void placeUnits(const Ui& ui, const Diagram& diagram, DiagramColumn& column) {
  Rect room = column.body;
  if (column.layer == app::kInputLayer && column.shape.isImage()) {
    const float side = std::floor(std::min({room.width - 20, room.height, 112.0F}));
    column.units = {{0, room.centred(side, side)}};
    return;
  }
  const Architecture& network = ui.state.document.network;
  const bool isOutput = column.layer + 1 == network.layerCount();
  const bool showsImage = column.shape.isImage() || (!isOutput && column.layer == 0 && network.input.isImage());
  const float leastPitch = showsImage ? 34 : (isOutput ? 15 : 20);
  const int count = column.shape.channels;
  int shown = count;
  if (count * leastPitch > room.height) {
    column.omission = room.cutBottom(kOmission);
    shown = std::clamp(static_cast<int>(room.height / leastPitch), 1, 16);
    column.omitted = count - shown;
  }
  const float pitch = std::min(room.height / shown, kLargestPitch);
  column.isRoomy = !column.shape.isImage() && pitch >= kLeastRoomyTile + kTrimmings;
  const float free = column.isRoomy ? pitch - kTrimmings : pitch * 0.84F;
  const float side = 2 * std::floor(std::min({free, kLargestTile, room.width * 0.42F}) / 2);
  const int first = firstShown(ui, diagram, column.layer, shown, count);
  for (int i = 0; i < shown; ++i) {
    const Vec centre = room.centre() + Vec{0, (i - (shown - 1) / 2.0F) * pitch - 2};
    column.units.push_back({first + i, Rect::around(centre, side, side)});
  }
}

}  // namespace

float leastDiagramWidth(const Ui& ui) { return kLeastColumn * (ui.state.document.network.layerCount() + 1); }

float roomyBodyHeight(const Ui& ui, int most) {
  int widest = ui.state.document.network.input.size();
  for (const LayerLayout& layer : ui.state.layout.layers) widest = std::max(widest, layer.output.size());
  return widest <= most ? widest * (kLeastRoomyTile + kTrimmings + 2) : 0;
}

Diagram layOutDiagram(const Ui& ui, const Rect& rect, float headHeight, float footHeight) {
  const app::State& state = ui.state;
  Diagram diagram{.example = app::exampleOf(state), .plane = app::planeOf(state)};
  if (diagram.example) diagram.activations = app::activationsOf(state, diagram.example->x);
  if (diagram.plane != nullptr) diagram.maps = app::unitMapsOf(state, *diagram.plane);
  const int count = state.document.network.layerCount() + 1;
  for (int layer = app::kInputLayer; layer + 1 < count; ++layer) {
    DiagramColumn column{layer,
                         layer == app::kInputLayer ? state.document.network.input : state.layout.layers[layer].output};
    column.body = rect.column(layer + 1, count);
    column.head = column.body.cutTop(headHeight, 6);
    column.foot = column.body.cutBottom(footHeight);
    placeUnits(ui, diagram, column);
    if (layer != app::kInputLayer) column.tags = placeTags(ui, diagram.columns.back(), column);
    diagram.columns.push_back(std::move(column));
  }
  return diagram;
}

float presenceOf(const Ui& ui, int layer) {
  const auto& wavefront = ui.state.selection.wavefront;
  if (!wavefront) return 1;
  return (wavefront->backward ? layer >= wavefront->layer : layer <= wavefront->layer) ? 1 : 0.25F;
}

}  // namespace thetalab::ui
