#include "base/text.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace thetalab {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 400> buffer{};  // the largest double has 309 digits
  std::snprintf(buffer.data(), buffer.size(), format, precision, value);
  return buffer.data();
}

std::string respelled(int value, const std::array<std::string_view, 10>& digits) {
  std::string out;
  for (const char digit : std::to_string(std::abs(value))) out += digits[digit - '0'];
  return out;
}

}  // namespace

std::string shortest(double value) {
  std::array<char, 32> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

std::string fixed(double value, int decimals) {
  const std::string out = printed("%.*f", decimals, value);
  return out.starts_with('-') && out.find_first_not_of("-0.") == std::string::npos ? out.substr(1) : out;
}

std::string significant(double value, int digits) {
  const std::string out = printed("%.*g", digits, value == 0 ? 0.0 : value);
  return replaced(replaced(replaced(out, "e-0", "e-"), "e+0", "e"), "e+", "e");
}

std::string grouped(std::int64_t value) {
  std::string out = std::to_string(value);
  const int firstDigit = value < 0 ? 1 : 0;
  for (int at = static_cast<int>(out.size()) - 3; at > firstDigit; at -= 3) out.insert(at, ",");
  return out;
}

std::string percent(double share, int decimals) { return fixed(100 * share, decimals) + "%"; }

std::string counted(std::int64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return concat("1 ", singular);
  return plural.empty() ? concat(grouped(count), " ", singular, "s") : concat(grouped(count), " ", plural);
}

std::string subscript(int value) { return respelled(value, {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"}); }

std::string layerMark(int value) {
  return concat("⁽", respelled(value, {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}), "⁾");
}

std::string typeset(std::string_view number) { return replaced(number, "-", "−"); }

std::optional<double> parseNumber(std::string_view text) {
  text = trimmed(text);
  if (text.contains("−")) return parseNumber(replaced(text, "−", "-"));
  double value = 0;
  const char* first = text.data();
  const char* end = first + text.size();
  const auto format = fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
  const auto [stop, error] = fast_float::from_chars(first, end, value, format);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const auto first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string out(text);
  for (char& letter : out) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return out;
}

std::string capitalised(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) out += separator;
    out += parts[i];
  }
  return out;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    out.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return out.append(text);
}

}  // namespace thetalab
