#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The ways in, for a dialog with this id.
void exerciseButtons(Ui& ui, Flow& flow, const char* dialog);
void exerciseEditorDialog(Ui& ui, Flow& flow);
void markingDialog(Ui& ui, Flow& flow);

/// The student's prompt, goal and hand-in, at the top of the results.
void exerciseSection(Ui& ui, Flow& flow);
/// The link that was just copied, if it is still current, for copying by hand. `ifLong` says what else to do.
void copiedLink(Ui& ui, Flow& flow, const char* id, const char* name, const char* ifLong);
/// Over a hand-in that was opened from the marks: its result, and the ways back and on.
void openedMark(Ui& ui, Flow& flow);
/// Warns that links from the single file open on no other computer.
void localLinkWarning(Ui& ui, Flow& flow);

}  // namespace thetalab::ui
