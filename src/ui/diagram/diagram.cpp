#include "ui/diagram/diagram.h"

#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kLeastBodyHeight = 102;
constexpr float kFootLine = 17;
constexpr float kMargins = 14;

void drawPicture(Ui& ui, const Diagram& diagram, const Rect& rect) {
  drawEdges(ui, diagram, rect);
  drawUnits(ui, diagram);
  drawWeightTags(ui, diagram);
  drawFeet(ui, diagram);
}

/// The two lines under a column.
std::pair<std::string, std::string> footOf(const app::State& state, int layer) {
  if (layer == app::kInputLayer) {
    const Shape& input = state.document.network.input;
    return {input.isImage() ? describe(input) : counted(input.size(), "input"),
            concat(grouped(state.layout.count), " in all")};
  }
  const int count = state.layout.layers[layer].count();
  const bool isDense = state.document.network.layers[layer].kind == LayerKind::Dense;
  return {isDense ? app::matrixShape(state, layer) : describe(state.layout.layers[layer].output),
          count == 0 ? "no parameters" : counted(count, "parameter")};
}

bool hasFreeTags(const Ui& ui, const Diagram& diagram) {
  for (const DiagramColumn& column : diagram.columns) {
    for (const Tag& tag : column.tags) {
      if (app::accessTo(ui.state, app::controlIdOf(tag.place)) == Access::Free) return true;
    }
  }
  return false;
}

/// One line if every column's fits, and otherwise two.
float footHeight(const Ui& ui, float columnWidth) {
  for (int layer = 0; layer < ui.state.document.network.layerCount(); ++layer) {
    const auto [shape, count] = footOf(ui.state, layer);
    if (textWidth(concat(shape, " · ", count), ui.theme.caption) > columnWidth - 16) return 2 * kFootLine;
  }
  return kFootLine;
}

/// The diagram's measures, in a pane of some width.
struct Frame {
  Frame(const Ui& ui, float room)
      : side(ui.isNarrow() ? 4 : 8),
        width(std::max(room, leastDiagramWidth(ui) + 2 * side)),
        scrollBar(width > room ? 10 : 0) {
    const float columnWidth = (width - 2 * side) / (ui.state.document.network.layerCount() + 1);
    head = layerControlsHeight(ui, columnWidth);
    foot = footHeight(ui, columnWidth);
  }

  float heightFor(float body) const { return head + std::max(body, kLeastBodyHeight) + foot + kMargins; }

  float side;
  float width;
  float scrollBar;
  float head;
  float foot;
};

}  // namespace

void drawFeet(Ui& ui, const Diagram& diagram) {
  const TextStyle& style = ui.theme.caption;
  for (const DiagramColumn& column : diagram.columns) {
    auto [shape, count] = footOf(ui.state, column.layer);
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

float networkPaneHeight(const Ui& ui, float width) {
  const Frame frame(ui, width);
  return frame.heightFor(roomyBodyHeight(ui, 3)) + frame.scrollBar + selectionBarHeight(ui, width);
}

void networkPane(Ui& ui, Rect rect) {
  const Rect bar = rect.cutBottom(selectionBarHeight(ui, rect.width));
  Node area{"network", "scroll", rect};
  area.set("aria-label", "Network");
  bool canDrag = false;
  ui.scroll(std::move(area), [&](Vec origin) {
    const Frame frame(ui, rect.width);
    // The smallest networks are wired by hand, so they scroll sooner than lose their numbers.
    const float height = std::max(rect.height - frame.scrollBar, frame.heightFor(roomyBodyHeight(ui, 2)));
    const Rect whole{origin.x, origin.y, frame.width, height};
    const Diagram diagram = layOutDiagram(ui, whole.inset(frame.side, 4), frame.head, frame.foot);
    drawPicture(ui, diagram, whole);
    drawLayerControls(ui, diagram);
    canDrag = hasFreeTags(ui, diagram);
    return Vec{whole.width, whole.height};
  });
  group(ui, bar, {"selection", "Selection"}, [&] { drawSelectionBar(ui, bar, canDrag); });
}

void networkFigure(Ui& ui, const Rect& rect) {
  const Architecture& network = ui.state.document.network;
  const Diagram diagram = layOutDiagram(ui, rect, 40, footHeight(ui, rect.width / (network.layerCount() + 1)));
  drawPicture(ui, diagram, rect);
  for (const DiagramColumn& column : diagram.columns) {
    Rect head = column.head;
    label(ui, head.cutTop(22), app::layerName(network, column.layer), ui.theme.strong, Align::Centre);
    if (column.layer == app::kInputLayer || !network.layers[column.layer].hasParameters()) continue;
    label(ui, head, titleOf(network.layers[column.layer].activation), ui.theme.caption, Align::Centre);
  }
}

}  // namespace thetalab::ui
