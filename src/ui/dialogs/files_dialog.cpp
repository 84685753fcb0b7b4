#include "ui/dialogs/dialogs.h"
#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Kind = ButtonLook::Kind;

constexpr int kEntriesAtFirst = 5;
constexpr float kEntryHeight = 48;

struct Exportable {
  const char* name;
  const char* about;
  /// Each is a format's id and its label.
  std::vector<Name> formats;
};

void twoLines(Ui& ui, const Rect& rect, std::string_view name, std::string_view about) {
  Rect lines = rect.withHeight(36);
  label(ui, lines.cutTop(19), shortened(name, ui.theme.strong, lines.width), ui.theme.strong);
  label(ui, lines, shortened(about, ui.theme.caption, lines.width), ui.theme.caption);
}

void presentExperiment(Ui& ui, Flow& flow) {
  heading(ui, flow, "This experiment");
  const std::string& failure = ui.state.saving.failure;
  if (!failure.empty()) callout(ui, flow, failure, ui.theme.bad);
  titleField(ui, flow, "files.title");
  ButtonRow row(ui, flow);
  if (row.add({"files.save", "Save", "Keeps a copy in this browser until you delete it."},
              {Kind::Primary, Icon::Pin})) {
    ui.emit(app::Save{});
  }
  if (row.add({"files.download", "Download", "Saves the whole experiment as a file, which opens on any device.",
               !ui.state.exporting.isBusyWith("experiment")},
              {.icon = Icon::Download})) {
    ui.emit(app::Export{"experiment"});
  }
  if (row.add({"files.open", "Open a file…", "Opens an experiment, a table of your own data, or weights."},
              {.icon = Icon::Upload})) {
    ui.emit(app::PickFiles{});
  }
}

/// Deleting takes a second press, since it cannot be undone.
void deleteButtons(Ui& ui, Rect& line, const std::string& id, const std::string& title, const app::SavedEntry& entry) {
  const std::string choice = concat("files.deleting.", entry.id);
  if (ui.state.view.choice(choice) == 0) {
    if (iconButton(ui, line.cutRight(ui.theme.control, 4),
                   {id + ".delete", "Delete " + title, "Removes it from this browser."}, Icon::Trash)) {
      ui.emit(app::Choose{choice, 1});
    }
    return;
  }
  const auto place = [&](const char* text) {
    return line.cutRight(buttonWidth(ui, text), 4).withHeight(ui.theme.compactControl);
  };
  // Keep takes the bin's place and id, so that a double press deletes nothing.
  if (button(ui, place("Keep"), {id + ".delete", "Keep", "Leaves it in the list."})) ui.emit(app::Choose{choice, 0});
  if (button(ui, place("Delete"), {id + ".confirm", "Delete", "Removes it for good."}, {Kind::Primary})) {
    ui.emit(app::DeleteSaved{entry.id});
  }
}

void savedEntry(Ui& ui, Rect line, const app::SavedEntry& entry) {
  const std::string id = concat("files.saved.", entry.id);
  const std::string title = entry.title.empty() ? "Untitled experiment" : entry.title;
  const std::string about = concat(titleOf(entry.keeping), " ", entry.when, " · ", entry.summary);
  const bool isExercise = entry.keeping == app::Keeping::Exercise;
  const bool isPresent = entry.id == ui.state.saving.work.id;
  horizontalRule(ui, line);
  Rect face = line;
  if (isPresent) {
    label(ui, face.cutRight(64, 4), "On screen", ui.theme.caption.in(ui.theme.accent), Align::Right);
  } else {
    deleteButtons(ui, face, id, title, entry);
    const Response response =
        ui.add({id, (isExercise ? "Edit " : "Open ") + title, about}, {.role = "button", .rect = face});
    if (response.hovered) ui.paint.fill(face.inset(-6, 3), ui.theme.accent.faded(0.08F), ui.theme.radius);
    if (response.clicked) ui.emit(app::OpenSaved{entry.id, isExercise ? app::Use::Editing : app::Use::Work});
  }
  twoLines(ui, face, title, about);
}

