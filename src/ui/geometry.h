// Positions in CSS pixels, y down. Layouts are made by cutting pieces off a rectangle.
#pragma once

#include <algorithm>
#include <cmath>

namespace thetalab::ui {

struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::hypot(x, y); }
  bool operator==(const Vec&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Vec centre, float width, float height) {
    return {std::round(centre.x - width / 2), std::round(centre.y - height / 2), width, height};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Vec centre() const { return at(0.5F, 0.5F); }
  /// The point at these shares of the width and height.
  Vec at(float across, float down) const { return {x + across * width, y + down * height}; }
  /// The inverse of `at`.
  Vec sharesOf(Vec point) const { return {(point.x - x) / width, (point.y - y) / height}; }
  bool contains(Vec point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
  bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  Rect inset(float across, float down) const { return {x + across, y + down, width - 2 * across, height - 2 * down}; }
  Rect inset(float all) const { return inset(all, all); }
  Rect centred(float newWidth, float newHeight) const { return around(centre(), newWidth, newHeight); }
  Rect withHeight(float newHeight) const { return {x, std::round(centre().y - newHeight / 2), width, newHeight}; }
  /// One of `count` equal columns.
  Rect column(int index, int count, float gap = 0) const {
    const float pitch = (width + gap) / count;
    const float left = std::round(x + index * pitch);
    return {left, y, std::round(x + (index + 1) * pitch - gap) - left, height};
  }

  // Each removes a strip, and then a gap, from one side, and returns the strip.
  Rect cutLeft(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  Rect cutRight(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }
  Rect cutTop(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  Rect cutBottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }

  bool operator==(const Rect&) const = default;
};

/// A column that grows downwards, as on a page.
struct Flow {
  float x = 0;
  float y = 0;
  float width = 0;

  static Flow from(const Rect& rect) { return {rect.x, rect.y, rect.width}; }

  Rect take(float height, float gap = 8) {
    const Rect row{x, y, width, height};
    y += height + gap;
    return row;
  }
  void skip(float height) { y += height; }
};

}  // namespace thetalab::ui
