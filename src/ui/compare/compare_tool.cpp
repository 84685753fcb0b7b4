#include "ui/compare/compare.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void addScoreColumns(Table& table, bool hasAccuracy) {
  table.columns.push_back({"cost", 66});
  table.columns.push_back({hasAccuracy ? "training" : "loss", 62});
  table.columns.push_back({hasAccuracy ? "test" : "test loss", 62});
}

std::string scoreCell(const Evaluation& evaluation, int column, bool hasAccuracy) {
  if (column == 0) return shown(evaluation.cost, 3);
  if (column == 2 && !evaluation.test) return "–";
  const Score& score = column == 1 ? evaluation.train : *evaluation.test;
  if (!hasAccuracy) return shown(score.loss, 3);
  return score.accuracy ? percent(*score.accuracy) : "–";
}

void compareTool(Ui& ui, Rect rect) {
  scrollArea(ui, rect, {"compare.body", "Comparison"}, [&](Flow& flow) {
    constexpr Name kViews[] = {{"pins", "Pinned"}, {"sweep", "Sweep"}};
    flow.skip(-4);
    Rect line = flow.take(ui.theme.compactControl, 6);
    const Control control{"compare.view", "Way to compare",
                          "Lay runs that you pinned over each other, or have the lab make many runs."};
    const int view = viewSegmented(ui, line.cutLeft(128, 10), control, kViews);
    (view == 0 ? pinsView : sweepView)(ui, flow, line, rect.height - ui.theme.compactControl - 24);
  });
}

}  // namespace thetalab::ui
