#pragma once

#include <string>
#include <vector>

#include "engine/messages.h"
#include "ui/ui.h"

namespace thetalab::ui {

/// One run's curves: solid for the training rows, dashed for the test rows.
struct RunCurves {
  SharedArray<engine::CurvePoint> points;
  std::string trainName;
  std::string testName;
  Color trainColour;
  Color testColour;
};

struct CurvesLook {
  std::string id;  ///< begins the ids of the two plots
  std::optional<double> marker;
};

constexpr float kScaleChoiceWidth = 98;

/// Chooses which axes of the plots with this id are logarithmic.
void scaleChoice(Ui& ui, const Rect& rect, const std::string& id);

/// Plots of cost and of accuracy, side by side or, in a tall rectangle, one above the other. Returns the epoch clicked.
std::optional<double> learningCurves(Ui& ui, const Rect& rect, const std::vector<RunCurves>& runs,
                                     const CurvesLook& look);
/// Those of the present run alone.
RunCurves presentCurves(const Ui& ui);

}  // namespace thetalab::ui
