#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/ui.h"

namespace thetalab::ui {

struct PlotPoint {
  double x = 0;
  double y = 0;
};

struct Series {
  std::string name;               ///< one without a name is left out of the legend
  std::vector<PlotPoint> points;  ///< in order of x
  Pen pen;
  bool dots = false;
  bool line = true;
};

struct LinePlot {
  std::string xName;
  std::vector<Series> series;
  bool logX = false;
  bool logY = false;
  bool yIsShare = false;         ///< from 0 to 1, written in per cent
  std::optional<double> marker;  ///< an x to draw a line at
  /// Names for x = 0, 1, 2, …, in place of a scale of numbers.
  std::vector<std::string> xLabels;
};

/// Axes, curves and a legend, titled by the control's name. The legend reads out the values under the pointer, or else
/// the last ones. Returns the x that was clicked, if any.
std::optional<double> linePlot(Ui& ui, const Rect& rect, const Control& control, const LinePlot& plot);

}  // namespace thetalab::ui
