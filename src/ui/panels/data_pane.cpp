#include "data/truth_table.h"
#include "document/edits.h"
#include "document/presets.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr Name kKinds[] = {{"gates", "Gates"}, {"points", "Points"}, {"digits", "Digits"}};
/// The preset with which each kind begins.
constexpr const char* kStarters[] = {"learn-xor", "circle", "course-digits"};

/// The author's note or, failing that, what the gallery says of the preset with this title.
std::string introduction(const Document& document) {
  if (!document.note.empty()) return document.note;
  const auto preset = std::ranges::find(presets(), document.title, &Preset::title);
  return preset == presets().end() ? "" : preset->summary;
}

/// Whether the introduction is a preset's, and speaks of a network that has since been edited.
bool isOutgrown(const Document& document) {
  static Memo<Architecture, std::string> memo;
  const auto preset = std::ranges::find(presets(), document.title, &Preset::title);
  if (!document.note.empty() || preset == presets().end()) return false;
  return memo.get(preset->id, [&] { return openPreset(preset->id).network; }) != document.network;
}

void drawIntroduction(Ui& ui, Flow& flow, const std::string& text) {
  if (!isOutgrown(ui.state.document)) return paragraph(ui, flow, text, ui.theme.body);
  // It keeps its room, so that the controls below do not move under the pointer.
  Flow room = Flow::from(flow.take(ui.theme.body.lineHeight() * wrapped(text, ui.theme.body, flow.width).size()));
  paragraph(ui, room, "Your own variation on this preset.", ui.theme.body.in(ui.theme.muted));
}

void drawRowCounts(Ui& ui, Flow& flow) {
  if (!ui.state.data.rows) return;
  const Dataset& data = *ui.state.data.rows;
  const std::string held = data.test.rows() > 0 ? concat(", ", grouped(data.test.rows()), " held out") : "";
  note(ui, flow, concat(counted(data.train.rows(), "training row"), held, "."));
}

void openFileButton(Ui& ui, Flow& flow) {
  const Control control{
      "data.file", "Open a file",
      "Your own table, arrays or weights: CSV, Excel, MATLAB, NumPy or IDX. You can also drop or paste one."};
  if (ui.shows(control.id) && button(ui, flow.take(ui.theme.control), control, {.icon = Icon::Upload}))
    ui.emit(app::PickFiles{});
}

}  // namespace

void changeData(Ui& ui, std::string label, DataSpec data) {
  ui.edit(std::move(label), [data = std::move(data)](Document& document) { replaceData(document, data); });
}

void dataPane(Ui& ui, Flow& flow) {
  const DataSpec& data = ui.state.document.data;
  if (const std::string text = introduction(ui.state.document); !text.empty()) {
    flow.skip(4);
    drawIntroduction(ui, flow, text);
    horizontalRule(ui, flow.take(1));
  }
  section(ui, flow,
          {"data", "Data",
           "The examples that the network learns from: inputs, and the targets that it should give for them."},
          [&](Rect) {
            const bool isTable = isTruthTable(data);
            const int kind = isTable || data.index() > 0 ? static_cast<int>(data.index()) : -1;
            const Control kinds{"data.kind", "Kind of data",
                                "Opens a starting experiment of that kind. Undo brings this one back."};
            if (ui.shows(kinds.id)) {
              const auto chosen = segmented(ui, flow.take(ui.theme.control, 10), kinds, kKinds, kind);
              if (chosen && chosen != kind) ui.emit(app::OpenSource{kStarters[*chosen]});
            }
            if (isTable) return truthTableSettings(ui, flow, std::get<GivenRows>(data));
            if (const auto* points = std::get_if<PointSet>(&data)) pointSettings(ui, flow, *points);
            if (const auto* digits = std::get_if<DigitSet>(&data)) digitSettings(ui, flow, *digits);
            drawRowCounts(ui, flow);
          });
  openFileButton(ui, flow);
}

void digitSettings(Ui& ui, Flow& flow, const DigitSet& set) {
  DigitSet next = set;
  const Control source{"data.source", "Set",
                       "The course's 5,000 digits, or all 70,000 of MNIST, which is an 11 MB download."};
  next.source = enumRow(ui, flow, source, set.source).value_or(set.source);
  if (next.source != set.source)
    next = {next.source, next.source == DigitSource::Mnist ? 28 : set.side, 0, set.drawings};
  const Control side{"data.side", "Pixels", "MNIST's digits are 28 × 28. The course shrinks them to 20 × 20."};
  if (const auto chosen = selectRow(ui, flow, side, {"20 × 20", "28 × 28"}, set.side == 20 ? 0 : 1))
    next.side = *chosen == 0 ? 20 : 28;
  const int all = set.source == DigitSource::Mnist ? 60'000 : 5'000;
  const Control rows{"data.rows", "Train on",
                     "With few training digits a network learns them by heart, and does worse on new ones."};
  if (const auto count =
          stepperRow(ui, flow, rows, set.trainRows == 0 ? all : set.trainRows, {10, 1.0 * all, all / 20.0, true})) {
    next.trainRows = *count == all ? 0 : static_cast<int>(*count);
  }
  if (next != set) changeData(ui, "Change the digits", next);
  note(ui, flow, "MNIST is by Yann LeCun, Corinna Cortes and Christopher Burges, from NIST data (CC BY-SA 3.0).");
}

}  // namespace thetalab::ui
