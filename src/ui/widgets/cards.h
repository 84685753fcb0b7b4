// Wide buttons with a title and a line or two about each, for galleries and lists.
#pragma once

#include <functional>
#include <span>

#include "ui/ui.h"

namespace thetalab::ui {

/// Shows the control's name and its help.
bool card(Ui& ui, const Rect& rect, const Control& control, bool isCurrent);

/// How many cards suit a line of a gallery.
int cardsPerLine(const Flow& flow);
/// Finds a place for each control's card, in lines as tall as their tallest plus `foot`, and has `draw` fill it.
void cardGrid(Ui& ui, Flow& flow, std::span<const Control> controls, int perLine, float foot,
              const std::function<void(int index, const Rect& place)>& draw);

}  // namespace thetalab::ui
