// Small pictures of images and weights.
#pragma once

#include <span>

#include "ui/ui.h"

namespace thetalab::ui {

/// Ink on wash. `values` is one example of that shape; its channels are averaged, and it is scaled if it passes 1.
void drawImage(Ui& ui, const Rect& rect, std::span<const double> values, const Shape& shape);
/// One channel of an example of that shape on the scale for sign, with its largest value at the scale's end.
void drawChannel(Ui& ui, const Rect& rect, std::span<const double> values, const Shape& shape, int channel);
/// The weights into one unit, laid out as the image or window that they look at, averaged over its channels.
void drawUnitWeights(Ui& ui, const Rect& rect, int layer, int unit);
/// The key to the scale for sign, from `low` to `high`.
void signLegend(Ui& ui, const Rect& rect, std::string_view low, std::string_view high);

}  // namespace thetalab::ui
