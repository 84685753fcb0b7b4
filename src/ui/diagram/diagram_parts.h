// The pieces of the diagram, in the order in which they are drawn.
#pragma once

#include <string>

#include "ui/diagram/diagram_layout.h"

namespace thetalab::ui {

/// The weights between columns. A click near one selects it.
void drawEdges(Ui& ui, const Diagram& diagram, const Rect& rect);
void drawUnits(Ui& ui, const Diagram& diagram);
/// The values of weights and biases, where there is room. Each can be dragged.
void drawWeightTags(Ui& ui, const Diagram& diagram);
/// Each layer's shape and parameter count.
void drawFeet(Ui& ui, const Diagram& diagram);

float layerControlsHeight(const Ui& ui, float columnWidth);
void drawLayerControls(Ui& ui, const Diagram& diagram);

float selectionBarHeight(const Ui& ui, float width);
void drawSelectionBar(Ui& ui, Rect rect, bool hasFreeTags);

/// For the weights and biases into a column, as many as have room.
std::vector<Tag> placeTags(const Ui& ui, const DiagramColumn& before, const DiagramColumn& column);

/// The point at `share` of the way along the edge from one unit to another.
Vec alongEdge(const UnitSpot& from, const UnitSpot& to, float share);
/// Whether the layer's weights are drawn one by one, and not as a band.
bool hasEdges(const Ui& ui, const DiagramColumn& column);

}  // namespace thetalab::ui
