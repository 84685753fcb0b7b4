#include "formats/export/markup.h"

#include <algorithm>

#include "base/text.h"
#include "document/base64url.h"

namespace thetalab::exporting {

std::string escapedMarkup(std::string_view text) {
  std::string out;
  for (const char letter : text) {
    if (letter == '&') {
      out += "&amp;";
    } else if (std::string_view("<>\"'").contains(letter)) {
      out += concat("&#", int{letter}, ";");
    } else {
      out += static_cast<std::uint8_t>(letter) < ' ' ? ' ' : letter;
    }
  }
  return out;
}

std::string toBase64(std::span<const std::uint8_t> bytes) {
  std::string text = toBase64Url(bytes);
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

Bytes bytesOf(std::string text) {
  const auto owner = std::make_shared<const std::string>(std::move(text));
  return {owner, {reinterpret_cast<const std::uint8_t*>(owner->data()), owner->size()}};
}

}  // namespace thetalab::exporting
