#include "ui/widgets/cards.h"

#include <algorithm>

#include "ui/fonts.h"

namespace thetalab::ui {
namespace {

constexpr float kCardPadding = 12;
constexpr float kGap = 8;
constexpr float kLeastWidth = 220;

float cardHeight(const Ui& ui, const Control& control, float width) {
  const TextStyle& style = ui.theme.caption;
  return 2 * kCardPadding + 16 + style.lineHeight() * wrapped(control.help, style, width - 2 * kCardPadding).size();
}

}  // namespace

bool card(Ui& ui, const Rect& rect, const Control& control, bool isCurrent) {
  const Theme& theme = ui.theme;
  const Response response = ui.add(control, {.role = "button", .rect = rect});
  if (!response.shown) return false;
  ui.paint.fill(rect, response.hovered ? theme.accent.faded(0.08F) : theme.page, 10);
  ui.paint.outline(rect, isCurrent ? Pen{theme.accent, 1.5F} : Pen{theme.hairline}, 10);
  Rect lines = rect.inset(kCardPadding, kCardPadding - 2);
  ui.paint.textIn(lines.cutTop(20), shortened(control.name, theme.strong, lines.width), theme.strong);
  for (const std::string_view line : wrapped(control.help, theme.caption, lines.width)) {
    ui.paint.textIn(lines.cutTop(theme.caption.lineHeight()), line, theme.caption);
  }
  return response.clicked;
}

int cardsPerLine(const Flow& flow) { return std::max(1, static_cast<int>(flow.width / kLeastWidth)); }

void cardGrid(Ui& ui, Flow& flow, std::span<const Control> controls, int perLine, float foot,
              const std::function<void(int index, const Rect& place)>& draw) {
  const float width = Rect{0, 0, flow.width, 0}.column(0, perLine, kGap).width - 1;
  const int count = static_cast<int>(controls.size());
  for (int first = 0; first < count; first += perLine) {
    const int end = std::min(first + perLine, count);
    float height = 0;
    for (int i = first; i < end; ++i) height = std::max(height, cardHeight(ui, controls[i], width));
    const Rect line = flow.take(height + foot, kGap);
    for (int i = first; i < end; ++i) draw(i, line.column(i - first, perLine, kGap));
  }
}

}  // namespace thetalab::ui
