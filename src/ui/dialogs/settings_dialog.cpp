#include "app/shortcuts.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/offline_status.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void settingsDialog(Ui& ui, Flow& flow) {
  const app::Preferences& now = ui.state.view.preferences;
  const Control theme{"settings.theme", "Theme", "System follows your device's light or dark setting."};
  if (const auto chosen = segmented(ui, formRow(ui, flow, theme.name), theme, namesOf(now.appearance),
                                    static_cast<int>(now.appearance))) {
    ui.emit(app::Preferences{static_cast<app::Appearance>(*chosen), now.largeType, now.thetaNotation});
  }
  constexpr Name kSizes[] = {{"usual", "Usual"}, {"large", "Large"}};
  const Control size{"settings.type", "Type size", "Large suits a projector."};
  if (const auto chosen = segmented(ui, formRow(ui, flow, size.name), size, kSizes, now.largeType ? 1 : 0)) {
    ui.emit(app::Preferences{now.appearance, *chosen == 1, now.thetaNotation});
  }
  constexpr Name kNotations[] = {{"theta", "Θ = [b | Wᵀ]"}, {"wb", "W and b"}};
  const Control notation{"settings.notation", "Notation",
                         "Θ has a row for each unit, with the bias first. W has a column for each unit."};
  if (const auto chosen =
          segmented(ui, formRow(ui, flow, notation.name), notation, kNotations, now.thetaNotation ? 0 : 1)) {
    ui.emit(app::Preferences{now.appearance, now.largeType, *chosen == 0});
  }
  offlineSettings(ui, flow);

  flow.skip(10);
  label(ui, flow.take(20, 2), "Keyboard", ui.theme.heading);
  note(ui, flow,
       "Tab moves between controls, Enter or Space presses one, and the arrow keys change a number. On a Mac, use ⌘ "
       "for Ctrl.");
  const auto list = app::shortcuts();
  table(
      ui, flow, {"settings.shortcuts", "Shortcuts"},
      {{{"keys", 92, Align::Left}, {"action", 230, Align::Left}},
       static_cast<int>(list.size()),
       [&](int row, int column, const Rect&) { return std::string(column == 0 ? list[row].keys : list[row].title); }});
}

}  // namespace thetalab::ui
