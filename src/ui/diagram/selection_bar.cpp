#include "app/naming.h"
#include "app/network_edits.h"
#include "document/edits.h"
#include "document/unit_edits.h"
#include "model/limits.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/plots/tiles.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Kind = app::Part::Kind;

constexpr float kOneLineFrom = 600;
/// A longer list of sources is chosen from by number.
constexpr int kMostSourcesInMenu = 64;

/// The bar's two halves: side by side, or one above the other.
struct Halves {
  Rect first;
  Rect second;
};

Halves halvesOf(const Ui& ui, Rect rect, float firstWidth) {
  const float height = ui.theme.compactControl;
  if (rect.width + 2 * ui.theme.margin >= kOneLineFrom) {
    rect = rect.withHeight(height);
    return {rect.cutLeft(firstWidth, 12), rect};
  }
  rect = rect.withHeight(2 * height + 6);
  return {rect.cutTop(height, 6), rect};
}

/// Cuts room for a caption and a control off the line, and returns the control's.
Rect captioned(Ui& ui, Rect& line, std::string_view caption, float width) {
  ui.paint.textIn(line.cutLeft(std::ceil(textWidth(caption, ui.theme.caption)), 5), caption, ui.theme.caption);
  return line.cutLeft(std::min(width, line.width), 9);
}

void freezeToggle(Ui& ui, Rect& line, int first, int count, const char* what) {
  const FrozenMask& mask = ui.state.document.frozen;
  const bool frozen = !mask.empty() && !std::ranges::contains(mask.slice(first, count), 0);
  const Control control{"weight.freeze", concat("Freeze this ", what), "Training leaves frozen weights as they are."};
  if (!iconButton(ui, line.cutRight(line.height, 4), control, frozen ? Icon::Lock : Icon::Unlock, frozen)) return;
  ui.edit(frozen ? "Thaw" : "Freeze", [=](Document& document) { setFrozen(document, first, count, !frozen); });
}

void drawHint(Ui& ui, Rect rect, bool hasFreeTags) {
  const auto [first, second] = halvesOf(ui, rect, rect.width - 190);
  const bool isOneLine = first.y == second.y;
  label(ui, first, concat(hasFreeTags ? "Drag a number to change it. " : "", "Click a unit or line to open it."),
        ui.theme.caption, isOneLine ? Align::Left : Align::Centre);
  signLegend(ui, second.centred(178, second.height), "− or off", "+ or on");
}

void drawLayerEditor(Ui& ui, const Rect& rect, int index) {
  const Architecture& network = ui.state.document.network;
  const LayerLayout& placed = ui.state.layout.layers[index];
  const std::string name = lowercase(app::layerName(network, index));
  Layer layer = network.layers[index];
  auto [first, second] = halvesOf(ui, rect, 200);
  if (index + 1 < network.layerCount()) {
    const Control remove{"network.layers.remove.selected", concat("Remove the selected layer, ", name),
                         "Takes this layer out."};
    if (iconButton(ui, first.cutRight(first.height, 4), remove, Icon::Trash)) ui.emit(app::RemoveLayer{index});
  }
  if (placed.count() > 0) freezeToggle(ui, first, placed.offset, placed.count(), "layer");
  if (index + 1 == network.layerCount()) {
    label(ui, first, "Output layer", ui.theme.strong);
    return label(ui, second, "It has one unit for each target in the data.", ui.theme.caption);
  }
  const Control kind{"network.layers.kind", "Kind of layer",
                     "Dense layers see everything; convolution and pooling slide a window over an image."};
  if (const auto chosen = select(ui, first, kind, titlesOf<LayerKind>(), static_cast<int>(layer.kind))) {
    layer = app::suggestedLayer(network, index, static_cast<LayerKind>(*chosen));
  } else if (layer.kind == LayerKind::Conv) {
    const auto field = [&](int& value, const char* caption, int least, const char* help) {
      const Control control{concat("network.window.", lowercase(caption)), concat(caption, " of ", name), help};
      const Rect place = captioned(ui, second, caption, 72);
      value = static_cast<int>(
          stepper(ui, place, control, value, NumberRange::count(least, limits::kFilterSize)).value_or(value));
    };
    field(layer.size, "Size", 1, "The side of each filter, in pixels.");
    field(layer.stride, "Stride", 1, "How far the filter moves between positions.");
    field(layer.padding, "Padding", 0, "Rings of zeros added round the image.");
  } else {
    label(ui, second, concat(describe(placed.input), " in, ", describe(placed.output), " out"), ui.theme.caption);
  }
  if (layer != network.layers[index]) ui.emit(app::ChangeLayer{index, layer});
}

