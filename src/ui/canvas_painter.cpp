#include "ui/canvas_painter.h"

#include <imgui.h>

#include "ui/fonts.h"

namespace thetalab::ui {
namespace {

ImVec2 toImGui(Vec point) { return {point.x, point.y}; }
ImU32 toImGui(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

}  // namespace

bool CanvasPainter::isOutOfSight(const Rect& rect) const {
  const ImVec2 low = list_.GetClipRectMin();
  const ImVec2 high = list_.GetClipRectMax();
  return !rect.overlaps({low.x, low.y, high.x - low.x, high.y - low.y});
}

void CanvasPainter::tracePath(const Rect& rect, float radius) {
  if (rect.width == rect.height && 2 * radius >= rect.width) {
    const int segments = std::clamp(static_cast<int>(rect.width), 10, 48);
    list_.PathArcTo(toImGui(rect.centre()), rect.width / 2, 0, 6.2831853F * (segments - 1) / segments, segments - 1);
  } else {
    list_.PathRect(toImGui(rect.at(0, 0)), toImGui(rect.at(1, 1)), radius);
  }
}

void CanvasPainter::fill(const Rect& rect, Color color, float radius) {
  if (color.alpha == 0 || isOutOfSight(rect)) return;
  if (radius == 0) return list_.AddRectFilled(toImGui(rect.at(0, 0)), toImGui(rect.at(1, 1)), toImGui(color));
  tracePath(rect, radius);
  list_.PathFillConvex(toImGui(color));
}

void CanvasPainter::outline(const Rect& rect, const Pen& pen, float radius) {
  if (isOutOfSight(rect)) return;
  tracePath(rect.inset(pen.width / 2), radius - pen.width / 2);
  list_.PathStroke(toImGui(pen.color), ImDrawFlags_Closed, pen.width);
}

void CanvasPainter::polygon(std::span<const Vec> corners, Color color) {
  for (const Vec corner : corners) list_.PathLineTo(toImGui(corner));
  list_.PathFillConvex(toImGui(color));
}

void CanvasPainter::polyline(std::span<const Vec> points, const Pen& pen) {
  if (pen.dashed) return dashes(points, pen);
  for (const Vec point : points) list_.PathLineToMergeDuplicate(toImGui(point));
  list_.PathStroke(toImGui(pen.color), ImDrawFlags_None, pen.width);
}

void CanvasPainter::dashes(std::span<const Vec> points, const Pen& pen) {
  const float dash = 6 + pen.width;
  const float gap = 3;
  bool inking = true;
  float left = dash;
  const auto lift = [&] { list_.PathStroke(toImGui(pen.color), ImDrawFlags_None, pen.width); };
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec along = points[i] - points[i - 1];
    const float length = along.length();
    if (length == 0 || !std::isless(length, 1e5F)) continue;
    for (float done = 0; done < length;) {
      const float step = std::min(left, length - done);
      if (inking) {
        if (list_._Path.empty()) list_.PathLineTo(toImGui(points[i - 1] + along * (done / length)));
        list_.PathLineTo(toImGui(points[i - 1] + along * ((done + step) / length)));
      }
      done += step;
      left -= step;
      if (left > 0.01F) break;
      lift();
      inking = !inking;
      left = inking ? dash : gap;
    }
  }
  lift();
}

void CanvasPainter::text(Vec start, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  const float size = imguiSizeOf(style);
  list_.AddText(fontOf(style), size, {std::round(start.x), std::round(start.y - size / 2 - 0.25F)},
                toImGui(style.color), text.data(), text.data() + text.size());
}

void CanvasPainter::field(const Rect& rect, const FieldImage& image, float radius) {
  if (isOutOfSight(rect)) return;
  const std::optional<Rect> place = atlas_.add(image);
  if (!place) return;
  // Rounded corners add an anti-aliased fringe, whose coordinates ImGui clamps to these; they stay inside the image.
  const Rect texels = place->inset(image.smooth ? 0.5F : 0.001F);
  // The scale for sign needs no colour, so its strength travels as the red channel.
  const Color colour =
      image.look == FieldImage::Look::Tint ? image.color : Color::hex(0).towards(Color::hex(0xff0000), image.strength);
  list_.AddImageRounded(FieldMode::idOf(image), toImGui(rect.at(0, 0)), toImGui(rect.at(1, 1)),
                        toImGui(texels.at(0, 0)), toImGui(texels.at(1, 1)), toImGui(colour), radius);
}

void CanvasPainter::pushClip(const Rect& rect) {
  list_.PushClipRect(toImGui(rect.at(0, 0)), toImGui(rect.at(1, 1)), true);
}

void CanvasPainter::popClip() { list_.PopClipRect(); }

}  // namespace thetalab::ui
