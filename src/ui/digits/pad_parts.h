// The pieces of the pad's section.
#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The square that is drawn on.
void padSurface(Ui& ui, const Rect& rect);

/// The answer, the pixels that the network receives and the evidence: in a row if `rect` is wide, or else a column.
void padAnswer(Ui& ui, const Rect& rect);
/// The ten outputs, each of which is also the way to a sample of its digit.
void padBars(Ui& ui, const Rect& rect);

}  // namespace thetalab::ui
