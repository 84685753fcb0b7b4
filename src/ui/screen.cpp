#include "ui/screen.h"

#include "ui/diagram/diagram.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"

namespace thetalab::ui {
namespace {

using app::Pane;

constexpr float kBar = 52;
constexpr float kTabs = 40;
constexpr float kLeastResults = 160;
/// In the order of the enum.
constexpr Name kPanes[] = {
    {"network", "Network"}, {"results", "Results"}, {"data", "Data"}, {"training", "Training"}, {"tools", "Tools"}};

void sidePane(Ui& ui, const Rect& rect, Pane pane) {
  const Name& name = kPanes[static_cast<int>(pane)];
  const auto draw = pane == Pane::Data ? dataPane : (pane == Pane::Training ? trainingPane : resultsPane);
  scrollArea(ui, rect, {"column." + std::string(name.id), std::string(name.title)},
             [&](Flow& flow) { draw(ui, flow); });
}

/// Tabs for panes [first, first + count). Returns the one on show.
Pane paneTabs(Ui& ui, const Rect& rect, Pane first, int count) {
  const int offset = static_cast<int>(first);
  int current = static_cast<int>(ui.state.view.pane) - offset;
  if (current < 0 || current >= count) current = 0;
  const Control control{"pane", "Panes", "Shows another part of the lab."};
  if (const auto chosen = tabs(ui, rect, control, std::span(kPanes).subspan(offset, count), current)) {
    ui.emit(app::ShowPane{static_cast<Pane>(offset + *chosen)});
  }
  return static_cast<Pane>(offset + current);
}

void drawCentre(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.paper);
  if (ui.shows("run")) runBar(ui, rect.cutTop(kBar));
  horizontalRule(ui, rect);
  const Rect dock = rect.cutBottom(toolDockHeight(ui, rect.height, networkPaneHeight(ui, rect.width)));
  if (rect.height > 0) networkPane(ui, rect);
  horizontalRule(ui, dock);
  toolDock(ui, dock);
}

void drawThreeColumns(Ui& ui, Rect rect) {
  const Rect left = rect.cutLeft(std::round(std::clamp(rect.width * 0.21F, 272.0F, 330.0F)));
  const Rect right = rect.cutRight(std::round(std::clamp(rect.width * 0.325F, 320.0F, 460.0F)));
  scrollArea(ui, left, {"column.setup", "Data and training"}, [&](Flow& flow) {
    dataPane(ui, flow);
    horizontalRule(ui, flow.take(1));
    trainingPane(ui, flow);
  });
  drawCentre(ui, rect);
  verticalRule(ui, rect);
  verticalRule(ui, right);
  sidePane(ui, right, Pane::Results);
}

void drawTwoColumns(Ui& ui, Rect rect) {
  Rect side = rect.cutRight(rect.width < 900 ? 288 : 320);
  drawCentre(ui, rect);
  verticalRule(ui, side);
  const Pane pane = paneTabs(ui, side.cutTop(kBar).inset(6, 0), Pane::Results, 3);
  horizontalRule(ui, side);
  sidePane(ui, side, pane);
}

void drawPhone(Ui& ui, Rect rect) {
  const Rect bar = rect.cutBottom(ui.shows("run") ? kBar + 4 : 0);
  const Pane pane = paneTabs(ui, rect.cutTop(kTabs), Pane::Network, std::size(kPanes));
  const Rect body = rect;
  if (pane == Pane::Network) {
    // Results show beneath the diagram when there is room, so that an edit and its effect are seen together.
    const float needed = std::round(networkPaneHeight(ui, rect.width));
    const Rect diagram = rect.cutTop(rect.height > needed + kLeastResults ? needed : rect.height);
    ui.paint.fill(diagram, ui.theme.paper);
    networkPane(ui, diagram);
    horizontalRule(ui, rect);
    if (rect.height > 0) sidePane(ui, rect, Pane::Results);
  } else if (pane == Pane::Tools) {
    ui.paint.fill(rect, ui.theme.paper);
    toolDock(ui, rect);
  } else {
    sidePane(ui, rect, pane);
  }
  horizontalRule(ui, body);
  ui.paint.fill(bar, ui.theme.paper);
  horizontalRule(ui, bar);
  runBar(ui, bar);
}

}  // namespace

void drawScreen(Ui& ui) {
  if (ui.state.sharing.isEmbedded) return embeddedView(ui);
  Rect rect = ui.screen;
  const Rect top = rect.cutTop(kBar);
  const Rect help = rect.cutBottom(helpLineHeight(ui));
  group(ui, top, {"header", "ThetaLab"}, [&] { header(ui, top); }, "banner");
  const auto layout = ui.isNarrow() ? drawPhone : (ui.hasPaneTabs() ? drawTwoColumns : drawThreeColumns);
  group(ui, rect, {"lab", "Lab"}, [&] { layout(ui, rect); }, "main");
  horizontalRule(ui, rect);
  if (help.height > 0) group(ui, help, {"help", "Help"}, [&] { helpLine(ui, help); }, "contentinfo");
  drawDialog(ui);
}

}  // namespace thetalab::ui
