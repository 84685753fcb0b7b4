#include "formats/import/text/cell.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/text.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

constexpr std::size_t kLongestNumber = 96;
constexpr std::size_t kLongestUnit = 12;
constexpr std::string_view kSpaces[] = {" ", "\u00a0", "\u202f", "\u2009"};
constexpr std::string_view kApostrophes[] = {"'", "’"};
constexpr std::string_view kMinuses[] = {"-", "−", "–"};
constexpr std::string_view kCurrencies[] = {"$", "€", "£", "¥", "₹", "R$"};

/// Removes and returns whichever of `marks` begins the text.
std::string_view take(std::string_view& text, std::span<const std::string_view> marks) {
  for (const std::string_view mark : marks) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    return mark;
  }
  return {};
}

std::size_t digitsAt(std::string_view text) { return std::ranges::find_if_not(text, isDigit) - text.begin(); }

/// Reads and removes an unsigned number, whose thousands may be grouped.
std::optional<double> takeMagnitude(std::string_view& text, char decimal) {
  std::array<char, kLongestNumber> plain;  // NOLINT(*-member-init): written before it is read
  const std::size_t lead = digitsAt(text);
  char* end = std::copy_n(text.begin(), lead, plain.data());
  const bool mayGroup = lead >= 1 && lead <= 3 && text[0] != '0';
  text.remove_prefix(lead);
  const std::string_view otherMark[] = {decimal == '.' ? "," : "."};
  while (mayGroup && text.size() > 3 && text[0] != decimal) {
    std::string_view rest = text;
    if (take(rest, otherMark).empty() && take(rest, kSpaces).empty() && take(rest, kApostrophes).empty()) break;
    if (digitsAt(rest) != 3) break;
    end = std::copy_n(rest.begin(), 3, end);
    text = rest.substr(3);
  }
  if (end == plain.data() && (!text.starts_with(decimal) || digitsAt(text.substr(1)) == 0)) return std::nullopt;
  const char* const tail = end;
  end = std::ranges::copy(text, end).out;
  double value = 0;
  const fast_float::parse_options options(fast_float::chars_format::general, decimal);
  const char* const stop = fast_float::from_chars_advanced(plain.data(), end, value, options).ptr;
  text.remove_prefix(stop - tail);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool isUnit(std::string_view text) {
  const auto mayBegin = [](char letter) {
    return isLetter(letter) || letter == '%' || letter == '$' || (letter & 0x80) != 0;
  };
  const auto mayFollow = [&](char letter) { return mayBegin(letter) || letter == '/' || letter == '.'; };
  return text.size() <= kLongestUnit && mayBegin(text[0]) && std::ranges::all_of(text, mayFollow);
}

std::optional<double> readWith(std::string_view text, char decimal, std::string_view& unit) {
  bool negative = text.size() > 2 && text.front() == '(' && text.back() == ')';
  if (negative) text = text.substr(1, text.size() - 2);
  std::string_view found;
  if (!isDigit(text[0])) {
    if (text[0] == '+') text.remove_prefix(1);
    negative = negative || !take(text, kMinuses).empty();
    found = take(text, kCurrencies);
    if (!found.empty()) take(text, kSpaces);
    negative = negative || !take(text, kMinuses).empty();
  }
  const std::optional<double> magnitude = takeMagnitude(text, decimal);
  if (!magnitude) return std::nullopt;
  if (!text.empty()) {
    negative = negative || !take(text, kMinuses).empty();
    take(text, kSpaces);
  }
  if (!text.empty() && (!found.empty() || !isUnit(text))) return std::nullopt;
  unit = text.empty() ? found : text;
  return negative ? 0 - *magnitude : *magnitude;
}

}  // namespace

NumberCell readNumber(std::string_view cell) {
  if (cell.empty() || cell.size() > kLongestNumber) return {};
  if (cell.size() <= 9) {  // most cells of a large file are small whole numbers
    int whole = 0;
    std::size_t at = 0;
    while (at < cell.size() && isDigit(cell[at])) whole = whole * 10 + (cell[at++] - '0');
    if (at == cell.size()) return {whole, whole};
  }
  NumberCell number;
  number.withPoint = readWith(cell, '.', number.unit);
  // With a decimal comma, a point must be followed by exactly three digits.
  const std::size_t point = cell.find('.');
  const bool ruledOut = number.withPoint && point != std::string_view::npos && digitsAt(cell.substr(point + 1)) != 3;
  if (!ruledOut) number.withComma = readWith(cell, ',', number.unit);
  return number;
}

bool isMissing(std::string_view cell) {
  if (cell.empty()) return true;
  if (cell.size() > 8) return false;
  return isOneOf(lowercase(cell), "na n/a nan -nan null ? <na> \\n #n/a #na #div/0! #value! #ref! #num! #name? #null!");
}

bool isMissingNumber(std::string_view cell) {
  return isMissing(cell) ||
         (cell.size() <= 8 && isOneOf(lowercase(cell), "- -- – — . .. none nil missing unknown n.a."));
}

}  // namespace thetalab::importing
