#include "ui/fonts.h"

#include <imgui.h>

#include <array>
#include <cfloat>
#include <cmath>

#include "base/text.h"

namespace thetalab::ui {
namespace {

/// Inter's ascent and descent, over its units per em.
constexpr float kLineBoxInEms = (1984.0F + 494.0F) / 2048.0F;
/// Inter keeps its figures of equal width at these private code points, which spares us OpenType shaping.
constexpr ImWchar kTabularZero = 0xE071;
/// Inter has no raised T for a transpose, so its small capital T is added a second time, smaller and higher.
constexpr ImWchar kSmallCapitalT = 0x1D1B;
constexpr ImWchar kRaisedT = 0x1D40;
constexpr float kReferenceSize = 20;

std::array<Bytes, 2> files;
std::array<ImFont*, 2> fonts;

ImFont* addSource(const Bytes& file, float size, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::uint8_t*>(file.data()), file.size(), size, &config);
}

ImFont* addFont(const Bytes& file) {
  static constexpr ImWchar kBorrowed[] = {kSmallCapitalT, kSmallCapitalT, 0};
  ImFontConfig text;
  text.GlyphExcludeRanges = kBorrowed;
  ImFont* font = addSource(file, kReferenceSize, text);
  ImFontConfig raised;
  raised.MergeMode = true;
  raised.GlyphOffset.y = -0.27F * kReferenceSize;
  addSource(file, 0.8F * kReferenceSize, raised);
  font->AddRemapChar(kRaisedT, kSmallCapitalT);
  for (ImWchar digit = 0; digit < 10; ++digit) font->AddRemapChar('0' + digit, kTabularZero + digit);
  return font;
}

/// How many bytes of the text fit.
std::size_t fitting(std::string_view text, const TextStyle& style, float width) {
  const char* rest = nullptr;
  fontOf(style)->CalcTextSizeA(imguiSizeOf(style), width, 0, text.data(), text.data() + text.size(), &rest);
  return rest - text.data();
}

}  // namespace

void loadFonts(const Bytes& regular, const Bytes& bold) {
  files = {regular, bold};
  fonts = {addFont(regular), addFont(bold)};
}

ImFont* fontOf(const TextStyle& style) { return fonts[style.bold ? 1 : 0]; }

float imguiSizeOf(const TextStyle& style) { return std::round(style.size * kLineBoxInEms); }

float textWidth(std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  return fontOf(style)->CalcTextSizeA(imguiSizeOf(style), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

std::string shortened(std::string_view text, const TextStyle& style, float width) {
  text = text.substr(0, text.find('\n'));
  if (textWidth(text, style) <= width + 0.5F) return std::string(text);
  return concat(trimmed(text.substr(0, fitting(text, style, width - textWidth("…", style)))), "…");
}

std::vector<std::string_view> wrapped(std::string_view text, const TextStyle& style, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view rest = text.substr(0, text.find('\n'));
    std::size_t length = rest.empty() ? 0 : fitting(rest, style, std::max(width, 2 * style.size));
    if (const auto space = rest.rfind(' ', length); length < rest.size() && space != std::string_view::npos)
      length = space;
    lines.push_back(rest.substr(0, length));
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace thetalab::ui
