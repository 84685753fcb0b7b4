#include "ui/compare/compare.h"
#include "ui/plots/line_plot.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using app::Varied;

constexpr float kSideBySideFrom = 560;

void drawControls(Ui& ui, Flow& flow, Rect line) {
  const app::State& state = ui.state;
  const auto varied =
      static_cast<Varied>(std::clamp(state.view.choice("compare.vary"), 0, static_cast<int>(Varied::Width)));
  const int epochs = state.view.choice("compare.epochs", app::suggestedEpochs(state));
  const Rect start = line.cutRight(68, 8);
  const Control vary{"compare.vary", "What to vary",
                     "Each run gets another seed, λ, learning rate or hidden width. All else stays as it is."};
  if (const auto chosen = select(
          ui, line.cutLeft(112, 6), vary, {"Vary the seed", "Vary λ", "Vary the rate", "Vary the width"},
          static_cast<int>(varied), concat("Vary ", varied == Varied::Lambda ? "λ" : lowercase(titleOf(varied))))) {
    ui.emit(app::Choose{vary.id, *chosen});
  }
  if (line.width < 240) line = flow.take(line.height, 6);
  Rect length = line.cutRight(108, 8);
  const bool isCount = varied == Varied::Seed;
  const Control values{"compare.values", isCount ? "Number of seeds" : "Values to try",
                       isCount
                           ? "How many seeds to try, counting up from the present one."
                           : "A run for each. A width of 0 is no hidden layer: logistic regression, or one-vs-all."};
  if (const auto typed =
          textField(ui, isCount ? line.cutLeft(52, 6) : line, values, app::valuesToSweep(state, varied))) {
    ui.emit(app::TypeSweepValues{varied, *typed});
  }
  const std::string_view joint = "seeds, each for";
  if (isCount) label(ui, line, textWidth(joint, ui.theme.caption) <= line.width ? joint : "seeds ×", ui.theme.caption);
  if (const auto typed =
          numberField(ui, length.cutLeft(62, 6), {"compare.epochs", "Epochs for each run", "How long each run trains."},
                      epochs, {1, 1e9, 10, true})) {
    ui.emit(app::Choose{"compare.epochs", static_cast<int>(*typed)});
  }
  label(ui, length.inset(-1, 0), "epochs", ui.theme.caption);
  if (state.sweep.isRunning()) {
    if (button(ui, start, {"compare.start", "Cancel", "Stops, and keeps the runs that are done."}))
      ui.emit(app::CancelSweep{});
  } else if (button(ui, start,
                    {"compare.start", "Run all",
                     "Trains each run from the start. The experiment on screen is left alone."},
                    {ButtonLook::Kind::Primary})) {
    ui.emit(app::StartSweep{varied, epochs});
  }
}

/// Seeds: every run's cost as it fell.
LinePlot plotOfCurves(const Ui& ui, const app::Sweep& sweep) {
  LinePlot plot{.xName = "epoch", .logY = true};
  for (const app::Trial& trial : sweep.finished()) {
    const auto& accuracy = trial.evaluation->train.accuracy;
    const bool failed = !trial.evaluation->test && accuracy && accuracy < 1;
    Series& series = plot.series.emplace_back(
        Series{.pen = {(failed ? ui.theme.negative : ui.theme.positive).faded(0.7F), 1.3F, failed}});
    for (const engine::CurvePoint& point : trial.record.curve) series.points.push_back({point.epochs, point.cost});
  }
  return plot;
}

/// A setting: the final scores, with the values evenly spaced so that 0 has a place among powers of ten.
LinePlot plotOfScores(const Ui& ui, const app::Sweep& sweep, bool hasAccuracy) {
  LinePlot plot{
      std::string(titleOf(sweep.varied)),
      {{"training", {}, {ui.theme.accent, 2}, true}, {"test", {}, {ui.theme.seriesColor(2), 1.5F, true}, true}}};
  plot.yIsShare = hasAccuracy;
  for (const app::Trial& trial : sweep.finished()) {
    const auto x = static_cast<double>(plot.xLabels.size());
    plot.xLabels.push_back(shown(trial.value, 3));
    if (trial.diverged) continue;
    const auto figure = [](const Score& score) { return score.accuracy.value_or(score.loss); };
    plot.series[0].points.push_back({x, figure(trial.evaluation->train)});
    if (trial.evaluation->test) plot.series[1].points.push_back({x, figure(*trial.evaluation->test)});
  }
  return plot;
}

