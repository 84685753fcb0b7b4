#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

/// The dialog that the view names, if any, over a dimmed lab. It is as tall as its contents, and scrolls if need be.
void drawDialog(Ui& ui);

// The contents of each. They are run twice in a pass, first unseen and without input, to be measured.
void presetsDialog(Ui& ui, Flow& flow);
void settingsDialog(Ui& ui, Flow& flow);
void importDialog(Ui& ui, Flow& flow);
void examplesDialog(Ui& ui, Flow& flow);
void lessonsDialog(Ui& ui, Flow& flow);
void menuDialog(Ui& ui, Flow& flow);
void shareDialog(Ui& ui, Flow& flow);
void filesDialog(Ui& ui, Flow& flow);

/// The experiment's title, under its label.
void titleField(Ui& ui, Flow& flow, const char* id);

}  // namespace thetalab::ui
