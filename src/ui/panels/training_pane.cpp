#include "document/edits.h"
#include "model/limits.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

/// Rows that edit a copy of the settings in place.
struct SettingsForm {
  Ui& ui;
  Flow& flow;

  template <class Number>
  void number(Number& value, const Control& control, const NumberRange& range, double shownAs = 1) {
    if (const auto next = stepperRow(ui, flow, control, value * shownAs, range))
      value = static_cast<Number>(*next / shownAs);
  }
  template <class Enum>
  void choice(Enum& value, const Control& control) {
    value = enumRow(ui, flow, control, value).value_or(value);
  }
  void flag(bool& value, const Control& control) { value = value != checkboxRow(ui, flow, control, value); }
  void heading(std::string_view text) {
    flow.skip(4);
    label(ui, flow.take(18, 4), text, {ui.theme.caption.size, ui.theme.ink, true});
  }
};

void mainRows(SettingsForm& form, TrainingSettings& settings) {
  const Optimizer before = settings.optimizer;
  form.choice(settings.optimizer,
              {"training.optimizer", "Optimiser", "The rule that turns the gradient into a change of the weights."});
  // Adam and RMSProp move each weight by about the rate itself, so a rate that suits plain descent would wreck them.
  const auto isAdaptive = [](Optimizer optimizer) {
    return optimizer == Optimizer::Adam || optimizer == Optimizer::RmsProp;
  };
  if (isAdaptive(settings.optimizer) && !isAdaptive(before)) {
    settings.rate = std::min(settings.rate, form.ui.state.layout.count > 1000 ? 0.003 : 0.03);
  }
  if (!searchesLines(before)) {
    form.number(settings.rate,
                {"training.rate", "Learning rate", "How far each step goes. Too small is slow; too large overshoots."},
                NumberRange::ladder(1e6));
    form.number(settings.batch,
                {"training.batch", "Batch size", "Rows in each step: 1 is online descent, and 0 means all of them."},
                {0, limits::kRows, 1, true, "All rows"});
  }
  form.number(settings.lambda,
              {"training.lambda", "Penalty λ",
               "Regularisation: adds λ/2m times the sum of squared weights to the cost, which keeps them small."},
              NumberRange::ladder(1e9));
}

void seedRow(Ui& ui, Flow& flow) {
  const Control control{"training.seed", "Seed",
                        "Decides the random starting weights and the shuffle. The same seed gives the same run."};
  if (!ui.shows(control.id)) return;
  const std::uint32_t seed = ui.state.document.seed;
  Rect room = formRow(ui, flow, control.name);
  const Rect dice = room.cutRight(room.height, 5);
  if (const auto next = numberField(ui, room, control, seed, NumberRange::count(0, UINT32_MAX))) {
    ui.emit(app::Reseed{static_cast<std::uint32_t>(*next)});
  }
  if (button(ui, dice, {"training.seed.next", "New seed", "Starts again from other random weights."},
             {.icon = Icon::Dice, .label = ""})) {
    ui.emit(app::Reseed{seed + 1});
  }
}

void moreRows(SettingsForm& form, TrainingSettings& settings) {
  const bool descends = !searchesLines(settings.optimizer);
  form.choice(settings.start.scheme,
              {"training.start", "Start from", "How the starting weights are drawn. Changing it draws them again."});
  if (settings.start.scheme == StartScheme::Range) {
    form.number(settings.start.low, {"training.start.low", "Lowest", "The low end of the starting weights."},
                {-1e6, settings.start.high, 0.1});
    form.number(settings.start.high, {"training.start.high", "Highest", "The high end of the starting weights."},
                {settings.start.low, 1e6, 0.1});
  }
  form.number(
      settings.l1,
      {"training.l1", "L1 penalty", "Adds this over m times the sum of the weights' sizes, which pushes some to zero."},
      NumberRange::ladder(1e9));
  if (descends)
    form.number(settings.decay,
                {"training.decay", "Rate decay", "In epoch e, the learning rate is divided by 1 + decay × e."},
                NumberRange::ladder(1e6));
  form.choice(settings.precision,
              {"training.precision", "Precision",
               "Double keeps 16 digits, for checking homework. Single keeps 7, and is twice as fast."});
  if (descends)
    form.flag(settings.shuffle,
              {"training.shuffle", "Shuffle the rows each epoch", "Otherwise they are taken in order."});

  form.heading("Stop training");
  form.number(settings.stop.epochs,
              {"training.stop.epochs", descends ? "After epochs" : "After iterations",
               "Train stops after this many more. 0 goes on until you pause."},
              {0, 1e9, 10, true, "No limit"});
  form.number(
      settings.stop.accuracy,
      {"training.stop.accuracy", "At accuracy %", "Train stops on reaching this training accuracy. 0 sets no target."},
      {0, 100, 5, false, "No target"}, 100);
  form.flag(settings.stop.converged,
            {"training.stop.converged", "When the cost stops falling", "Train stops once it has converged."});

  if (!descends || !form.ui.state.document.network.input.isImage()) return;
  form.heading("Vary each training image by up to");
  form.number(
      settings.augment.shift,
      {"training.augment.shift", "Shift, pixels", "Augmentation: moves each image at random whenever it is used."},
      {0, 100, 0.5});
  form.number(
      settings.augment.rotation,
      {"training.augment.rotation", "Turn, degrees", "Augmentation: rotates each image at random whenever it is used."},
      {0, 180, 5});
  form.number(settings.augment.scale,
              {"training.augment.scale", "Scale, %", "Augmentation: resizes each image at random whenever it is used."},
              {0, 90, 5}, 100);
}

}  // namespace

void trainingPane(Ui& ui, Flow& flow) {
  const Control control{
      "training", "Training",
      "How the weights are changed to lower the cost. Settings can be changed during a run, and the weights are kept."};
  section(ui, flow, control, [&](Rect) {
    TrainingSettings next = ui.state.document.training;
    SettingsForm form{ui, flow};
    mainRows(form, next);
    const auto& layers = ui.state.document.network.layers;
    if (searchesLines(next.optimizer) && std::ranges::contains(layers, LayerKind::Dropout, &Layer::kind)) {
      note(ui, flow, "This optimiser needs the same cost at every try, so it trains with dropout off.");
    }
    seedRow(ui, flow);
    if (fold(ui, flow, {"training.more", "More settings", "Starting weights, L1, decay, precision and when to stop."}))
      moreRows(form, next);
    if (next == ui.state.document.training) return;
    ui.edit("Change a setting", [next](Document& document) {
      if (std::exchange(document.training, next).start != next.start) redrawWeights(document);
    });
  });
}

}  // namespace thetalab::ui
