#pragma once

#include <string>

#include "ui/painter.h"

namespace thetalab::ui {

/// Shapes stay shapes and text stays text. Only a field becomes pixels, under a contour that does not.
class SvgPainter final : public Painter {
 public:
  explicit SvgPainter(const Theme& theme) : theme_(theme) {}

  void fill(const Rect& rect, Color color, float radius) override;
  void outline(const Rect& rect, const Pen& pen, float radius) override;
  void polygon(std::span<const Vec> corners, Color color) override;
  void polyline(std::span<const Vec> points, const Pen& pen) override;
  void text(Vec start, std::string_view text, const TextStyle& style) override;
  void field(const Rect& rect, const FieldImage& image, float radius) override;
  void pushClip(const Rect& rect) override { clip(rect, 0); }
  void popClip() override { out_ += "</g>\n"; }

  /// The whole file, on the theme's paper.
  std::string finish(Vec size, std::string_view title) const;

 private:
  void clip(const Rect& rect, float radius);

  const Theme& theme_;
  std::string out_;
  int clips_ = 0;
};

}  // namespace thetalab::ui
