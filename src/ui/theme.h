// Every colour and size of the canvas. `web/src/style.css` gives the HTML beside it the same colours.
#pragma once

#include <array>
#include <cstdint>

namespace thetalab::ui {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb),
            255};
  }
  /// With its opacity multiplied by `share`.
  Color faded(float share) const;
  /// `share` of the way to `other`.
  Color towards(Color other, float share) const;
};

struct TextStyle {
  float size = 13;  ///< the em, as in CSS
  Color color;
  bool bold = false;

  TextStyle in(Color other) const { return {size, other, bold}; }
  float lineHeight() const;
};

struct Theme {
  static Theme make(bool dark, bool touch);

  bool isDark = false;
  Color page;      ///< behind the side columns
  Color paper;     ///< behind the diagram, and of dialogs and fields
  Color wash;      ///< a quiet fill, and the zero of the sign scale
  Color hairline;  ///< rules and grids
  Color outline;   ///< the edge of a control
  Color ink;
  Color muted;  ///< secondary text; meets WCAG AA on page, paper and wash
  Color accent;
  Color onAccent;
  Color good;
  Color bad;
  Color scrim;  ///< over the lab while a dialog is open
  /// The ends of the one scale for sign. Both are legible as text.
  Color positive;
  Color negative;
  /// For classes and curves. The first two are the sign scale's ends.
  std::array<Color, 8> series;

  TextStyle body;
  TextStyle strong;
  TextStyle caption;
  TextStyle heading;
  TextStyle title;
  TextStyle figure;  ///< a headline number

  float control = 30;  ///< the height of a button or field
  float compactControl = 26;
  float row = 24;  ///< of a table
  float radius = 7;
  float margin = 16;

  /// −1 is negative, 0 is wash, 1 is positive. `shaders/field.frag` is its twin.
  Color sign(double value) const;
  Color seriesColor(int index) const { return series[index % series.size()]; }
};

}  // namespace thetalab::ui
