// Small things that the writers of text share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/shared_array.h"

namespace thetalab::exporting {

/// Stays text in an element or a quoted attribute, of HTML or XML. Characters that XML forbids become spaces.
std::string escapedMarkup(std::string_view text);
/// RFC 4648's usual alphabet, with padding.
std::string toBase64(std::span<const std::uint8_t> bytes);
Bytes bytesOf(std::string text);

}  // namespace thetalab::exporting
