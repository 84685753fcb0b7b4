#include "ui/svg_painter.h"

#include <vector>

#include "base/text.h"
#include "formats/export/markup.h"
#include "formats/export/png.h"
#include "ui/fonts.h"

namespace thetalab::ui {
namespace {

/// From the middle of a line of Inter down to its baseline, in ems.
constexpr float kBaseline = 0.36F;

std::string number(float value) { return shortest(std::round(value * 100.0) / 100); }

std::string attribute(std::string_view name, float value) { return concat(" ", name, "=\"", number(value), "\""); }

std::string paint(std::string_view kind, Color color) {
  std::string hex;
  for (const int channel : {color.red, color.green, color.blue}) {
    for (const int digit : {channel / 16, channel % 16}) hex += "0123456789abcdef"[digit];
  }
  return concat(" ", kind, "=\"#", hex, "\"",
                color.alpha == 255 ? "" : attribute(concat(kind, "-opacity"), color.alpha / 255.0F));
}

std::string stroke(const Pen& pen) {
  return concat(" fill=\"none\"", paint("stroke", pen.color), attribute("stroke-width", pen.width),
                pen.dashed ? concat(" stroke-dasharray=\"", number(6 + pen.width), " 3\"") : "");
}

std::string place(const Rect& rect, float radius = 0) {
  return attribute("x", rect.x) + attribute("y", rect.y) + attribute("width", std::max(rect.width, 0.0F)) +
         attribute("height", std::max(rect.height, 0.0F)) +
         (radius > 0 ? attribute("rx", std::min({radius, rect.width / 2, rect.height / 2})) : "");
}

std::string pointsOf(std::span<const Vec> points) {
  std::string out;
  for (const Vec point : points) out += concat(out.empty() ? "" : " ", number(point.x), ",", number(point.y));
  return out;
}

float cellOf(const FieldImage& image, int column, int row) {
  const float value = image.values[std::min(row, image.rows - 1) * image.columns + std::min(column, image.columns - 1)];
  return std::clamp(value * image.gain, -1.0F, 1.0F);
}

/// At these shares of the width and height, as `shaders/field.frag` reads it.
float sampleOf(const FieldImage& image, float across, float down) {
  if (!image.smooth)
    return cellOf(image, static_cast<int>(across * image.columns), static_cast<int>(down * image.rows));
  const float x = across * (image.columns - 1);
  const float y = down * (image.rows - 1);
  const auto column = static_cast<int>(x);
  const auto row = static_cast<int>(y);
  const auto along = [&](int line) {
    return std::lerp(cellOf(image, column, line), cellOf(image, column + 1, line), x - column);
  };
  return std::lerp(along(row), along(row + 1), y - row);
}

/// Larger than the field, since slide programs blur whatever they enlarge.
std::string pictureOf(const Rect& rect, const FieldImage& image, const Theme& theme) {
  const auto pixelsFor = [&](float length, int cells) {
    return image.smooth ? std::max(1, static_cast<int>(length))
                        : cells * std::max(1, static_cast<int>(3 * length / cells));
  };
  const int width = pixelsFor(rect.width, image.columns);
  const int height = pixelsFor(rect.height, image.rows);
  std::vector<std::uint8_t> pixels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float value = sampleOf(image, (x + 0.5F) / width, (y + 0.5F) / height);
      const Color color =
          image.look == FieldImage::Look::Tint ? image.color.faded(value) : theme.sign(value * image.strength);
      pixels.insert(pixels.end(), {color.red, color.green, color.blue, color.alpha});
    }
  }
  return exporting::toBase64(exporting::pngOf(width, height, pixels));
}

/// Marching squares: in each square of four samples, joins the places on its sides where the value crosses zero.
std::string contourOf(const Rect& rect, const FieldImage& image) {
  constexpr int kCorners[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
  std::string path;
  for (int row = 0; row + 1 < image.rows; ++row) {
    for (int column = 0; column + 1 < image.columns; ++column) {
      int crossings = 0;
      for (int side = 0; side < 4; ++side) {
        const auto [x0, y0] = kCorners[side];
        const auto [x1, y1] = kCorners[side + 1];
        const float from = image.values[(row + y0) * image.columns + column + x0];
        const float to = image.values[(row + y1) * image.columns + column + x1];
        if ((from > 0) == (to > 0)) continue;
        const float share = from / (from - to);
        const Vec point = rect.at((column + x0 + share * (x1 - x0)) / (image.columns - 1),
                                  (row + y0 + share * (y1 - y0)) / (image.rows - 1));
        path += concat(crossings++ % 2 == 0 ? "M" : "L", pointsOf({&point, 1}));
      }
    }
  }
  return path;
}

}  // namespace

void SvgPainter::fill(const Rect& rect, Color color, float radius) {
  if (color.alpha > 0) out_ += concat("<rect", place(rect, radius), paint("fill", color), "/>\n");
}

void SvgPainter::outline(const Rect& rect, const Pen& pen, float radius) {
  out_ += concat("<rect", place(rect.inset(pen.width / 2), radius - pen.width / 2), stroke(pen), "/>\n");
}

void SvgPainter::polygon(std::span<const Vec> corners, Color color) {
  out_ += concat("<polygon points=\"", pointsOf(corners), "\"", paint("fill", color), "/>\n");
}

void SvgPainter::polyline(std::span<const Vec> points, const Pen& pen) {
  out_ += concat("<polyline points=\"", pointsOf(points), "\"", stroke(pen), "/>\n");
}

// Anchored at its middle, so that it stays in place where another typeface stands in for Inter.
void SvgPainter::text(Vec start, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  out_ += concat("<text", attribute("x", start.x + textWidth(text, style) / 2),
                 attribute("y", start.y + kBaseline * style.size), attribute("font-size", style.size),
                 style.bold ? " font-weight=\"600\"" : "", paint("fill", style.color), ">",
                 exporting::escapedMarkup(text), "</text>\n");
}

void SvgPainter::field(const Rect& rect, const FieldImage& image, float radius) {
  if (image.values.empty()) return;
  clip(rect, radius);
  out_ += concat("<image", place(rect), R"( preserveAspectRatio="none" xlink:href="data:image/png;base64,)",
                 pictureOf(rect, image, theme_), "\"/>\n");
  if (const std::string path = image.contour ? contourOf(rect, image) : ""; !path.empty()) {
    out_ += concat("<path d=\"", path, "\"", stroke({theme_.ink.faded(0.7F), 1.2F}), " stroke-linecap=\"round\"/>\n");
  }
  popClip();
}

void SvgPainter::clip(const Rect& rect, float radius) {
  ++clips_;
  out_ += concat("<clipPath id=\"clip", clips_, "\"><rect", place(rect, radius),
                 "/></clipPath>\n<g clip-path=\"url(#clip", clips_, ")\">\n");
}

std::string SvgPainter::finish(Vec size, std::string_view title) const {
  return concat(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")",
                attribute("width", size.x), attribute("height", size.y), " viewBox=\"0 0 ", number(size.x), " ",
                number(size.y),
                R"(" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">)",
                "\n<title>", exporting::escapedMarkup(title), "</title>\n<rect", place({0, 0, size.x, size.y}),
                paint("fill", theme_.paper), "/>\n", out_, "</svg>\n");
}

}  // namespace thetalab::ui
