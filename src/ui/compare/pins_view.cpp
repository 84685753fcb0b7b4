#include "document/unit_edits.h"
#include "ui/compare/compare.h"
#include "ui/plots/learning_curves.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kLeastPlotHeight = 112;

/// A pin, or the present run if it has none.
struct Row {
  const app::Pin* pin;
  const Document* document;
  const app::RunRecord* record;
  const Evaluation* evaluation;
  std::string letter;
  Color colour;
};

std::vector<Row> rowsOf(const Ui& ui) {
  const app::State& state = ui.state;
  std::vector<Row> rows;
  bool isPinned = false;
  for (const app::Pin& pin : state.pins) {
    rows.push_back(
        {&pin, &pin.document, &pin.record, &pin.evaluation, concat(pin.letter()), ui.theme.seriesColor(pin.slot)});
    isPinned = isPinned || pin.document == state.document;
  }
  const auto& evaluation = state.results.evaluation;
  if (!isPinned)
    rows.push_back(
        {nullptr, &state.document, &state.run.record, evaluation ? &*evaluation : nullptr, "now", ui.theme.accent});
  return rows;
}

void drawActions(Ui& ui, const app::Pin& pin, const Rect& cell) {
  const std::string id = concat("compare.run.", lowercase(concat(pin.letter())));
  const Document& present = ui.state.document;
  const bool canMatch = present.network == pin.document.network && present.network.layerCount() > 1 &&
                        present.weights != pin.document.weights;
  const Control match{id + ".match", concat("Match units to run ", pin.letter()),
                      "Reorders the present hidden units to resemble this run's, so that their weights can be "
                      "compared. No output changes.",
                      canMatch};
  if (iconButton(ui, cell.column(0, 3), match, Icon::Swap)) {
    ui.edit("Match hidden units",
            [reference = pin.document.weights](Document& document) { matchUnits(document, reference); });
  }
  if (iconButton(ui, cell.column(1, 3), {id + ".open", concat("Open run ", pin.letter()), "Goes back to this run."},
                 Icon::Folder)) {
    ui.emit(app::Open{pin.document, pin.record});
  }
  if (iconButton(ui, cell.column(2, 3), {id + ".remove", concat("Remove run ", pin.letter()), "Forgets this run."},
                 Icon::Close)) {
    ui.emit(app::Unpin{pin.slot});
  }
}

void drawTable(Ui& ui, Flow& flow, const std::vector<Row>& rows) {
  std::vector<const Document*> documents;
  bool hasAccuracy = false;
  for (const Row& row : rows) {
    documents.push_back(row.document);
    hasAccuracy = hasAccuracy || (row.evaluation != nullptr && row.evaluation->train.accuracy);
  }
  Table contents{{{"run", 48, Align::Left}, {"network and settings", 250, Align::Left}, {"epochs", 54}},
                 static_cast<int>(rows.size())};
  addScoreColumns(contents, hasAccuracy);
  contents.columns.push_back({"", 3 * ui.theme.row + 6, Align::Centre, "actions"});
  contents.cell = [&](int index, int column, const Rect& cell) -> std::string {
    const Row& row = rows[index];
    if (column == 0) {
      ui.paint.disc({cell.right() - 6, cell.centre().y}, 4, row.colour);
      return row.letter;
    }
    if (column == 1) return app::distinguish(*row.document, documents);
    if (column == 2) return grouped(std::llround(row.record->progress.epochs));
    if (column < 3 + kScoreColumns)
      return row.evaluation != nullptr ? scoreCell(*row.evaluation, column - 3, hasAccuracy) : "…";
    if (row.pin != nullptr) drawActions(ui, *row.pin, cell);
    return "";
  };
  table(ui, flow, {"compare.runs", "Pinned runs"}, contents);
}

}  // namespace

void pinsView(Ui& ui, Flow& flow, Rect beside, float height) {
  const std::vector<Row> rows = rowsOf(ui);
  const Control pin{"compare.pin", "Pin this run", "Keeps this run, to lay the next ones over it.",
                    rows.back().pin == nullptr && rows.back().evaluation != nullptr};
  if (button(ui, beside.cutLeft(buttonWidth(ui, pin.name, true) - 6, 10), pin, {.icon = Icon::Pin}))
    ui.emit(app::PinRun{});
  if (ui.state.pins.empty()) {
    return emptyState(
        ui, flow.take(height - 8),
        "Train, and pin the run. Then press Reset, change one thing and train again, to see both runs together.");
  }
  scaleChoice(ui, beside.cutLeft(std::min(beside.width, kScaleChoiceWidth)), "compare");
  std::vector<RunCurves> curves;
  bool hasTestName = false;
  for (const Row& row : rows) {
    if (row.record->curve.empty()) continue;
    // One test curve's name explains the dashes, and more would crowd out the plot.
    const bool namesTest = !hasTestName && row.record->curve[row.record->curve.size() - 1].testLoss;
    hasTestName = hasTestName || namesTest;
    curves.push_back({row.record->curve, row.letter, namesTest ? row.letter + " test" : "", row.colour, row.colour});
  }
  const float tableHeight = ui.theme.row * (rows.size() + 1) + 12;
  if (!curves.empty())
    learningCurves(ui, flow.take(std::max(kLeastPlotHeight, height - tableHeight), 2), curves, {"compare"});
  drawTable(ui, flow, rows);
}

}  // namespace thetalab::ui
