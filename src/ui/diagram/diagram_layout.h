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

/// The number of a weight or bias.
struct Tag {
  ParameterPlace place;
  Rect rect;
  bool bendsEdge = false;  ///< it is off its edge's usual path, so the edge comes to it
};

struct DiagramColumn {
  int layer = 0;  ///< app::kInputLayer for the input
  Shape shape;
  Rect head;
  Rect body;
  Rect foot;
  std::vector<UnitSpot> units;
  std::vector<Tag> tags;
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
/// The height that the units need if each is to have its caption and bias, or 0 if a layer has more than `most`.
float roomyBodyHeight(const Ui& ui, int most);
Diagram layOutDiagram(const Ui& ui, const Rect& rect, float headHeight, float footHeight);

/// How strongly a layer is drawn: faint if the pass being stepped through has not reached it.
float presenceOf(const Ui& ui, int layer);

}  // namespace thetalab::ui
