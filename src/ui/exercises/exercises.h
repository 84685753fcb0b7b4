#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The way in, for the Share dialog.
void exerciseButtons(Ui& ui, Flow& flow);
void exerciseEditorDialog(Ui& ui, Flow& flow);
void markingDialog(Ui& ui, Flow& flow);

/// The student's prompt, goal and hand-in, at the top of the results.
void exerciseSection(Ui& ui, Flow& flow);
/// The link that was just copied, if it is still current, for copying by hand.
void copiedLink(Ui& ui, Flow& flow, const char* id, const char* name);

}  // namespace thetalab::ui
