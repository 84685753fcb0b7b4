#include "ui/inspect/inspect.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void examplePicker(Ui& ui, Rect rect, const char* tool) {
  const app::Selection& selection = ui.state.selection;
  if (!ui.state.data.rows) return;
  const Control control{concat(tool, ".example"), "Example", "Which row of the data goes through the network."};
  if (selection.visitor) {
    const Control back{control.id, "Back to the data", "Shows a row of the data in place of your own example."};
    if (button(ui, rect, back)) ui.emit(app::SelectRow{selection.row});
    return;
  }
  const bool isTest = selection.row.isTest;
  const int rows = (isTest ? ui.state.data.rows->test : ui.state.data.rows->train).rows();
  label(ui, rect.cutLeft(30, 4), isTest ? "Test" : "Row", ui.theme.caption, Align::Right);
  if (const auto row = stepper(ui, rect, control, selection.row.row + 1, NumberRange::count(1, rows))) {
    ui.emit(app::SelectRow{{static_cast<int>(*row) - 1, isTest}});
  }
}

void notationSwitch(Ui& ui, const Rect& rect, const char* tool) {
  constexpr Name kNotations[] = {{"theta", "Θ"}, {"w", "W, b"}};
  app::Preferences preferences = ui.state.view.preferences;
  const Control control{concat(tool, ".notation"), "Notation",
                        "The course's Θ = [b | Wᵀ] has a row for each unit, bias first. W has a column for each unit."};
  if (const auto chosen = segmented(ui, rect, control, kNotations, preferences.thetaNotation ? 0 : 1)) {
    preferences.thetaNotation = *chosen == 0;
    ui.emit(preferences);
  }
}

void slowGradientButton(Ui& ui, Flow& flow, const char* tool) {
  if (!app::gradientIsSlow(ui.state) || ui.state.inspection.gradient.request != 0 || ui.state.run.spell) return;
  const Control control{concat(tool, ".all-rows"), "Work out the gradient over every row",
                        "Sends all the training rows forward and back once, which takes longer than an epoch."};
  if (ButtonRow(ui, flow).add(control)) ui.emit(app::AskForGradient{});
}

void keptTextArea(Ui& ui, const Rect& rect, const Control& control, std::string_view placeholder,
                  const std::string& key) {
  const std::string& id = key.empty() ? control.id : key;
  if (auto typed = textArea(ui, rect, control, ui.state.inspection.text(id), placeholder)) {
    ui.emit(app::TypeText{id, std::move(*typed)});
  }
}

void verdict(Ui& ui, Flow& flow, const Control& control, std::string_view text, Color tone) {
  Node node{control.id, "status"};
  node.set("aria-label", control.name);
  ui.nest(std::move(node), flow, [&] { callout(ui, flow, text, tone); });
}

}  // namespace thetalab::ui
