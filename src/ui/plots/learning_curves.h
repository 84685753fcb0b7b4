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
  bool logarithmic = false;
  std::optional<double> marker;
};

/// Plots of cost and of accuracy, side by side or, in a tall rectangle, one above the other. Returns the epoch clicked.
std::optional<double> learningCurves(Ui& ui, const Rect& rect, const std::vector<RunCurves>& runs,
                                     const CurvesLook& look);
/// Those of the present run alone.
RunCurves presentCurves(const Ui& ui);

}  // namespace thetalab::ui