/// Reaches every unit of the layer, and every parameter of the unit, whether or not the diagram has room for it.
void drawPartPicker(Ui& ui, Rect line, const app::Part& part) {
  const LayerLayout& placed = ui.state.layout.layers[part.place.layer];
  app::Part next = part;
  if (placed.output.channels > 1) {
    const Control control{"unit.number", "Unit", "Goes to any unit of this layer."};
    const Rect place = captioned(ui, line, "Unit", 80);
    if (const auto unit =
            stepper(ui, place, control, part.place.unit + 1, NumberRange::count(1, placed.output.channels))) {
      next.place.unit = static_cast<int>(*unit) - 1;
    }
  }
  const Control control{"unit.source", "Parameter", "Picks the bias of this unit, or any weight into it."};
  const int current = part.kind == Kind::Parameter ? part.place.from + 1 : -1;
  std::optional<double> chosen;
  if (placed.fanIn > kMostSourcesInMenu) {
    const Rect place = captioned(ui, line, "Input (0 is bias)", 80);
    chosen = stepper(ui, place, control, current, NumberRange::count(0, placed.fanIn));
  } else if (placed.count() > 0) {
    std::vector<std::string> sources{"Bias"};
    for (int from = 0; from < placed.fanIn; ++from) {
      sources.push_back(concat("From ", app::sourceName(ui.state, {part.place.layer, part.place.unit, from})));
    }
    chosen = select(ui, line, control, sources, current, current < 0 ? "Choose a weight" : "");
  }
  if (chosen) next = app::Part::parameter({part.place.layer, part.place.unit, static_cast<int>(*chosen) - 1});
  if (next != part) ui.emit(app::SelectPart{next});
}

void drawUnitActions(Ui& ui, Rect line, const ParameterPlace& place) {
  const Architecture& network = ui.state.document.network;
  const Layer& layer = network.layers[place.layer];
  if (!layer.hasParameters()) return;
  if (button(ui, line.cutLeft(buttonWidth(ui, "Edit bias"), 6),
             {"unit.bias", "Edit bias", "Opens this unit's bias."})) {
    ui.emit(app::SelectPart{app::Part::parameter({place.layer, place.unit})});
  }
  if (place.layer + 1 == network.layerCount() || layer.units < 2) return;
  const int other = (place.unit + 1) % layer.units;
  const Control swap{"weight.swap", concat("Swap with unit ", other + 1),
                     "Swaps two hidden units with all their weights. No output changes."};
  if (button(ui, line.cutLeft(buttonWidth(ui, swap.name, true)), swap, {.icon = Icon::Swap})) {
    ui.edit("Swap hidden units", [=](Document& document) { swapUnits(document, place.layer, place.unit, other); });
    ui.emit(app::SelectPart{app::Part::unit(place.layer, other)});
  }
}

void drawValueEditor(Ui& ui, Rect line, const ParameterPlace& place) {
  const int index = ui.state.layout.indexOf(place);
  const double value = ui.state.document.weights[index];
  const bool isFree = app::accessTo(ui.state, app::controlIdOf(place)) == Access::Free;
  const std::string name = app::parameterName(ui.state, place);
  freezeToggle(ui, line, index, 1, "weight");
  const Rect field = captioned(ui, line, app::parameterSymbol(ui.state, place), 92);
  std::optional<double> next =
      numberField(ui, field, {"weight.value", name, "Type any value. It is kept exactly as typed.", isFree}, value,
                  {-limits::kWeight, limits::kWeight, 1});
  // The range suits the weight, and holds still while the slider is in use.
  static double reach = 0;
  const bool isInUse = ui.input.pressed == "weight.slider" || ui.input.event.target == "weight.slider";
  if (!isInUse || reach == 0) reach = std::abs(value) > 4 ? 40 * std::ceil(std::abs(value) / 40) : 5;
  const Control control{"weight.slider", "Value of the selection",
                        "Slide to change the selected weight and watch the results follow.", isFree};
  if (const auto slid = slider(ui, line, control, value, {-reach, reach, reach / (reach > 5 ? 80 : 100)})) next = slid;
  if (next) ui.emit(app::SetWeight{place, *next});
}

}  // namespace

float selectionBarHeight(const Ui& ui, float width) {
  const float line = ui.theme.compactControl;
  return (width >= kOneLineFrom ? line : 2 * line + 6) + 16;
}

void drawSelectionBar(Ui& ui, Rect rect, bool hasFreeTags) {
  const auto& part = ui.state.selection.part;
  if (part) ui.paint.fill(rect.inset(8, 3), ui.theme.accent.faded(0.07F), 10);
  rect = rect.inset(ui.theme.margin, 0);
  if (!part) return drawHint(ui, rect, hasFreeTags);
  if (part->kind == Kind::Layer) return drawLayerEditor(ui, rect, part->place.layer);
  const auto [first, second] = halvesOf(ui, rect, 276);
  drawPartPicker(ui, first, *part);
  (part->kind == Kind::Unit ? drawUnitActions : drawValueEditor)(ui, second, part->place);
}

}  // namespace thetalab::ui
