#pragma once

#include <span>
#include <string_view>

#include "app/action.h"
#include "base/field.h"

namespace thetalab::app {

struct Shortcut {
  std::string_view keys;  ///< as "Ctrl+Shift+Z", where Ctrl stands for ⌘ too
  std::string_view title;
  std::string_view control;  ///< the id of the control that does the same, whose restrictions it obeys
  Action action;
};

std::span<const Shortcut> shortcuts();

/// Keys pressed outside a text field. Answers on "key-used" if they are a shortcut; others are left to the browser.
void receiveKey(Context& context, const Field& keys);

}  // namespace thetalab::app
