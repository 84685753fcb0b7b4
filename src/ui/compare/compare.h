// The two views of the Compare tool.
#pragma once

#include "ui/ui.h"
#include "ui/widgets/table.h"

namespace thetalab::ui {

/// `beside` is what is left of the line that holds the choice of view.
void pinsView(Ui& ui, Flow& flow, Rect beside, float height);
void sweepView(Ui& ui, Flow& flow, Rect beside, float height);

/// The three columns of figures that both views give for a run, and their text.
constexpr int kScoreColumns = 3;
void addScoreColumns(Table& table, bool hasAccuracy);
std::string scoreCell(const Evaluation& evaluation, int column, bool hasAccuracy);

}  // namespace thetalab::ui
