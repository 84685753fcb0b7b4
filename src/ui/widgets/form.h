// Rows of a settings panel: the control's name at the left, the control at the right. A hidden row takes no room.
#pragma once

#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"

namespace thetalab::ui {

/// Draws the name, and returns the room for the control, which is widened to `wanted` if the name allows.
Rect formRow(Ui& ui, Flow& flow, std::string_view name, float wanted = 0);

std::optional<double> stepperRow(Ui& ui, Flow& flow, const Control& control, double value, const NumberRange& range);
/// The value is written beside the slider, followed by `unit`.
std::optional<double> sliderRow(Ui& ui, Flow& flow, const Control& control, double value, const NumberRange& range,
                                std::string_view unit = {});
std::optional<int> selectRow(Ui& ui, Flow& flow, const Control& control, std::vector<std::string> options, int current);
bool checkboxRow(Ui& ui, Flow& flow, const Control& control, bool checked);

template <class Enum>
std::optional<Enum> enumRow(Ui& ui, Flow& flow, const Control& control, Enum current) {
  const auto chosen = selectRow(ui, flow, control, titlesOf<Enum>(), static_cast<int>(current));
  return chosen ? std::optional(static_cast<Enum>(*chosen)) : std::nullopt;
}

}  // namespace thetalab::ui
