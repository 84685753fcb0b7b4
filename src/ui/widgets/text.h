// Text that screen readers also get.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "ui/fonts.h"
#include "ui/ui.h"

namespace thetalab::ui {

/// One line, cut with an ellipsis if it must be. A cut label is marked, so that tests can find it.
void label(Ui& ui, const Rect& rect, std::string_view text, const TextStyle& style, Align align = Align::Left);
void paragraph(Ui& ui, Flow& flow, std::string_view text, const TextStyle& style, Align align = Align::Left);
/// Over a part of a dialog.
void heading(Ui& ui, Flow& flow, std::string_view text);
/// A paragraph in the style of a caption.
void note(Ui& ui, Flow& flow, std::string_view text);
/// A tinted box with a warning or a finding.
void callout(Ui& ui, Flow& flow, std::string_view text, Color tone);
/// What a panel says when it has nothing to show, in the middle of its space.
void emptyState(Ui& ui, const Rect& rect, std::string_view text);
/// A small name over a headline number. Tests and screen readers find it as a status with that name.
void readout(Ui& ui, const Rect& rect, const Control& control, std::string_view value);
void progressBar(Ui& ui, const Rect& rect, const Control& control, double share);

/// A number for the screen, with a true minus sign: at most `digits` significant digits, and no exponent if it is
/// whole.
std::string shown(double value, int digits = 4);
/// The same, with as many of those digits as fit a width.
std::string shownWithin(double value, int digits, const TextStyle& style, float width);
/// The same, with exactly this many decimals unless it is huge.
std::string shownFixed(double value, int decimals);

}  // namespace thetalab::ui
