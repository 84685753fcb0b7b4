#include "ui/plots/tiles.h"

#include <array>

#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTileRadius = 3;
/// The few largest values run off the end of the scale, so that the rest are not washed out.
constexpr float kContrast = 1.4F;

/// One value for each pixel: the mean of `valueAt(pixel's first index + channel)` over channels [first, first + count).
template <class ValueAt>
std::vector<float> plane(const Shape& shape, int first, int count, ValueAt valueAt) {
  std::vector<float> cells(shape.height * shape.width);
  for (int pixel = 0; pixel < std::ssize(cells); ++pixel) {
    double sum = 0;
    for (int channel = first; channel < first + count; ++channel) sum += valueAt(pixel * shape.channels + channel);
    cells[pixel] = static_cast<float>(std::clamp(sum / count, -1e30, 1e30));
  }
  return cells;
}

float largestSize(const std::vector<float>& cells) {
  float largest = 1e-20F;
  for (const float cell : cells) largest = std::max(largest, std::abs(cell));
  return largest;
}

void drawSigned(Ui& ui, const Rect& rect, const Shape& shape, const std::vector<float>& cells) {
  ui.paint.field(rect, {shape.width, shape.height, cells, FieldImage::Look::Sign, kContrast / largestSize(cells)},
                 kTileRadius);
}

}  // namespace

void drawImage(Ui& ui, const Rect& rect, std::span<const double> values, const Shape& shape) {
  if (!ui.inSight(rect)) return;
  const auto cells = plane(shape, 0, shape.channels, [&](int index) { return values[index]; });
  ui.paint.fill(rect, ui.theme.wash, kTileRadius);
  const float gain = 1 / std::max(1.0F, largestSize(cells));
  ui.paint.field(rect, {shape.width, shape.height, cells, FieldImage::Look::Tint, gain, ui.theme.ink}, kTileRadius);
}

void drawChannel(Ui& ui, const Rect& rect, std::span<const double> values, const Shape& shape, int channel) {
  if (ui.inSight(rect)) drawSigned(ui, rect, shape, plane(shape, channel, 1, [&](int index) { return values[index]; }));
}

void drawUnitWeights(Ui& ui, const Rect& rect, int layer, int unit) {
  if (!ui.inSight(rect)) return;
  const Document& document = ui.state.document;
  const Layer& described = document.network.layers[layer];
  const LayerLayout& placed = ui.state.layout.layers[layer];
  Shape shape = placed.input;
  if (described.kind == LayerKind::Conv) shape = {described.size, described.size, placed.input.channels};
  if (placed.input == document.network.input && described.kind == LayerKind::Dense) {
    shape = app::imageOf(document).value_or(shape);
  }
  drawSigned(ui, rect, shape, plane(shape, 0, shape.channels, [&](int from) {
               return document.weights[placed.weightIndex(from, unit)];
             }));
}

void signLegend(Ui& ui, const Rect& rect, std::string_view low, std::string_view high) {
  static constexpr std::array<float, 4> kRamp{-1, 1, -1, 1};
  const TextStyle& style = ui.theme.caption;
  Rect bar = rect;
  label(ui, bar.cutLeft(std::ceil(textWidth(low, style)), 6), low, style);
  label(ui, bar.cutRight(std::ceil(textWidth(high, style)), 6), high, style);
  ui.paint.field(bar.withHeight(6), {.columns = 2, .rows = 2, .values = kRamp, .smooth = true}, 2);
}

}  // namespace thetalab::ui
