#include "ui/diagram/diagram.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTitleBar = 44;
constexpr float kRunBar = 52;

void titleBar(Ui& ui, Rect rect) {
  Rect line = rect.inset(ui.isNarrow() ? 10 : ui.theme.margin, 0).withHeight(ui.theme.compactControl);
  const Control open{"embed.open", "Open in ThetaLab",
                     "Opens this experiment, as it is now, in the full lab in a new tab."};
  if (button(ui, line.cutRight(buttonWidth(ui, open.name, true), 8), open, {.icon = Icon::Share})) {
    ui.emit(app::OpenFullLab{});
  }
  const std::string title = ui.state.document.title.empty() ? "ThetaLab" : ui.state.document.title;
  ui.add({.role = "title", .rect = line, .value = title});
  ui.paint.textIn(line, shortened(title, ui.theme.heading, line.width), ui.theme.heading);
}

void results(Ui& ui, const Rect& rect) {
  scrollArea(ui, rect, {"column.results", "Results"}, [&](Flow& flow) { resultsPane(ui, flow); });
}

/// Takes its room from the top of `rect`. A long note scrolls.
void authorsNote(Ui& ui, Rect& rect) {
  constexpr std::size_t kMostLines = 3;
  const std::string& text = ui.state.document.note;
  if (text.empty()) return;
  const TextStyle& style = ui.theme.body;
  const std::size_t lines = wrapped(text, style, rect.width - 2 * ui.theme.margin).size();
  const Rect room = rect.cutTop(std::ceil(style.lineHeight() * std::min(lines, kMostLines)) + 10);
  scrollArea(ui, room, {"embed.note", "Note"}, [&](Flow& flow) {
    flow.skip(-10);
    paragraph(ui, flow, text, style);
  });
}

void body(Ui& ui, Rect rect) {
  bool showsNetwork = true;
  if (ui.isNarrow()) {
    constexpr Name kPanes[] = {{"network", "Network"}, {"results", "Results"}};
    const Rect line = rect.cutTop(ui.theme.compactControl + 8).inset(10, 4);
    showsNetwork = viewSegmented(ui, line, {"embed.pane", "Panes", "Shows the other half of the lab."}, kPanes) == 0;
  }
  const Rect side = ui.isNarrow() ? Rect{} : rect.cutRight(std::round(std::clamp(rect.width * 0.36F, 320.0F, 420.0F)));
  const Rect bar = rect.cutBottom(kRunBar);
  ui.paint.fill(bar, ui.theme.paper);
  runBar(ui, bar);
  if (showsNetwork) {
    ui.paint.fill(rect, ui.theme.paper);
    networkPane(ui, rect);
  }
  horizontalRule(ui, bar);
  if (!showsNetwork) results(ui, rect);
  if (ui.isNarrow()) return;
  verticalRule(ui, side);
  results(ui, side);
}

}  // namespace

void embeddedView(Ui& ui) {
  Rect rect = ui.screen;
  const Rect top = rect.cutTop(kTitleBar);
  group(ui, top, {"header", "ThetaLab"}, [&] { titleBar(ui, top); }, "banner");
  group(
      ui, Rect(rect), {"lab", "Lab"},
      [&] {
        authorsNote(ui, rect);
        body(ui, rect);
      },
      "main");
  horizontalRule(ui, rect);
  drawDialog(ui);
}

}  // namespace thetalab::ui
