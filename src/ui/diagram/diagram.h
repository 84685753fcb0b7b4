#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The diagram with the controls of each layer above it, and the editor of the selection below.
void networkPane(Ui& ui, Rect rect);
/// The least at which that pane is comfortable.
float networkPaneHeight(const Ui& ui, float width);
/// The picture alone, with titles and shapes but no controls, as for a slide.
void networkFigure(Ui& ui, const Rect& rect);

}  // namespace thetalab::ui
