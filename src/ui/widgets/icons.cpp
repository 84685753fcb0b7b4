#include "ui/widgets/icons.h"

#include <numbers>
#include <vector>

namespace thetalab::ui {
namespace {

/// One stroke of an icon, on a grid of 16 × 16.
struct Mark {
  std::vector<Vec> points;
  bool filled = false;
};

/// Angles are in degrees, clockwise from the right.
Mark arc(Vec centre, float radius, float from, float to, bool filled = false) {
  constexpr int kSegments = 18;
  Mark mark{{}, filled};
  for (int i = 0; i <= kSegments - (filled ? 1 : 0); ++i) {
    const float angle = (from + (to - from) * i / kSegments) * std::numbers::pi_v<float> / 180;
    mark.points.push_back(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
  }
  return mark;
}

Mark dot(float x, float y, float radius = 1.1F) { return arc({x, y}, radius, 0, 360, true); }
Mark path(std::initializer_list<Vec> points) { return {points}; }
Mark solid(std::initializer_list<Vec> points) { return {points, true}; }
Mark block(float left, float top, float right, float bottom) {
  return solid({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
}

Mark box(float left, float top, float right, float bottom) {
  const float middle = (left + right) / 2;
  return path({{middle, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}, {middle, top}});
}

/// Of strokes only: a polygon would no longer run clockwise.
std::vector<Mark> mirrored(std::vector<Mark> marks) {
  for (Mark& mark : marks) {
    for (Vec& point : mark.points) point.x = 16 - point.x;
  }
  return marks;
}

/// In the order of the enum.
std::vector<std::vector<Mark>> makeIcons() {
  const std::vector undo{path({{6, 2.5}, {2.5, 6}, {6, 9.5}}), path({{2.5, 6}, {10, 6}}), arc({10, 9.5}, 3.5, -90, 90),
                         path({{10, 13}, {7, 13}})};
  const std::vector left{path({{10, 4}, {6, 8}, {10, 12}})};
  const Mark tray = path({{2.5, 10}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10}});
  return {
      {},
      {solid({{4, 2.5}, {13.5, 8}, {4, 13.5}})},
      {block(4, 3, 7, 13), block(9, 3, 12, 13)},
      {solid({{3, 3}, {10.5, 8}, {3, 13}}), block(11, 3, 13, 13)},
      {arc({8, 8}, 5.2, -150, 165), path({{2.8, 2.2}, {2.8, 6}, {6.6, 6}})},
      undo,
      mirrored(undo),
      {path({{3.5, 8}, {12.5, 8}}), path({{8, 3.5}, {8, 12.5}})},
      {path({{3.5, 8}, {12.5, 8}})},
      {path({{4, 4}, {12, 12}}), path({{12, 4}, {4, 12}})},
      {path({{3, 8.5}, {6.5, 12}, {13, 4.5}})},
      {path({{4, 6}, {8, 10}, {12, 6}})},
      {path({{4, 10}, {8, 6}, {12, 10}})},
      left,
      mirrored(left),
      {dot(12, 3.5, 2.2), dot(4, 8, 2.2), dot(12, 12.5, 2.2), path({{12, 3.5}, {4, 8}}), path({{4, 8}, {12, 12.5}})},
      {tray, path({{8, 2}, {8, 10}}), path({{4.8, 7}, {8, 10.2}, {11.2, 7}})},
      {tray, path({{8, 2.5}, {8, 10.5}}), path({{4.8, 5.5}, {8, 2.3}, {11.2, 5.5}})},
      {path({{2, 8}, {2, 3.5}, {6.3, 3.5}, {7.8, 5.5}, {14, 5.5}, {14, 13}, {2, 13}, {2, 8}})},
      {path({{8, 4.5},
             {6, 3},
             {1.8, 3},
             {1.8, 12},
             {6, 12},
             {8, 13.5},
             {10, 12},
             {14.2, 12},
             {14.2, 3},
             {10, 3},
             {8, 4.5}}),
       path({{8, 4.5}, {8, 13.5}})},
      {path({{7, 6}, {11, 2.3}, {13.7, 5}, {6, 12.7}, {2.7, 13.3}, {3.3, 10}, {7, 6}})},
      {path({{14, 13.5}, {5, 13.5}, {2, 10.3}, {9.5, 2.7}, {14, 7.2}, {7.7, 13.5}}), path({{5.3, 7}, {9.8, 11.4}})},
      {box(2.5, 2.5, 13.5, 13.5), dot(5.5, 5.5), dot(8, 8), dot(10.5, 10.5)},
      {box(2.5, 2.5, 6.5, 6.5), box(9.5, 2.5, 13.5, 6.5), box(2.5, 9.5, 6.5, 13.5), box(9.5, 9.5, 13.5, 13.5)},
      {path({{2, 5}, {14, 5}}), path({{2, 11}, {14, 11}}), dot(5.5, 5, 2.2), dot(10.5, 11, 2.2)},
      {arc({8, 8}, 6.3, 0, 360), path({{8, 7.2}, {8, 11.3}}), dot(8, 5, 0.95)},
      {block(3.5, 7, 12.5, 14), arc({8, 5.5}, 2.7, 150, 390)},
      {box(2.5, 7.5, 10.5, 13.5), arc({11.5, 4.5}, 2.7, 130, 370)},
      {solid({{5.5, 2}, {10.5, 2}, {10.5, 7}, {5.5, 7}}), solid({{5.5, 7}, {10.5, 7}, {12.5, 10}, {3.5, 10}}),
       path({{8, 10}, {8, 14.5}})},
      {box(5.5, 5.5, 13.5, 13.5), path({{2.5, 10.5}, {2.5, 2.5}, {10.5, 2.5}})},
      {path({{2.5, 4.5}, {13.5, 4.5}}), path({{4, 4.5}, {4.7, 13.5}, {11.3, 13.5}, {12, 4.5}}),
       path({{6, 2.2}, {10, 2.2}})},
      {path({{5, 13}, {5, 3}}), path({{2.3, 5.7}, {5, 3}, {7.7, 5.7}}), path({{11, 3}, {11, 13}}),
       path({{8.3, 10.3}, {11, 13}, {13.7, 10.3}})},
      {path({{2.5, 4}, {13.5, 4}}), path({{2.5, 8}, {13.5, 8}}), path({{2.5, 12}, {13.5, 12}})},
      {path({{8, 13.5}, {1.8, 13.5}, {8, 2.5}, {14.2, 13.5}, {8, 13.5}}), path({{8, 6.3}, {8, 9.6}}),
       dot(8, 11.4, 0.85)},
  };
}

}  // namespace

void drawIcon(Painter& paint, Icon icon, Vec centre, Color color, float size) {
  static const std::vector<std::vector<Mark>> kIcons = makeIcons();
  std::vector<Vec> points;
  for (const Mark& mark : kIcons[static_cast<int>(icon)]) {
    points.clear();
    for (const Vec point : mark.points) points.push_back(centre + (point - Vec{8, 8}) * (size / 16));
    if (mark.filled) {
      paint.polygon(points, color);
    } else {
      paint.polyline(points, {color, 1.4F});
    }
  }
}

}  // namespace thetalab::ui
