#pragma once

#include "ui/field_atlas.h"
#include "ui/painter.h"

struct ImDrawList;

namespace thetalab::ui {

/// Paints into a Dear ImGui draw list.
class CanvasPainter final : public Painter {
 public:
  CanvasPainter(ImDrawList& list, FieldAtlas& atlas) : list_(list), atlas_(atlas) {}

  void fill(const Rect& rect, Color color, float radius) override;
  void outline(const Rect& rect, const Pen& pen, float radius) override;
  void polygon(std::span<const Vec> corners, Color color) override;
  void polyline(std::span<const Vec> points, const Pen& pen) override;
  void text(Vec start, std::string_view text, const TextStyle& style) override;
  void field(const Rect& rect, const FieldImage& image, float radius) override;
  void pushClip(const Rect& rect) override;
  void popClip() override;

 private:
  bool isOutOfSight(const Rect& rect) const;
  void tracePath(const Rect& rect, float radius);
  void dashes(std::span<const Vec> points, const Pen& pen);

  ImDrawList& list_;
  FieldAtlas& atlas_;
};

}  // namespace thetalab::ui
