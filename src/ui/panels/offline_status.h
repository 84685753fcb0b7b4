#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// A few quiet words, at the right of the line, if they fit beside the width that is taken.
void offlineStatus(Ui& ui, Rect& line, float taken);
/// The same at length, with what can be done about it.
void offlineSettings(Ui& ui, Flow& flow);

}  // namespace thetalab::ui
