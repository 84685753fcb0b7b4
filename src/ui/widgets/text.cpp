#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr double kLargestPlain = 1e7;

}  // namespace

void label(Ui& ui, const Rect& rect, std::string_view text, const TextStyle& style, Align align) {
  if (text.empty()) return;
  const std::string fitted = shortened(text, style, rect.width);
  ui.paint.textIn(rect, fitted, style, align);
  // The node covers the letters alone, so that a test can tell when two labels collide.
  const float width = textWidth(fitted, style);
  const float slack = align == Align::Left ? 0 : (rect.width - width) / (align == Align::Centre ? 2 : 1);
  Node node{.role = "text",
            .rect = Rect{rect.x + slack, rect.y, width, rect.height}.withHeight(style.size),
            .value = std::string(text)};
  if (fitted != text) node.set("data-clipped", "");
  ui.add(std::move(node));
}

void paragraph(Ui& ui, Flow& flow, std::string_view text, const TextStyle& style, Align align) {
  if (text.empty()) return;
  const auto lines = wrapped(text, style, flow.width);
  Rect rect = flow.take(style.lineHeight() * lines.size());
  ui.add({.role = "text", .rect = rect, .value = std::string(text)});
  for (const std::string_view line : lines) ui.paint.textIn(rect.cutTop(style.lineHeight()), line, style, align);
}

void heading(Ui& ui, Flow& flow, std::string_view text) { label(ui, flow.take(20, 6), text, ui.theme.heading); }

void note(Ui& ui, Flow& flow, std::string_view text) { paragraph(ui, flow, text, ui.theme.caption); }

void callout(Ui& ui, Flow& flow, std::string_view text, Color tone) {
  constexpr float kAcross = 12;
  constexpr float kDown = 8;
  const TextStyle style = ui.theme.caption.in(ui.theme.ink);
  const Rect box = flow.take(style.lineHeight() * wrapped(text, style, flow.width - 2 * kAcross).size() + 2 * kDown);
  ui.paint.fill(box, tone.faded(0.11F), ui.theme.radius);
  Flow inside = Flow::from(box.inset(kAcross, kDown));
  paragraph(ui, inside, text, style);
}

void emptyState(Ui& ui, const Rect& rect, std::string_view text) {
  const TextStyle style = ui.theme.body.in(ui.theme.muted);
  const float width = std::min(rect.width - 2 * ui.theme.margin, 400.0F);
  Flow flow = Flow::from(rect.centred(width, style.lineHeight() * wrapped(text, style, width).size()));
  paragraph(ui, flow, text, style, Align::Centre);
}

void readout(Ui& ui, const Rect& rect, const Control& control, std::string_view value) {
  Node node{.role = "status", .rect = rect, .value = std::string(value)};
  node.set("aria-live", "off");  // it may change thirty times a second; outcomes are announced instead
  if (!ui.add(control, std::move(node)).shown) return;
  Rect lines = rect.withHeight(36);
  ui.paint.textIn(lines.cutTop(16), shortened(control.name, ui.theme.caption, rect.width), ui.theme.caption);
  ui.paint.textIn(lines, shortened(value, ui.theme.figure, rect.width), ui.theme.figure);
}

void progressBar(Ui& ui, const Rect& rect, const Control& control, double share) {
  share = std::clamp(share, 0.0, 1.0);
  Node node{.role = "progressbar", .rect = rect};
  node.set("aria-valuenow", fixed(100 * share, 0));
  ui.add(control, std::move(node));
  Rect track = rect.withHeight(6);
  ui.paint.fill(track, ui.theme.hairline, 3);
  ui.paint.fill(track.cutLeft(std::max(6.0F, track.width * static_cast<float>(share))), ui.theme.accent, 3);
}

std::string shown(double value, int digits) {
  const double size = std::abs(value);
  return typeset(size >= std::pow(10, digits - 1) && size < kLargestPlain ? fixed(value, 0)
                                                                          : significant(value, digits));
}

std::string shownWithin(double value, int digits, const TextStyle& style, float width) {
  for (;;) {
    std::string text = shown(value, digits);
    const float excess = textWidth(text, style) - width;
    if (excess <= 0 || digits == 1) return text;
    digits = std::max(1, digits - static_cast<int>(std::ceil(excess / textWidth("0", style))));
  }
}

std::string shownFixed(double value, int decimals) {
  return std::abs(value) < kLargestPlain ? typeset(fixed(value, decimals)) : shown(value, 3);
}

}  // namespace thetalab::ui
