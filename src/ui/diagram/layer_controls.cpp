#include "app/naming.h"
#include "app/network_edits.h"
#include "model/limits.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTitle = 26;
constexpr float kGap = 4;
constexpr float kStepper = 80;
constexpr float kMenu = 104;
/// Every activation but softmax, which comes last.
constexpr int kHiddenActivations = static_cast<int>(Activation::Softmax);

constexpr app::ChangeOutput kOutputKinds[] = {
    {Activation::Sigmoid, Loss::CrossEntropy}, {Activation::Softmax, Loss::CrossEntropy},
    {Activation::Sigmoid, Loss::Squared},      {Activation::Tanh, Loss::Squared},
    {Activation::Linear, Loss::Squared},
};

bool fitsOneLine(float columnWidth) { return columnWidth >= kStepper + kMenu + kGap + 6; }
bool hasOneLine(const Ui& ui, const Rect& head) { return head.height <= kTitle + 2 + ui.theme.compactControl; }

/// The places of a layer's two controls: side by side, or one above the other.
std::pair<Rect, Rect> controlPlaces(const Ui& ui, Rect head) {
  const bool isOneLine = hasOneLine(ui, head);
  head.cutTop(kTitle, 2);
  const float height = ui.theme.compactControl;
  if (isOneLine) {
    Rect line = head.cutTop(height).centred(kStepper + kGap + kMenu, height);
    return {line.cutLeft(kStepper, kGap), line};
  }
  const float width = std::min(head.width - 4, kMenu + 8);
  const Rect first = head.cutTop(height, kGap).centred(width, height);
  return {first, head.cutTop(height).centred(width, height)};
}

void drawTitle(Ui& ui, const DiagramColumn& column, const std::string& name) {
  const int layer = column.layer;
  const Rect line = Rect(column.head).cutTop(kTitle);
  if (layer == app::kInputLayer) return label(ui, line, name, ui.theme.body.in(ui.theme.muted), Align::Centre);
  const bool isSelected = ui.state.selection.part == app::Part::layer(layer);
  const Control control{concat("network.layer.", layer + 1), name,
                        "Selects this layer, to change, freeze or remove it."};
  const Rect title = line.centred(std::ceil(textWidth(name, ui.theme.body)) + 7, kTitle - 2);
  if (button(ui, title, control, {.kind = ButtonLook::Kind::Quiet, .on = isSelected})) {
    ui.emit(app::SelectPart{app::Part::layer(layer)});
  }
  // In a narrow column there is no room, and the selection bar has this button.
  if (layer + 1 == ui.state.document.network.layerCount() || line.width < title.width + 80) return;
  const Control remove{concat("network.layers.remove.", layer + 1), concat("Remove ", lowercase(name)),
                       "Takes this layer out."};
  if (iconButton(ui, {title.right(), title.y, title.height, title.height}, remove, Icon::Close))
    ui.emit(app::RemoveLayer{layer});
}

void drawAddButton(Ui& ui, const DiagramColumn& column, const std::string& name) {
  const Architecture& network = ui.state.document.network;
  const Control control{concat("network.layers.add.", column.layer + 1), concat("Add a layer before ", lowercase(name)),
                        "Puts a new hidden layer here. Select it to make it another kind.",
                        network.layerCount() < limits::kLayers};
  const float side = column.head.width < 90 ? 18 : 24;
  const Rect place = Rect::around({column.head.x, column.head.y + kTitle / 2}, side, side);
  if (!button(ui, place, control, {.icon = Icon::Plus, .label = ""})) return;
  ui.emit(app::AddLayer{column.layer, network.layers[column.layer].hasWindow() ? LayerKind::Conv : LayerKind::Dense});
}