void drawTable(Ui& ui, Flow& flow, const app::Sweep& sweep, bool hasAccuracy) {
  Table contents{{{sweep.varied == Varied::Lambda ? "λ" : lowercase(titleOf(sweep.varied)), 54}}, sweep.done};
  addScoreColumns(contents, hasAccuracy);
  if (!sweep.trials.front().evaluation->test) contents.columns.pop_back();
  const std::optional<int> best = app::bestTrial(sweep);
  contents.cell = [&](int row, int column, const Rect& cell) -> std::string {
    const app::Trial& trial = sweep.trials[row];
    if (column == 0 && row == best && sweep.varied != Varied::Seed)
      drawIcon(ui.paint, Icon::Check, cell.at(0, 0.5F) + Vec{10, 0}, ui.theme.good, 13);
    if (column == 0) return shown(trial.value, 10);
    return trial.diverged && column == 1 ? "diverged" : scoreCell(*trial.evaluation, column - 1, hasAccuracy);
  };
  contents.choose = [&](int row) { ui.emit(app::Open{sweep.trials[row].document, sweep.trials[row].record}); };
  for (int row = 0; row < sweep.done; ++row) {
    if (sweep.trials[row].document.weights == ui.state.document.weights) contents.chosenRow = row;
  }
  table(ui, flow, {"compare.trials", "Runs of the sweep", "Click a run to open it. Undo comes back."}, contents);
}

void drawResults(Ui& ui, Flow& flow, const app::Sweep& sweep, float height) {
  const bool hasAccuracy = sweep.trials.front().evaluation->train.accuracy.has_value();
  const bool isSeeds = sweep.varied == Varied::Seed;
  const Control control{
      "compare.plot", isSeeds ? "Cost of each seed" : (hasAccuracy ? "Accuracy" : "Loss"),
      isSeeds ? "One curve for each seed. Dashed ones ended with a row wrong." : "How each run ended."};
  const LinePlot plot = isSeeds ? plotOfCurves(ui, sweep) : plotOfScores(ui, sweep, hasAccuracy);
  if (flow.width < kSideBySideFrom) {
    linePlot(ui, flow.take(190), control, plot);
    return drawTable(ui, flow, sweep, hasAccuracy);
  }
  Rect room = flow.take(std::max(height, 120.0F), 0);
  const Rect list = room.cutRight(286, 4);
  linePlot(ui, room, control, plot);
  scrollArea(ui, list, {"compare.list", "List of runs"}, [&](Flow& inside) {
    inside.skip(-12);
    drawTable(ui, inside, sweep, hasAccuracy);
  });
}

}  // namespace

void sweepView(Ui& ui, Flow& flow, Rect beside, float height) {
  const float bottom = flow.y + height;
  drawControls(ui, flow, beside);
  const app::Sweep& sweep = ui.state.sweep;
  if (sweep.trials.empty()) {
    return emptyState(ui, flow.take(bottom - flow.y - 8),
                      "How often does this network learn? Which λ is best on held-out rows? Does it beat one with no "
                      "hidden layer? Run all, and see.");
  }
  if (sweep.isRunning()) {
    Rect line = flow.take(19);
    label(ui, line.cutLeft(110), concat("Run ", sweep.done + 1, " of ", sweep.trials.size()), ui.theme.body);
    progressBar(ui, line, {"compare.progress", "Runs done"}, static_cast<double>(sweep.done) / sweep.trials.size());
  } else {
    // The experiment on screen may have moved on, so the finding names what it is about.
    const Document& subject = sweep.trials.back().document;
    const std::string about = sweep.varied == Varied::Width ? subject.title : describe(subject.network);
    paragraph(
        ui, flow,
        concat(app::findingOf(sweep), " (", about, about.empty() ? "" : ", ", counted(sweep.epochs, "epoch"), ")"),
        ui.theme.strong);
  }
  if (sweep.done > 0) drawResults(ui, flow, sweep, bottom - flow.y);
}

}  // namespace thetalab::ui
