// The typeface, Inter, as Dear ImGui holds it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/shared_array.h"
#include "ui/theme.h"

struct ImFont;

namespace thetalab::ui {

/// Call once, after the ImGui context exists. Keeps both files alive.
void loadFonts(const Bytes& regular, const Bytes& bold);

ImFont* fontOf(const TextStyle& style);
/// ImGui sizes a font by the height of its line box, not by its em.
float imguiSizeOf(const TextStyle& style);

float textWidth(std::string_view text, const TextStyle& style);
/// The text, ending in an ellipsis if it had to be cut to fit.
std::string shortened(std::string_view text, const TextStyle& style, float width);
/// Breaks at spaces and at newlines.
std::vector<std::string_view> wrapped(std::string_view text, const TextStyle& style, float width);

}  // namespace thetalab::ui
