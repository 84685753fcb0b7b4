#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

struct Figure {
  Control control;
  std::string value;
  float width = 0;
};

std::string epochText(double epochs, bool isTight) {
  if (epochs >= (isTight ? 1e5 : 1e7)) return shown(epochs / 1e6, 3) + "M";
  return epochs == std::floor(epochs) || epochs >= 100 ? grouped(static_cast<std::int64_t>(epochs)) : fixed(epochs, 2);
}

/// Exact figures if they are known. While large data train, the curve's latest estimates, marked as such.
std::vector<Figure> figuresOf(const app::State& state, bool isTight) {
  engine::CurvePoint now;
  std::string mark;
  const auto& curve = state.run.record.curve;
  const bool isKnown = state.results.evaluation || (state.run.spell && !curve.empty());
  if (const auto& evaluation = state.results.evaluation) {
    now = {.cost = evaluation->cost, .accuracy = evaluation->train.accuracy};
    if (evaluation->test) now.testAccuracy = evaluation->test->accuracy;
  } else if (isKnown) {
    now = curve[curve.size() - 1];
    mark = "≈";
  }
  const auto share = [&](const std::optional<double>& value) {
    return isKnown && value ? mark + percent(*value, *value == 1 ? 0 : (isTight || !mark.empty() ? 1 : 2)) : "…";
  };
  const bool isPlain = now.cost >= 1e-3 && now.cost < 100;
  const std::string cost =
      isPlain ? fixed(now.cost, isTight || !mark.empty() ? 4 : 6) : shown(now.cost, isTight ? 2 : 3);
  const bool searches = searchesLines(state.document.training.optimizer);
  std::vector<Figure> figures{
      {{"run.epoch", searches ? "Iteration" : "Epoch", "An epoch is one pass over all the training rows."},
       epochText(state.run.record.progress.epochs, isTight),
       isTight ? 64.0F : 90},
      {{"run.cost", "Cost J",
        "The mean loss over the training rows, plus any penalty on the weights. Training lowers it."},
       isKnown ? mark + cost : "…",
       isTight ? 66.0F : 90}};
  const bool isEmpty = state.data.rows && state.data.rows->train.rows() == 0;
  if (isEmpty) figures.pop_back();
  if (isEmpty || judgedAs(state.data.outline.task, state.document.network) == Task::Regression) return figures;
  figures.push_back({{"run.accuracy", "Accuracy", "The share of training rows that the network gets right."},
                     share(now.accuracy),
                     isTight ? 60.0F : 74});
  if (state.data.rows && state.data.rows->test.rows() > 0) {
    figures.push_back(
        {{"run.test", "Test", "The share of held-out rows, which training never sees, that it gets right."},
         share(now.testAccuracy),
         66});
  }
  return figures;
}

}  // namespace

void runBar(Ui& ui, Rect rect) {
  group(ui, rect, {"run", "Run"}, [&] {
    Rect line = rect.inset(ui.isNarrow() ? 10 : ui.theme.margin, 0).withHeight(std::max(34.0F, ui.theme.control));
    const bool isTight = rect.width < 540;
    const bool labelled = rect.width >= 660;
    const bool running = ui.state.run.isActive();
    const std::string& ending = ui.state.run.ending;
    const Control train{"run.train", running ? "Pause" : "Train",
                        ending.empty() ? "Changes the weights, step by step, to lower the cost." : ending};
    if (button(ui, line.cutLeft(isTight ? 80 : 96, 5), train,
               {ButtonLook::Kind::Primary, running ? Icon::Pause : Icon::Play})) {
      ui.emit(app::ToggleTraining{});
    }
    const auto secondary = [&](const Control& control, Icon icon, app::Action action) {
      const std::string text = labelled ? control.name : "";
      if (button(ui, line.cutLeft(labelled ? 76 : line.height, 5), control, {.icon = icon, .label = text}))
        ui.emit(std::move(action));
    };
    secondary({"run.step", "Step", "Makes one update of the weights."}, Icon::Step, app::Step{});
    secondary({"run.reset", "Reset",
               "Rewinds to the weights that this run began with, or else to those that the seed gives."},
              Icon::Reset, app::Reset{});
    line.cutLeft(isTight ? 4 : 16);
    for (const Figure& figure : figuresOf(ui.state, isTight)) {
      if (line.width >= figure.width - 8) readout(ui, line.cutLeft(figure.width), figure.control, figure.value);
    }
  });
}

}  // namespace thetalab::ui
