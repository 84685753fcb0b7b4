#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace thetalab::exporting {

/// `pixels` are red, green, blue and alpha, top row first.
std::vector<std::uint8_t> pngOf(int width, int height, std::span<const std::uint8_t> pixels);

}  // namespace thetalab::exporting
