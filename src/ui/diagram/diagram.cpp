#include "ui/diagram/diagram.h"

#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kLeastBodyHeight = 150;

void drawPicture(Ui& ui, const Diagram& diagram, const Rect& rect) {
  drawEdges(ui, diagram, rect);
  drawUnits(ui, diagram);
  drawWeightTags(ui, diagram);
  drawFeet(ui, diagram);
}

/// The two lines under a column.
std::pair<std::string, std::string> footOf(const app::State& state, const DiagramColumn& column) {
  if (column.layer == app::kInputLayer) {
    return {column.shape.isImage() ? describe(column.shape) : counted(column.shape.size(), "input"),
            concat(grouped(state.layout.count), " in all")};
  }
  const int count = state.layout.layers[column.layer].count();
  const bool isDense = state.document.network.layers[column.layer].kind == LayerKind::Dense;
  return {isDense ? app::matrixShape(state, column.layer) : describe(column.shape),
          count == 0 ? "no parameters" : counted(count, "parameter")};
}

}  // namespace

void drawFeet(Ui& ui, const Diagram& diagram) {
  const TextStyle& style = ui.theme.caption;
  for (const DiagramColumn& column : diagram.columns) {
    auto [shape, count] = footOf(ui.state, column);
    const bool isInput = column.layer == app::kInputLayer;
    if (const std::string whole = concat(counted(ui.state.layout.count, "parameter"), " in all");
        isInput && textWidth(whole, {style.size, style.color, true}) < column.foot.width - 8) {
      count = whole;
    }
    if (textWidth(count, style) > column.foot.width - 6) count = replaced(count, "parameters", "params");
    if (textWidth(count, style) > column.foot.width - 2) count = replaced(count, " params", "");
    if (textWidth(shape, style) > column.foot.width - 6) shape = replaced(shape, " × ", "×");
    const TextStyle countStyle = isInput ? TextStyle{style.size, ui.theme.ink, true} : style;
    Rect lines = column.foot;
    if (lines.height > 2 * style.size) {
      label(ui, lines.cutTop(16), shape, style, Align::Centre);
      label(ui, lines.cutTop(16), count, countStyle, Align::Centre);
    } else {
      label(ui, lines, isInput ? count : concat(shape, " · ", count), countStyle, Align::Centre);
    }
  }
}

void networkPane(Ui& ui, Rect rect) {
  const Rect bar = rect.cutBottom(selectionBarHeight(ui, rect.width));
  Node area{"network", "scroll", rect};
  area.set("aria-label", "Network");
  ui.scroll(std::move(area), [&](Vec origin) {
    const float side = ui.isNarrow() ? 4 : 8;
    const float width = std::max(rect.width, leastDiagramWidth(ui) + 2 * side);
    const float head = layerControlsHeight(ui, (width - 2 * side) / (ui.state.document.network.layerCount() + 1));
    const float scrollBar = width > rect.width ? 10 : 0;
    const Rect whole{origin.x, origin.y, width, std::max(rect.height - scrollBar, head + kLeastBodyHeight)};
    const Diagram diagram = layOutDiagram(ui, whole.inset(side, 4), head);
    drawPicture(ui, diagram, whole);
    drawLayerControls(ui, diagram);
    return Vec{whole.width, whole.height};
  });
  group(ui, bar, {"selection", "Selection"}, [&] { drawSelectionBar(ui, bar); });
}

void networkFigure(Ui& ui, const Rect& rect) {
  const Diagram diagram = layOutDiagram(ui, rect, 40);
  const Architecture& network = ui.state.document.network;
  drawPicture(ui, diagram, rect);
  for (const DiagramColumn& column : diagram.columns) {
    Rect head = column.head;
    label(ui, head.cutTop(22), app::layerName(network, column.layer), ui.theme.strong, Align::Centre);
    if (column.layer == app::kInputLayer || !network.layers[column.layer].hasParameters()) continue;
    label(ui, head, titleOf(network.layers[column.layer].activation), ui.theme.caption, Align::Centre);
  }
}

}  // namespace thetalab::ui
