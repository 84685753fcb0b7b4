#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Kind = ButtonLook::Kind;

struct Entry {
  Control control;
  Icon icon;
  app::Action action;
};

Entry opener(const char* dialog, const char* name, Icon icon, const char* help) {
  return {{dialog, name, help}, icon, app::ShowDialog{dialog}};
}

Entry lessons() {
  return opener("lessons", "Lessons", Icon::Book, "A short course, from one neuron to reading handwriting.");
}
Entry files() {
  return opener("files", "Files", Icon::Folder, "Open your own data, save this experiment, or export the network.");
}
Entry share() {
  return {{"share", "Share", "Makes a link that reopens exactly this experiment."}, Icon::Share, app::Share{}};
}
Entry settings() {
  return opener("settings", "Settings", Icon::Sliders, "Theme, type size, notation and keyboard shortcuts.");
}

Entry drawing() {
  return {{"draw", "Draw a digit", "Has a trained network read your handwriting."}, Icon::Pencil, app::DrawDigit{}};
}

Entry travel(const char* name, Icon icon, const std::vector<app::HistoryEntry>& steps, app::Action action) {
  const std::string help = steps.empty() ? concat("There is nothing to ", lowercase(name), ".")
                                         : concat(name, ": ", steps.back().label, ".");
  return {{lowercase(name), name, help, !steps.empty()}, icon, std::move(action)};
}

Entry undo(const Ui& ui) { return travel("Undo", Icon::Undo, ui.state.history.undo, app::Undo{}); }
Entry redo(const Ui& ui) { return travel("Redo", Icon::Redo, ui.state.history.redo, app::Redo{}); }

void drawLogo(Ui& ui, Rect& line, bool withName) {
  const Rect mark = line.cutLeft(26, 8).withHeight(26);
  ui.paint.fill(mark, ui.theme.accent, 7);
  ui.paint.ring(mark.centre(), 8, {ui.theme.onAccent, 2.1F});
  ui.paint.fill(mark.centred(8, 2), ui.theme.onAccent, 1);
  const Rect name = withName ? line.cutLeft(std::ceil(textWidth("ThetaLab", ui.theme.title)), 20) : mark;
  ui.add({.role = "title", .rect = name, .value = "ThetaLab"});
  if (withName) ui.paint.textIn(name, "ThetaLab", ui.theme.title);
}

struct Item {
  Entry entry;
  bool labelled = false;
  Kind kind = Kind::Quiet;
};

float widthOf(const Ui& ui, const Item& item) {
  return item.labelled ? buttonWidth(ui, item.entry.control.name, true) - 4 : ui.theme.control;
}

void drawItems(Ui& ui, Rect line, const std::vector<Item>& items) {
  for (const Item& item : items) {
    const ButtonLook look{item.kind, item.entry.icon, item.labelled ? item.entry.control.name : ""};
    if (button(ui, line.cutLeft(widthOf(ui, item), 4), item.entry.control, look)) ui.emit(item.entry.action);
  }
}

}  // namespace

void header(Ui& ui, Rect rect) {
  Rect line = rect.inset(ui.isNarrow() ? 10 : ui.theme.margin, 0).withHeight(ui.theme.control);
  drawLogo(ui, line, rect.width >= 860);
  const bool isWide = rect.width >= 1000;
  std::vector<Item> left;
  std::vector<Item> right{{undo(ui)}, {share()}, {opener("menu", "Menu", Icon::Menu, "Lessons, files and settings.")}};
  // The menu holds these same controls, and may still be open when a phone is turned on its side.
  if (!ui.isNarrow() && ui.state.view.dialog != "menu") {
    left = {{lessons(), true}, {drawing(), true}};
    right = {{undo(ui)}, {redo(ui)}, {settings()}, {files(), isWide}, {share(), isWide, Kind::Plain}};
  }
  const auto total = [&](const std::vector<Item>& items) {
    float width = 0;
    for (const Item& item : items) width += widthOf(ui, item) + 4;
    return width;
  };
  const Rect rightRoom = line.cutRight(total(right) - 4, 8);
  const std::string title = ui.state.document.title.empty() ? "Untitled experiment" : ui.state.document.title;
  const float width = std::min(buttonWidth(ui, title, true), std::min(line.width - total(left), 380.0F));
  const Control presets{"presets", concat("Presets: ", title), "Opens the gallery of ready-made experiments."};
  if (button(ui, line.cutLeft(width, 8), presets,
             {.icon = Icon::Grid, .label = shortened(title, ui.theme.body, width - 34)})) {
    ui.emit(app::ShowDialog{"presets"});
  }
  drawItems(ui, line, left);
  drawItems(ui, rightRoom, right);
}

void menuDialog(Ui& ui, Flow& flow) {
  for (const Entry& entry : {lessons(), drawing(), files(), redo(ui), settings()}) {
    if (!ui.shows(entry.control.id)) continue;
    if (button(ui, flow.take(ui.theme.control + 6), entry.control, {.icon = entry.icon})) ui.emit(entry.action);
  }
  viewCheckbox(ui, flow.take(ui.theme.control),
               {"help.strip", "Explain each control that I touch", "Adds a line of help to the foot of the screen."});
}

}  // namespace thetalab::ui