void drawOutputControls(Ui& ui, const DiagramColumn& column) {
  if (!ui.shows("network.output")) return;
  const Architecture& network = ui.state.document.network;
  std::vector<std::string> options;
  int current = -1;
  for (const auto& [activation, loss] : kOutputKinds) {
    if (activation == network.output().activation && loss == network.loss) current = static_cast<int>(options.size());
    options.push_back(concat(titleOf(activation), ", ", lowercase(titleOf(loss))));
  }
  auto [menu, under] = controlPlaces(ui, column.head);
  std::string face(titleOf(network.output().activation));
  if (hasOneLine(ui, column.head)) {
    menu.width = under.right() - menu.x;
    if (current >= 0) face = options[current];
  } else {
    label(ui, Rect(under).cutTop(18).inset(-3, 0), lowercase(titleOf(network.loss)), ui.theme.caption, Align::Centre);
  }
  const Control control{
      "network.output", "Kind of output",
      "Sigmoids answer separate yes-or-no questions, softmax picks one class, and linear predicts a number."};
  if (const auto chosen = select(ui, menu, control, options, current, face)) ui.emit(kOutputKinds[*chosen]);
}

void drawHiddenControls(Ui& ui, const DiagramColumn& column, const std::string& name) {
  const int index = column.layer;
  Layer layer = ui.state.document.network.layers[index];
  const auto [first, second] = controlPlaces(ui, column.head);
  const Rect alone = hasOneLine(ui, column.head)
                         ? Rect{column.head.x, first.y, column.head.width, first.height}.centred(kMenu, first.height)
                         : first;
  const std::string id = concat("network.units.", index + 1);
  if (layer.kind == LayerKind::Pool) {
    const Control control{id, concat("Window of ", lowercase(name)),
                          "Keeps the largest value in each square of this side."};
    if (const auto size = stepper(ui, alone, control, layer.size, NumberRange::count(1, limits::kFilterSize))) {
      layer = Layer::pool(static_cast<int>(*size));
    }
  } else if (layer.kind == LayerKind::Dropout) {
    const Control control{id, concat("Share of ", lowercase(name)),
                          "In training, this share of the activations is set to zero at random."};
    layer.rate = stepper(ui, alone, control, layer.rate, {0, 0.95, 0.1}).value_or(layer.rate);
  } else {
    const Control units{id, concat(layer.kind == LayerKind::Conv ? "Filters in " : "Units in ", lowercase(name)),
                        "More of them can represent more, and cost more parameters. The weights that remain are kept."};
    layer.units = static_cast<int>(
        stepper(ui, first, units, layer.units, NumberRange::count(1, limits::kUnits)).value_or(layer.units));
    const Control activation{concat("network.activation.", index + 1), concat("Activation of ", lowercase(name)),
                             "The activation function bends each unit's weighted sum. Without it, layers add nothing."};
    const bool isTight = second.width < kMenu && layer.activation == Activation::LeakyRelu;
    if (const auto chosen = select(ui, second, activation, titlesOf<Activation>(kHiddenActivations),
                                   static_cast<int>(layer.activation), isTight ? "Leaky" : "")) {
      layer.activation = static_cast<Activation>(*chosen);
    }
  }
  if (layer != ui.state.document.network.layers[index]) ui.emit(app::ChangeLayer{index, layer});
}

}  // namespace

float layerControlsHeight(const Ui& ui, float columnWidth) {
  if (!ui.shows("network.units") && !ui.shows("network.activation") && !ui.shows("network.output")) return kTitle;
  const float line = ui.theme.compactControl;
  return kTitle + 2 + (fitsOneLine(columnWidth) ? line : 2 * line + kGap);
}

void drawLayerControls(Ui& ui, const Diagram& diagram) {
  const Architecture& network = ui.state.document.network;
  for (const DiagramColumn& column : diagram.columns) {
    const std::string name = app::layerName(network, column.layer);
    if (column.layer != app::kInputLayer) drawAddButton(ui, column, name);
    drawTitle(ui, column, name);
    if (column.layer + 1 == network.layerCount()) {
      drawOutputControls(ui, column);
    } else if (column.layer != app::kInputLayer) {
      drawHiddenControls(ui, column, name);
    }
  }
}

}  // namespace thetalab::ui
