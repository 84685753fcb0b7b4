// The regions of the screen. Each reads the state and emits actions.
#pragma once

#include "ui/ui.h"

namespace thetalab::ui {

void header(Ui& ui, Rect rect);
/// The whole screen of a lab that is set into another page.
void embeddedView(Ui& ui);
void runBar(Ui& ui, Rect rect);
float helpLineHeight(const Ui& ui);
void helpLine(Ui& ui, Rect rect);
/// Until a lesson has been opened, a way into the first.
void lessonInvitation(Ui& ui, Flow& flow);

void dataPane(Ui& ui, Flow& flow);
void trainingPane(Ui& ui, Flow& flow);
void resultsPane(Ui& ui, Flow& flow);

/// Out of the `room` that it shares with the diagram, which wants so much. Raised, it may take all of it.
float toolDockHeight(const Ui& ui, float room, float diagram);
void toolDock(Ui& ui, Rect rect);

// The data pane's controls for each kind of data.
void truthTableSettings(Ui& ui, Flow& flow, const GivenRows& table);
void pointSettings(Ui& ui, Flow& flow, const PointSet& set);
void digitSettings(Ui& ui, Flow& flow, const DigitSet& set);

// Sections of the results pane. Each draws nothing unless it suits the experiment.
void diagnosisSection(Ui& ui, Flow& flow);
void padSection(Ui& ui, Flow& flow);
void mapSection(Ui& ui, Flow& flow);
void truthTableSection(Ui& ui, Flow& flow);
void hiddenSpaceSection(Ui& ui, Flow& flow);
void scoresSection(Ui& ui, Flow& flow);
void confusionSection(Ui& ui, Flow& flow);
void typedRowSection(Ui& ui, Flow& flow);

// Tools, under the diagram.
void curveTool(Ui& ui, Rect rect);
void imagesTool(Ui& ui, Rect rect);
bool hasImages(const app::State& state);
void compareTool(Ui& ui, Rect rect);
void inspectTool(Ui& ui, Rect rect);
void stepsTool(Ui& ui, Rect rect);
void matricesTool(Ui& ui, Rect rect);
void checkTool(Ui& ui, Rect rect);

/// Emits the edit that replaces the data and refits the network.
void changeData(Ui& ui, std::string label, DataSpec data);

}  // namespace thetalab::ui
