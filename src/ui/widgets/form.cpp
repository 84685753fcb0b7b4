#include "ui/widgets/form.h"

#include "ui/widgets/text.h"

namespace thetalab::ui {

Rect formRow(Ui& ui, Flow& flow, std::string_view name, float wanted) {
  Rect row = flow.take(ui.theme.control, 6);
  const float usual = std::min(std::round(row.width * 0.61F), 260.0F);
  const float most = std::floor(row.width - textWidth(name, ui.theme.body)) - 6;
  const Rect room = row.cutRight(std::max(usual, std::min(wanted, most)), 4);
  ui.paint.textIn(row, shortened(name, ui.theme.body, row.width), ui.theme.body.in(ui.theme.muted));
  return room;
}

std::optional<double> stepperRow(Ui& ui, Flow& flow, const Control& control, double value, const NumberRange& range) {
  if (!ui.shows(control.id)) return std::nullopt;
  return stepper(ui, formRow(ui, flow, control.name), control, value, range);
}

std::optional<double> sliderRow(Ui& ui, Flow& flow, const Control& control, double value, const NumberRange& range,
                                std::string_view unit) {
  if (!ui.shows(control.id)) return std::nullopt;
  Rect room = formRow(ui, flow, control.name);
  ui.paint.textIn(room.cutRight(40), concat(shown(value, 3), unit), ui.theme.body, Align::Right);
  return slider(ui, room, control, value, range);
}

std::optional<int> selectRow(Ui& ui, Flow& flow, const Control& control, std::vector<std::string> options,
                             int current) {
  if (!ui.shows(control.id)) return std::nullopt;
  const float wanted = current >= 0 && current < std::ssize(options) ? selectWidth(ui, options[current]) : 0;
  return select(ui, formRow(ui, flow, control.name, wanted), control, std::move(options), current);
}

bool checkboxRow(Ui& ui, Flow& flow, const Control& control, bool checked) {
  return ui.shows(control.id) && checkbox(ui, flow.take(ui.theme.compactControl, 4), control, checked);
}

}  // namespace thetalab::ui
