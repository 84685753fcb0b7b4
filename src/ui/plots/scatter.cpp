#include "ui/plots/scatter.h"

#include <array>
#include <numbers>

namespace thetalab::ui {
namespace {

struct Outline {
  int corners;
  float turn;   ///< of a whole circle
  float swell;  ///< evens out the shapes' areas
};

/// Square, disc, triangle, diamond, upturned triangle, pentagon.
constexpr Outline kOutlines[] = {{4, 0.125F, 1.2F}, {12, 0, 1},        {3, 0.75F, 1.35F},
                                 {4, 0, 1.25F},     {3, 0.25F, 1.35F}, {5, 0.75F, 1.1F}};

void fillShape(Ui& ui, Vec centre, float radius, int label, Color colour) {
  static const auto kCorners = [] {
    std::vector<std::vector<Vec>> shapes;
    for (const auto& [corners, turn, swell] : kOutlines) {
      auto& shape = shapes.emplace_back();
      for (int i = 0; i < corners; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * (turn + static_cast<float>(i) / corners);
        shape.push_back(Vec{std::cos(angle), std::sin(angle)} * swell);
      }
    }
    return shapes;
  }();
  const std::vector<Vec>& shape = kCorners[label % kCorners.size()];
  std::array<Vec, 12> corners;
  std::ranges::transform(shape, corners.begin(), [&](Vec corner) { return centre + corner * radius; });
  ui.paint.polygon(std::span(corners).first(shape.size()), colour);
}

void drawMark(Ui& ui, Vec centre, float radius, int shape, Color colour, bool isTest) {
  if (!isTest) fillShape(ui, centre, radius + (radius > 4 ? 1.6F : 0.8F), shape, ui.theme.paper);
  fillShape(ui, centre, isTest ? radius + 0.3F : radius, shape, colour);
  if (isTest) fillShape(ui, centre, radius - 1.1F, shape, ui.theme.paper);
}

}  // namespace

void drawClassMark(Ui& ui, Vec centre, float radius, int label, bool isTest) {
  drawMark(ui, centre, radius, label, ui.theme.seriesColor(label), isTest);
}

void drawPoint(Ui& ui, const app::Plane& plane, const app::PlanePoint& point, Vec centre, bool mayRing) {
  const float radius = plane.points.size() <= 16 ? 7 : 2.6F;
  if (plane.classes > 0) {
    drawClassMark(ui, centre, radius, static_cast<int>(point.label), point.row.isTest);
  } else {
    const double value = (point.label - plane.middle) / plane.reach;
    drawMark(ui, centre, radius, value < 0 ? 0 : 1, ui.theme.sign(value), point.row.isTest);
  }
  if (mayRing && !ui.state.selection.visitor && ui.state.selection.row == point.row)
    ui.paint.ring(centre, radius * 1.3F + 5, {ui.theme.accent, 2});
}

}  // namespace thetalab::ui
