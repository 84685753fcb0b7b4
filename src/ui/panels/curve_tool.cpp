#include "ui/panels/panels.h"
#include "ui/plots/line_plot.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void curveTool(Ui& ui, Rect rect) {
  const auto& curve = ui.state.run.record.curve;
  if (curve.empty()) return emptyState(ui, rect, "Press Train, and watch the cost fall here.");
  const char* xName = searchesLines(ui.state.document.training.optimizer) ? "iteration" : "epoch";
  const Pen training{ui.theme.accent, 2};
  const Pen test{ui.theme.seriesColor(2), 1.5F, true};
  LinePlot cost{xName, {{"training", {}, training}, {"test", {}, test}}};
  LinePlot accuracy = cost;
  accuracy.yIsShare = true;
  for (const engine::CurvePoint& point : curve) {
    cost.series[0].points.push_back({point.epochs, point.cost});
    if (point.testLoss) cost.series[1].points.push_back({point.epochs, *point.testLoss});
    if (point.accuracy) accuracy.series[0].points.push_back({point.epochs, *point.accuracy});
    if (point.testAccuracy) accuracy.series[1].points.push_back({point.epochs, *point.testAccuracy});
  }
  rect = rect.inset(ui.theme.margin, 6);
  const int plots = accuracy.series[0].points.empty() ? 1 : 2;
  const auto place = [&](int index) {
    return ui.isNarrow() ? Rect{rect.x, rect.y + index * rect.height / 2, rect.width, rect.height / 2 - 12}
                         : rect.column(index, plots, 20);
  };
  linePlot(ui, place(0),
           {"curve.cost", "Cost", "The cost on the training rows, and the loss on held-out rows, as training goes on."},
           cost);
  if (plots == 2)
    linePlot(ui, place(1), {"curve.accuracy", "Accuracy", "The share of rows that are right, as training goes on."},
             accuracy);
}

}  // namespace thetalab::ui
