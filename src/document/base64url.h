// RFC 4648's alphabet for addresses, without padding.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thetalab {

std::string toBase64Url(std::span<const std::uint8_t> bytes);
/// Passes over characters outside the alphabet.
std::vector<std::uint8_t> fromBase64Url(std::string_view text);

}  // namespace thetalab
