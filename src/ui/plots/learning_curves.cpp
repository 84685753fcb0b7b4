#include "ui/plots/learning_curves.h"

#include "base/text.h"
#include "ui/plots/line_plot.h"
#include "ui/widgets/fields.h"

namespace thetalab::ui {
namespace {

/// Bits of the choice.
constexpr int kLogCost = 1;
constexpr int kLogEpochs = 2;

}  // namespace

void scaleChoice(Ui& ui, const Rect& rect, const std::string& id) {
  const Control control{concat(id, ".log"), "Scale", "A log axis shows each tenfold change as an equal step."};
  const std::vector<std::string> options{"Linear", "Log cost", "Log epoch", "Log both"};
  if (const auto chosen =
          select(ui, rect, control, options, ui.state.view.choice(control.id) & (kLogCost | kLogEpochs))) {
    ui.emit(app::Choose{control.id, *chosen});
  }
}

RunCurves presentCurves(const Ui& ui) {
  return {ui.state.run.record.curve, "training", "test", ui.theme.accent, ui.theme.seriesColor(2)};
}

std::optional<double> learningCurves(Ui& ui, const Rect& rect, const std::vector<RunCurves>& runs,
                                     const CurvesLook& look) {
  const int scale = ui.state.view.choice(concat(look.id, ".log"));
  LinePlot cost{.xName = searchesLines(ui.state.document.training.optimizer) ? "iteration" : "epoch",
                .logX = (scale & kLogEpochs) != 0,
                .logY = (scale & kLogCost) != 0,
                .marker = look.marker};
  LinePlot accuracy{.xName = cost.xName, .logX = cost.logX, .yIsShare = true, .marker = look.marker};
  for (const RunCurves& run : runs) {
    const auto add = [&](LinePlot& plot, bool isTest, auto member) {
      Series series{isTest ? run.testName : run.trainName,
                    {},
                    isTest ? Pen{run.testColour, 1.5F, true} : Pen{run.trainColour, 2}};
      for (const engine::CurvePoint& point : run.points) {
        if (const std::optional<double> value = point.*member) series.points.push_back({point.epochs, *value});
      }
      series.dots = series.points.size() < 8;  // a few points must not pass for a straight curve
      if (!series.points.empty()) plot.series.push_back(std::move(series));
    };
    add(cost, false, &engine::CurvePoint::cost);
    add(cost, true, &engine::CurvePoint::testLoss);
    add(accuracy, false, &engine::CurvePoint::accuracy);
    add(accuracy, true, &engine::CurvePoint::testAccuracy);
  }
  const int plots = accuracy.series.empty() ? 1 : 2;
  const auto place = [&](int index) {
    const float half = rect.height / plots;
    return rect.height > 0.8F * rect.width ? Rect{rect.x, rect.y + index * half, rect.width, half - 10}
                                           : rect.column(index, plots, 16);
  };
  const Control costControl{concat(look.id, ".cost"), "Cost",
                            "The cost on the training rows and, dashed, the loss on held-out rows."};
  const Control accuracyControl{concat(look.id, ".accuracy"), "Accuracy",
                                "The share of training rows and, dashed, of held-out rows that are right."};
  const std::optional<double> clicked = linePlot(ui, place(0), costControl, cost);
  const std::optional<double> other = plots == 2 ? linePlot(ui, place(1), accuracyControl, accuracy) : std::nullopt;
  return clicked ? clicked : other;
}

}  // namespace thetalab::ui
