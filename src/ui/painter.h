// All drawing goes through a Painter, so that one picture can go to the screen or to a file.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ui/geometry.h"
#include "ui/theme.h"

namespace thetalab::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct Pen {
  Color color;
  float width = 1;
  bool dashed = false;
};

/// A grid of numbers drawn as a picture: a decision map, a digit, a tile of weights.
struct FieldImage {
  enum class Look : std::uint8_t {
    Sign,  ///< −1 to 1 on the theme's scale for sign
    Tint,  ///< 0 to 1 as the opacity of `color`
  };

  int columns = 0;
  int rows = 0;
  std::span<const float> values;  ///< top row first
  Look look = Look::Sign;
  /// Multiplies the values. For weights, give 1 / (the largest size).
  float gain = 1;
  Color color;  ///< of a tint
  /// Interpolates between samples whose outermost lie on the rectangle's edges. Otherwise cells are crisp squares.
  bool smooth = false;
  /// Draws a line where the value crosses zero.
  bool contour = false;
  /// Of the scale for sign. Less than 1 pales it, so that marks on top stand out.
  float strength = 1;
};

class Painter {
 public:
  virtual ~Painter() = default;

  virtual void fill(const Rect& rect, Color color, float radius = 0) = 0;
  /// The line lies inside the rectangle.
  virtual void outline(const Rect& rect, const Pen& pen, float radius = 0) = 0;
  /// The polygon must be convex and run clockwise.
  virtual void polygon(std::span<const Vec> corners, Color color) = 0;
  virtual void polyline(std::span<const Vec> points, const Pen& pen) = 0;
  /// One line of text, from the left end of its middle.
  virtual void text(Vec start, std::string_view text, const TextStyle& style) = 0;
  virtual void field(const Rect& rect, const FieldImage& image, float radius = 0) = 0;
  virtual void pushClip(const Rect& rect) = 0;
  virtual void popClip() = 0;

  void line(Vec from, Vec to, const Pen& pen);
  void disc(Vec centre, float radius, Color color);
  void ring(Vec centre, float radius, const Pen& pen);
  /// One line of text, centred vertically. It is not mirrored or shortened: for that, use `label`.
  void textIn(const Rect& rect, std::string_view text, const TextStyle& style, Align align = Align::Left);
};

}  // namespace thetalab::ui
