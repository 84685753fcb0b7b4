// Controls that are pressed. Each returns what the user just asked for; none changes anything itself.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/ui.h"
#include "ui/widgets/icons.h"

namespace thetalab::ui {

struct ButtonLook {
  enum class Kind : std::uint8_t { Plain, Primary, Quiet };

  Kind kind = Kind::Plain;
  Icon icon = Icon::None;
  /// Shown in place of the control's name. Give an empty one for an icon alone.
  std::optional<std::string> label;
  /// Makes it a toggle, and says whether it is on.
  std::optional<bool> on;
};

bool button(Ui& ui, const Rect& rect, const Control& control, const ButtonLook& look = {});
/// A quiet button with no label, centred in the rectangle.
bool iconButton(Ui& ui, const Rect& rect, const Control& control, Icon icon, std::optional<bool> on = {});
/// The width at which a button's label is comfortable.
float buttonWidth(const Ui& ui, std::string_view label, bool hasIcon = false);

/// Lays buttons out like words, from left to right and then on to a new line of `flow`.
class ButtonRow {
 public:
  ButtonRow(Ui& ui, Flow& flow) : ui_(ui), flow_(flow) {}
  bool add(const Control& control, const ButtonLook& look = {});
  /// Room for any other control.
  Rect take(float width);

 private:
  Ui& ui_;
  Flow& flow_;
  Rect rest_;
};

/// Returns true when it is toggled. `face` is shown in place of the control's name.
bool checkbox(Ui& ui, const Rect& rect, const Control& control, bool checked, std::string_view face = {});

/// A choice among a few, side by side. Each option's id is the control's, a dot, and the option's.
std::optional<int> segmented(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options,
                             int current);
/// The same, as underlined tabs. `current` may be −1.
std::optional<int> tabs(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options, int current);

/// A checkbox whose state is one of the view's choices. Returns that state.
bool viewCheckbox(Ui& ui, const Rect& rect, const Control& control, bool atFirst = false);
/// A segmented control whose state is one of the view's choices. Returns that state.
int viewSegmented(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options);

}  // namespace thetalab::ui
