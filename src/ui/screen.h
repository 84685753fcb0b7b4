#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The whole lab, in three columns, two, or tabs, as the width allows.
void drawScreen(Ui& ui);

}  // namespace thetalab::ui