/// Returns how many there are.
int entriesOf(Ui& ui, Flow& flow, app::Keeping keeping) {
  if (!ui.state.saving.entries || !ui.shows("files.saved")) return 0;
  const std::string all = concat("files.saved.all.", idOf(keeping));
  const bool showsAll = ui.state.view.choice(all) != 0;
  int count = 0;
  for (const app::SavedEntry& entry : *ui.state.saving.entries) {
    if (entry.keeping != keeping) continue;
    if (++count <= kEntriesAtFirst || showsAll) savedEntry(ui, flow.take(kEntryHeight, 0), entry);
  }
  if (showsAll || count <= kEntriesAtFirst) return count;
  if (ButtonRow(ui, flow).add({all, concat("Show ", count - kEntriesAtFirst, " more"), "Lists the older ones too."})) {
    ui.emit(app::Choose{all, 1});
  }
  return count;
}

void savedList(Ui& ui, Flow& flow) {
  if (!ui.shows("files.saved")) return;
  flow.skip(14);
  heading(ui, flow, "Kept in this browser");
  if (!ui.state.saving.entries) return note(ui, flow, "Looking…");
  const int named = entriesOf(ui, flow, app::Keeping::Named);
  if (named + entriesOf(ui, flow, app::Keeping::Automatic) == 0 && ui.state.saving.failure.empty())
    note(ui, flow, "Nothing yet. Whatever you change is saved here as you go, and stays when you open something else.");
}

void exports(Ui& ui, Flow& flow) {
  static const Exportable kExports[] = {
      {"Python script", "Predicts with NumPy alone", {{"numpy", ".py"}}},
      {"MATLAB or Octave", "Theta1, Theta2, …", {{"mat", ".mat"}}},
      {"ONNX model", "For other frameworks and apps", {{"onnx", ".onnx"}}},
      {"Diagram", "For slides", {{"svg", "SVG"}, {"png", "PNG"}}},
      {"Decision map", "For slides", {{"map-svg", "SVG"}, {"map-png", "PNG"}}},
      {"Learning curves", "Cost and accuracy", {{"curves-svg", "SVG"}, {"curves-png", "PNG"}, {"curves-csv", "CSV"}}},
      {"Predictions", "A line for each row of data", {{"csv", "CSV"}}},
  };
  if (!ui.shows("files.export")) return;
  heading(ui, flow, "Export");
  for (const auto& [name, about, formats] : kExports) {
    Rect line = flow.take(kEntryHeight, 0);
    horizontalRule(ui, line);
    const std::string obstacle = app::obstacleTo(ui.state, formats.front().id);
    if (!obstacle.empty()) {
      twoLines(ui, line, name, obstacle);
      continue;
    }
    Rect buttons = line.cutRight(58.0F * formats.size() - 4, 8).withHeight(ui.theme.control);
    twoLines(ui, line, name, about);
    for (const Name& format : formats) {
      const bool isBusy = ui.state.exporting.isBusyWith(format.id);
      const Control control{concat("files.export.", format.id), concat(name, " as ", format.title),
                            concat("Downloads it. ", about, "."), !isBusy};
      if (button(ui, buttons.cutLeft(54, 4), control, {.label = std::string(isBusy ? "…" : format.title)})) {
        ui.emit(app::Export{std::string(format.id)});
      }
    }
  }
}

}  // namespace

void filesDialog(Ui& ui, Flow& flow) {
  constexpr float kExportColumn = 340;
  const bool hasColumns = flow.width > 700;
  Flow left{flow.x, flow.y, hasColumns ? flow.width - kExportColumn - 40 : flow.width};
  presentExperiment(ui, left);
  exerciseButtons(ui, left, "files");
  entriesOf(ui, left, app::Keeping::Exercise);
  savedList(ui, left);
  Flow right = hasColumns ? Flow{flow.x + flow.width - kExportColumn, flow.y, kExportColumn}
                          : Flow{left.x, left.y + 14, left.width};
  exports(ui, right);
  flow.y = std::max(left.y, right.y);
}

}  // namespace thetalab::ui
