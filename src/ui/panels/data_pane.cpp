#include "data/truth_table.h"
#include "document/edits.h"
#include "document/presets.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr Name kKinds[] = {{"gates", "Gates"}, {"points", "Points"}, {"digits", "Digits"}};
/// The preset with which each kind begins.
constexpr const char* kStarters[] = {"learn-xor", "circle", "course-digits"};

/// What the gallery says of a preset, for as long as the network is still the preset's.
void drawSummary(Ui& ui, Flow& flow, const Preset& preset) {
  static Memo<Architecture, std::string> memo;
  const TextStyle& style = ui.theme.body;
  if (memo.get(preset.id, [&] { return openPreset(preset.id).network; }) == ui.state.document.network) {
    return paragraph(ui, flow, preset.summary, style);
  }
  // It keeps its room, so that the controls below do not move under the pointer.
  Flow room = Flow::from(flow.take(style.lineHeight() * wrapped(preset.summary, style, flow.width).size()));
  paragraph(ui, room, "Your own variation on this preset.", style.in(ui.theme.muted));
}

/// The author's note or, failing that, the summary of the preset with this title, which could give an exercise away.
void drawIntroduction(Ui& ui, Flow& flow) {
  const Document& document = ui.state.document;
  const auto preset = std::ranges::find(presets(), document.title, &Preset::title);
  if (document.note.empty() && (document.exercise || preset == presets().end())) return;
  flow.skip(4);
  if (document.note.empty()) {
    drawSummary(ui, flow, *preset);
  } else {
    paragraph(ui, flow, document.note, ui.theme.body);
  }
  horizontalRule(ui, flow.take(1));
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
  drawIntroduction(ui, flow);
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

}  // namespace thetalab::ui
