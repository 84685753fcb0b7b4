#include "app/naming.h"
#include "ui/diagram/diagram_parts.h"
#include "ui/plots/tiles.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTileRadius = 5;
constexpr float kCaption = 16;

class UnitView {
 public:
  UnitView(Ui& ui, const Diagram& diagram, const DiagramColumn& column, const UnitSpot& spot)
      : ui_(ui), diagram_(diagram), column_(column), layer_(column.layer), unit_(spot.unit), tile_(spot.tile) {}

  void draw() {
    const float radius = drawFace();
    ui_.paint.outline(tile_, {ui_.theme.ink.faded(0.4F)}, radius);
    ui_.paint.fill(tile_.inset(-1), ui_.theme.paper.faded(1 - presence()), radius);
    if (!column_.shape.isImage()) drawCaption();
    if (!isInput()) addControl(radius);
  }

 private:
  bool isInput() const { return layer_ == app::kInputLayer; }
  bool isOutput() const { return layer_ + 1 == ui_.state.document.network.layerCount(); }
  float presence() const { return presenceOf(ui_, layer_); }

  /// This column's activations for the example on show.
  std::optional<Matrix> activations() const {
    if (!diagram_.example) return std::nullopt;
    return isInput() ? diagram_.example->x : diagram_.activations[layer_];
  }

  /// Where a value lies on the scale for sign. A sigmoid's scale is centred on a half, as the decision map's is.
  double onScale(double value, double largest) const {
    const bool isProbability = !isInput() && [&] {
      const Activation activation = ui_.state.document.network.layers[layer_].activation;
      return activation == Activation::Sigmoid || activation == Activation::Softmax;
    }();
    const bool isBit = isInput() && diagram_.plane != nullptr && !diagram_.plane->derived &&
                       diagram_.plane->left > -1 && diagram_.plane->right < 2;
    return isProbability || isBit ? 2 * value - 1 : value / largest;
  }

  void drawMap() {
    const Matrix& all = isInput() ? diagram_.maps->inputs : diagram_.maps->layers[layer_];
    double largest = 1;
    for (int place = 0; place < all.rows(); ++place) largest = std::max(largest, std::abs(all.at(place, unit_)));
    std::vector<float> cells(all.rows());
    for (int place = 0; place < all.rows(); ++place)
      cells[place] = static_cast<float>(onScale(all.at(place, unit_), largest));
    constexpr int kSide = app::UnitMaps::kSide;
    ui_.paint.field(tile_, {.columns = kSide, .rows = kSide, .values = cells, .smooth = true, .strength = 0.8F},
                    kTileRadius);
  }

  /// Returns the radius of the face's corners.
  float drawFace() {
    const Architecture& network = ui_.state.document.network;
    const std::optional<Matrix> values = activations();
    if (column_.shape.isImage()) {
      ui_.paint.fill(tile_, ui_.theme.wash, 3);
      if (values && isInput()) drawImage(ui_, tile_, values->doubles().span(), column_.shape);
      if (values && !isInput()) drawChannel(ui_, tile_, values->doubles().span(), column_.shape, unit_);
      return 3;
    }
    if (layer_ == 0 && network.input.isImage() && network.layers[0].kind == LayerKind::Dense) {
      drawUnitWeights(ui_, tile_, layer_, unit_);
      return 3;
    }
    if (diagram_.maps != nullptr) {
      if (ui_.inSight(tile_)) drawMap();
      return kTileRadius;
    }
    ui_.paint.fill(tile_, ui_.theme.sign(values ? std::clamp(values->at(0, unit_), -1.0, 1.0) : 0), tile_.width / 2);
    return tile_.width / 2;
  }

  /// The activation or, once a backward pass has come by, δ. Empty until a forward pass has.
  std::string valueText() const {
    const auto& wavefront = ui_.state.selection.wavefront;
    if (!diagram_.example || (wavefront && !wavefront->backward && layer_ > wavefront->layer)) return "";
    if (wavefront && wavefront->backward && !isInput() && layer_ >= wavefront->layer) {
      return concat("δ ", shown(app::traceOfExample(ui_.state)->layers[layer_].delta.at(0, unit_), 3));
    }
    const double value = activations()->at(0, unit_);
    return isInput() && value == std::round(value) ? shown(value) : shownFixed(value, std::abs(value) < 10 ? 2 : 1);
  }

  void drawCaption() {
    const TextStyle name = ui_.theme.caption.in(ui_.theme.ink);
    const std::string symbol = app::unitSymbol(ui_.state, layer_, unit_);
    const std::string value = valueText();
    const Rect& body = column_.body;
    if (column_.isRoomy) {
      const Rect above = Rect::around(tile_.at(0.5F, 0) - Vec{0, kCaption / 2 + 2}, body.width - 4, kCaption);
      const std::string rest = value.empty() ? "" : concat(value.starts_with("δ") ? "  " : " = ", value);
      return label(ui_, above, shortened(symbol, name, above.width - textWidth(rest, name)) + rest, name,
                   Align::Centre);
    }
    // Only the outer sides of the diagram are free of edges.
    const float room = (body.width - tile_.width) / 2 - 6;
    if (isInput()) label(ui_, {body.x, tile_.y, room, tile_.height}, shortened(symbol, name, room), name, Align::Right);
    if (!isOutput()) return;
    const std::string both = concat(symbol, "  ", value);
    const std::string text = textWidth(both, name) <= room ? both : shortened(symbol, name, room);
    const bool isLargest = diagram_.example && classOf(Task::Classes, activations()->row(0)) == unit_;
    label(ui_, {tile_.right() + 6, tile_.y, room, tile_.height}, text,
          isLargest ? TextStyle{name.size, name.color, true} : ui_.theme.caption);
  }

  void addControl(float radius) {
    const auto& part = ui_.state.selection.part;
    const bool isSelected = part == app::Part::unit(layer_, unit_);
    const std::string name = capitalised(app::unitName(ui_.state, layer_, unit_));
    Node node{.role = "button", .rect = tile_};
    node.flag("aria-pressed", isSelected);
    const Response response = ui_.add({concat("unit.", layer_ + 1, ".", unit_ + 1), name, helpText()}, std::move(node));
    if (isSelected || response.hovered) {
      ui_.paint.outline(tile_.inset(-3), {ui_.theme.accent.faded(isSelected ? 1 : 0.45F), 2}, radius + 3);
    }
    if (response.clicked) ui_.emit(app::SelectPart{app::Part::unit(layer_, unit_)});
  }

  std::string helpText() const {
    if (column_.shape.isImage()) return "Where in the example this filter responds. Click to open it.";
    if (diagram_.maps != nullptr)
      return "What this unit computes, at every point of the decision map. Click to open it.";
    if (layer_ == 0 && ui_.state.document.network.input.isImage())
      return "This unit's weights, laid out like the image. Click to open it.";
    return "A unit, coloured by its activation for the selected example. Click to open it.";
  }

  Ui& ui_;
  const Diagram& diagram_;
  const DiagramColumn& column_;
  int layer_;
  int unit_;
  Rect tile_;
};

}  // namespace

void drawUnits(Ui& ui, const Diagram& diagram) {
  for (const DiagramColumn& column : diagram.columns) {
    for (const UnitSpot& spot : column.units) UnitView(ui, diagram, column, spot).draw();
    if (column.omitted > 0) {
      label(ui, column.omission, concat("+ ", grouped(column.omitted), " more"), ui.theme.caption, Align::Centre);
    }
  }
}

}  // namespace thetalab::ui
