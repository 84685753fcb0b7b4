#include "app/inspect/check_verdict.h"
#include "app/naming.h"
#include "ui/inspect/inspect.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kSideFrom = 600;
constexpr float kSide = 250;

void drawSummary(Ui& ui, Flow& flow, const GradientCheck* check) {
  const app::State& state = ui.state;
  const Control control{"check.mistake", "Mistake to plant",
                        "Puts a classic slip into back-propagation, for this check only, to see whether it is caught."};
  const int mistake = state.view.choice(control.id);
  label(ui, flow.take(16, 3), control.name, ui.theme.caption);
  if (const auto chosen = select(ui, flow.take(ui.theme.compactControl), control, titlesOf<Mistake>(), mistake)) {
    ui.emit(app::Choose{control.id, *chosen});
  }
  if (check == nullptr) return;
  const app::CheckVerdict judged = app::judgeCheck(*check, static_cast<Mistake>(mistake), state.document.training);
  verdict(ui, flow, {"check.verdict", "Verdict"}, judged.text, judged.passes ? ui.theme.good : ui.theme.bad);
  note(ui, flow,
       concat("‖n − g‖ / ‖n + g‖ over ", check->checked.size(), " of ", counted(state.layout.count, "parameter"),
              ", on ", counted(check->rows, "row"), ".",
              check->skipped > 0 ? concat(" Left out at a kink: ", check->skipped, ".") : ""));
}

void drawValues(Ui& ui, Flow& flow, const GradientCheck& check) {
  const app::State& state = ui.state;
  std::vector<CheckedParameter> sorted = check.checked;
  const auto differenceOf = [](const CheckedParameter& one) { return std::abs(one.numeric - one.analytic); };
  std::ranges::sort(sorted, std::ranges::greater(), differenceOf);
  const auto partOf = [&](int row) { return app::Part::parameter(state.layout.placeOf(sorted[row].index)); };
  Table contents{
      {{"worst first", 68, Align::Left, "parameter"}, {"back-prop g", 100}, {"numeric n", 100}, {"apart", 66}},
      static_cast<int>(sorted.size())};
  contents.cell = [&](int row, int column, const Rect&) {
    if (column == 0) return app::parameterSymbol(state, partOf(row).place);
    if (column == 3) return shown(differenceOf(sorted[row]), 2);
    return shown(column == 1 ? sorted[row].analytic : sorted[row].numeric, 6);
  };
  contents.choose = [&](int row) { ui.emit(app::SelectPart{partOf(row)}); };
  for (int row = 0; row < contents.rows; ++row) {
    if (state.selection.part == partOf(row)) contents.chosenRow = row;
  }
  table(ui, flow, {"check.table", "Gradients, worst first", "Click a row to select that parameter."}, contents);
}

}  // namespace

void checkTool(Ui& ui, Rect rect) {
  const app::State& state = ui.state;
  const auto* check = state.inspection.check.answer<GradientCheck>();
  const bool hasSide = rect.width >= kSideFrom;
  scrollArea(ui, rect.cutLeft(hasSide ? kSide : rect.width), {"check/summary", "Gradient check"}, [&](Flow& flow) {
    drawSummary(ui, flow, check);
    if (check != nullptr && !hasSide) drawValues(ui, flow, *check);
    if (check != nullptr) return;
    const bool hasRows = state.data.rows && state.data.rows->train.rows() > 0;
    const std::string excuse = app::isTraining(state) ? "Pause to check." : app::excuseOf(state.inspection.check);
    note(ui, flow, hasRows ? excuse : "There are no training rows yet.");
  });
  if (check == nullptr || !hasSide) return;
  rect.cutLeft(-ui.theme.margin / 2);
  scrollArea(ui, rect, {"check/values", "Gradients"}, [&](Flow& flow) {
    flow.skip(-4);
    drawValues(ui, flow, *check);
  });
}

}  // namespace thetalab::ui
