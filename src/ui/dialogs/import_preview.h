#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The first rows or images of the file being imported, and the choices of target, inputs, task and split.
void importPreview(Ui& ui, Flow& flow);

}  // namespace thetalab::ui
