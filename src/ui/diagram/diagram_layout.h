// Where the diagram puts each layer and unit. Wide layers show a window of their units, which follows the selection.
#pragma once

#include <vector>

#include "app/plane.h"
#include "ui/ui.h"

namespace thetalab::ui {

struct UnitSpot {
  int unit = 0;  ///< for an image, a channel
  Rect tile;
};

struct DiagramColumn {
  int layer = 0;  ///< app::kInputLayer for the input
  Shape shape;
  Rect head;
  Rect body;
  Rect foot;
  std::vector<UnitSpot> units;
  /// How many units have no spot, and where that is said.
  int omitted = 0;
  Rect omission;
  /// Whether each unit has room for a caption above it and its bias below.
  bool isRoomy = false;
};

struct Diagram {
  /// The input, then each layer.
  std::vector<DiagramColumn> columns;
  /// Of the example, for each layer.
  std::span<const Matrix> activations;
  std::optional<Split> example;
  const app::Plane* plane = nullptr;
  const app::UnitMaps* maps = nullptr;
};

/// The width below which the columns would crowd each other.
float leastDiagramWidth(const Ui& ui);
Diagram layOutDiagram(const Ui& ui, const Rect& rect, float headHeight);

/// How strongly a layer is drawn: faint if the pass being stepped through has not reached it.
float presenceOf(const Ui& ui, int layer);

}  // namespace thetalab::ui
