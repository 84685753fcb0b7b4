#include "ui/plots/map_key.h"

#include "app/digit_classes.h"
#include "ui/plots/scatter.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

float drawMapKey(Ui& ui, const Rect& rect, const app::Plane& plane, const MapLook& look) {
  const Document& document = ui.state.document;
  const TextStyle style = ui.theme.caption.in(ui.theme.ink);
  Vec pen{rect.x, rect.y};
  // Writes a name, and returns the place of its mark.
  const auto entry = [&](const std::string& name, float indent = 16) {
    const std::string text = shortened(name, style, rect.width - indent);
    const float width = indent + textWidth(text, style);
    if (pen.x + width > rect.right()) pen = {rect.x, pen.y + 20};
    label(ui, {pen.x + indent, pen.y - 8, std::ceil(width - indent), 16}, text, style);
    return std::exchange(pen, pen + Vec{width + 14, 0}) + Vec{6, 0};
  };
  const auto* rows = std::get_if<GivenRows>(&document.data);
  const bool isOneOfSeveral = ui.state.data.outline.task != Task::Classes && document.network.output().units > 1;
  if (rows != nullptr && (isOneOfSeveral || rows->targets.size() == 1))
    entry((isOneOfSeveral ? outputName(document.data, look.output) : rows->targets[0].name) + ":", 0);
  for (int k = 0; k < plane.classes; ++k)
    drawClassMark(ui, entry(isOneOfSeveral ? (k == 0 ? "no" : "yes") : app::className(document, k)), 4, k);
  for (int step = -2; step <= 2 && plane.classes == 0; ++step) {
    const double value = outputUnits(ui, look.output).of(plane.middle + step * plane.reach / 2);
    ui.paint.disc(entry(shown(value, 3)), 6, ui.theme.sign(step / 2.0));
  }
  if (look.showsTest && ui.state.data.rows->test.rows() > 0)
    ui.paint.ring(entry("test points"), 4, {ui.theme.muted, 1.5F});
  return pen.y;
}

}  // namespace thetalab::ui
