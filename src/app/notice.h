// Short messages, which the page shows over everything else and screen readers speak.
#pragma once

#include <string>

#include "app/action.h"

namespace thetalab::app {

/// The latest one.
struct Notice {
  std::string text;
  bool isWarning = false;
  /// It is about what was just tried, and goes as soon as the experiment changes.
  bool isPassing = false;
};

/// As an action, shows it.
void perform(const Notice& notice, Context& context);

void inform(Context& context, const std::string& text);
void warn(Context& context, const std::string& text);
/// A passing warning.
inline Notice complaint(std::string text) { return {std::move(text), true, true}; }
void withdrawComplaint(Context& context);
/// For screen readers alone: an outcome that others can see.
void announce(Context& context, const std::string& text);

struct CopyText {
  std::string text;
  std::string confirmation;
};
void perform(const CopyText& copy, Context& context);

}  // namespace thetalab::app
