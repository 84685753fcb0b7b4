// Controls that hold a value. Each returns the value that the user just gave, if any. Typing and menus are the
// browser's own, so the clipboard, input methods and phone keyboards all work.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/ui.h"

namespace thetalab::ui {

struct NumberRange {
  double low = -1e15;
  double high = 1e15;
  /// What an arrow key or a stepper's button adds. 0 climbs the ladder 0, …, 0.01, 0.03, 0.1, 0.3, 1, 3, ….
  double step = 1;
  bool whole = false;
  /// Shown in place of 0, where that has a meaning of its own.
  const char* zero = nullptr;

  static NumberRange count(double low, double high) { return {low, high, 1, true}; }
  static NumberRange ladder(double high) { return {0, high, 0}; }
  /// The next value up (direction 1) or down (−1).
  double stepped(double value, int direction) const;
};

/// Text that is not a number in range is refused with a notice.
std::optional<double> numberField(Ui& ui, const Rect& rect, const Control& control, double value,
                                  const NumberRange& range = {});
/// A number field between a minus and a plus button, whose ids end in ".less" and ".more".
std::optional<double> stepper(Ui& ui, const Rect& rect, const Control& control, double value, const NumberRange& range);
std::optional<double> slider(Ui& ui, const Rect& rect, const Control& control, double value, const NumberRange& range);

/// The new text arrives on Enter, or on leaving the field.
std::optional<std::string> textField(Ui& ui, const Rect& rect, const Control& control, const std::string& text,
                                     std::string_view placeholder = {});
/// Several lines, drawn by the browser. The new text arrives with every keystroke.
std::optional<std::string> textArea(Ui& ui, const Rect& rect, const Control& control, const std::string& text,
                                    std::string_view placeholder = {});

/// A menu. `face` is shown in place of the current option, where that is too long.
std::optional<int> select(Ui& ui, const Rect& rect, const Control& control, std::vector<std::string> options,
                          int current, std::string_view face = {});

/// The width at which a menu shows all of this text.
float selectWidth(const Ui& ui, std::string_view text);

/// The titles of an enum's first `count` values, for `select`.
template <class Enum>
std::vector<std::string> titlesOf(std::size_t count = std::string::npos) {
  std::vector<std::string> titles;
  for (const Name& name : namesOf(Enum{})) {
    if (titles.size() < count) titles.emplace_back(name.title);
  }
  return titles;
}

}  // namespace thetalab::ui
