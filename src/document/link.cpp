#include "document/link.h"

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "document/base64url.h"
#include "document/playground.h"
#include "document/presets.h"
#include "model/limits.h"

namespace thetalab {
namespace {

constexpr std::string_view kExperimentKey = "lab";
constexpr std::string_view kPresetKey = "preset";
constexpr std::string_view kPlaygroundHost = "playground.tensorflow.org";

std::string percentDecoded(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::uint8_t byte = 0;
    const char* digits = text.data() + at + 1;
    const bool escaped =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    out += escaped ? static_cast<char>(byte) : text[at];
    if (escaped) at += 2;
  }
  return out;
}

/// The fragment, without what mail and chat add: escapes, line breaks, quoting marks and the sentence's punctuation.
std::string fragmentIn(std::string_view link) {
  // Twice, for a link that a mail scanner has wrapped in one of its own.
  std::string text = replaced(percentDecoded(percentDecoded(link)), "&amp;", "&");
  // The words before a link may hold a "#" of their own, but no "=".
  text.erase(0, text.rfind('#', text.find('=', text.find('#'))) + 1);
  std::erase_if(text, [](char letter) { return letter <= ' ' || letter > '~' || letter == '>'; });
  constexpr std::string_view kPunctuation = ".,;:!?)]}\"'`*/";
  text.erase(text.find_last_not_of(kPunctuation) + 1);
  return text;
}

LinkFields fieldsOf(std::string_view fragment) {
  LinkFields fields;
  while (!fragment.empty()) {
    const std::string_view pair = fragment.substr(0, fragment.find('&'));
    fragment.remove_prefix(std::min(pair.size() + 1, fragment.size()));
    const std::size_t sign = pair.find('=');
    if (sign != std::string_view::npos) fields[std::string(pair.substr(0, sign))] = pair.substr(sign + 1);
  }
  return fields;
}

}  // namespace

std::string fragmentOf(const Document& document, Saved saved) {
  const Bytes bytes = encode(document, saved);
  const std::size_t length = bytes.size() / 3 * 4;
  require(length <= limits::kLinkCharacters, "A link to this experiment would have ", grouped(length),
          " characters, and browsers open up to ", grouped(limits::kLinkCharacters), ". Save it as a file instead.");
  return fragmentOf(bytes);
}

std::string fragmentOf(const Bytes& encoded) {
  std::string fragment = concat(kExperimentKey, "=", toBase64Url(encoded.span()));
  // Chat programs leave a final hyphen or underscore out of a link.
  if (fragment.back() == '-' || fragment.back() == '_') fragment += 'A';
  return fragment;
}

Document openLink(std::string_view link, const DataSpec* known) {
  require(link.size() <= 2 * limits::kLinkCharacters, "This link is past the limit of ",
          grouped(limits::kLinkCharacters), " characters.");
  const LinkFields fields = fieldsOf(fragmentIn(link));
  // The bytes know their own length, so words that follow the link do no harm.
  if (const auto field = fields.find(kExperimentKey); field != fields.end())
    return decode(fromBase64Url(field->second), known);
  if (const auto field = fields.find(kPresetKey); field != fields.end()) return openPreset(lowercase(field->second));
  require(
      hasPlaygroundKey(fields) || link.contains(kPlaygroundHost),
      "This link holds no experiment. A link to one has #lab=, #preset= or TensorFlow Playground's settings after the "
      "address; that part may have been cut off.");
  return openPlayground(fields);
}

bool looksLikeLink(std::string_view text) {
  text = trimmed(text);
  const std::string_view firstLine = text.substr(0, text.find_first_of("\r\n"));
  if (firstLine.substr(0, firstLine.find('#')).contains(kPlaygroundHost)) return true;
  // A table may have addresses among its cells, but not in its header.
  if (firstLine.find_first_of("#=:%") == std::string_view::npos) return false;
  const bool isOneWord = text.find_first_of(" \t\r\n") == std::string_view::npos;
  if (isOneWord && (text.starts_with('#') || text.contains("://"))) return true;
  if (text.size() > 2 * limits::kLinkCharacters) return false;
  const LinkFields fields = fieldsOf(fragmentIn(text));
  // Playground's keys are as common as x and seed, so on their own they must be all that there is.
  return fields.contains(kExperimentKey) || fields.contains(kPresetKey) ||
         (firstLine == text && hasPlaygroundKey(fields));
}

}  // namespace thetalab
