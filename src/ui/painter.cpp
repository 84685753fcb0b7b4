#include "ui/painter.h"

#include <array>

#include "ui/fonts.h"

namespace thetalab::ui {
namespace {

Rect squareAbout(Vec centre, float radius) { return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}; }

}  // namespace

void Painter::line(Vec from, Vec to, const Pen& pen) { polyline(std::array{from, to}, pen); }

void Painter::disc(Vec centre, float radius, Color color) { fill(squareAbout(centre, radius), color, radius); }

void Painter::ring(Vec centre, float radius, const Pen& pen) { outline(squareAbout(centre, radius), pen, radius); }

void Painter::textIn(const Rect& rect, std::string_view words, const TextStyle& style, Align align) {
  const float slack = align == Align::Left ? 0 : rect.width - textWidth(words, style);
  text({rect.x + (align == Align::Centre ? slack / 2 : slack), rect.centre().y}, words, style);
}

}  // namespace thetalab::ui
