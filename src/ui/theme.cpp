#include "ui/theme.h"

#include <algorithm>
#include <cmath>

namespace thetalab::ui {
namespace {

constexpr auto hex = Color::hex;

Theme lightColours() {
  return {.isDark = false,
          .page = hex(0xf8f8f6),
          .paper = hex(0xffffff),
          .wash = hex(0xf0f0ee),
          .hairline = hex(0xe4e4e2),
          .outline = hex(0xc9cacd),
          .ink = hex(0x1b1d24),
          .muted = hex(0x60646f),
          .accent = hex(0x5640d0),
          .onAccent = hex(0xffffff),
          .good = hex(0x16784a),
          .bad = hex(0xc22b3a),
          .scrim = hex(0x14151c).faded(0.4F),
          .positive = hex(0x176cc0),
          .negative = hex(0xab4d00),
          .series = {hex(0xd9690a), hex(0x176cc0), hex(0x0d8f6b), hex(0xbf4f97), hex(0x9a7d00), hex(0x5b6270),
                     hex(0x1f8aab), hex(0x7a4fd6)}};
}

Theme darkColours() {
  return {.isDark = true,
          .page = hex(0x131419),
          .paper = hex(0x1a1c22),
          .wash = hex(0x262830),
          .hairline = hex(0x2e3039),
          .outline = hex(0x4a4d59),
          .ink = hex(0xecedf1),
          .muted = hex(0xa2a6b3),
          .accent = hex(0xa99bff),
          .onAccent = hex(0x16122e),
          .good = hex(0x5fd09a),
          .bad = hex(0xff8791),
          .scrim = hex(0x000000).faded(0.6F),
          .positive = hex(0x5eadf5),
          .negative = hex(0xf59b47),
          .series = {hex(0xf59b47), hex(0x5eadf5), hex(0x43c9a0), hex(0xea8cc6), hex(0xdcc653), hex(0xaab0bd),
                     hex(0x7fdcf0), hex(0xb79cff)}};
}

std::uint8_t between(std::uint8_t from, std::uint8_t to, float share) {
  return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, std::clamp(share, 0.0F, 1.0F))));
}

}  // namespace

Color Color::faded(float share) const { return {red, green, blue, between(0, alpha, share)}; }

Color Color::towards(Color other, float share) const {
  return {between(red, other.red, share), between(green, other.green, share), between(blue, other.blue, share),
          between(alpha, other.alpha, share)};
}

float TextStyle::lineHeight() const { return std::round(size * 1.45F); }

Theme Theme::make(bool dark, bool touch) {
  Theme theme = dark ? darkColours() : lightColours();
  theme.body = {13, theme.ink};
  theme.strong = {13, theme.ink, true};
  theme.caption = {11.5F, theme.muted};
  theme.heading = {14, theme.ink, true};
  theme.title = {17, theme.ink, true};
  theme.figure = {15, theme.ink, true};
  if (touch) {
    theme.control = 38;
    theme.compactControl = 32;
    theme.row = 32;
  }
  return theme;
}

Color Theme::sign(double value) const {
  return wash.towards(value < 0 ? series[0] : series[1], static_cast<float>(std::abs(value)));
}

}  // namespace thetalab::ui
