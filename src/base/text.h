// Numbers and names as the lab writes and reads them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace thetalab {

/// The fewest digits that read back as exactly `value`, in ASCII.
std::string shortest(double value);
/// `value` with that many decimals, in ASCII. A value that rounds to zero has no sign.
std::string fixed(double value, int decimals);
/// `value` to that many significant digits, in ASCII, with an exponent only when it is very large or small.
std::string significant(double value, int digits);
/// 10285 -> "10,285".
std::string grouped(std::int64_t value);
/// 0.9752 -> "97.5%".
std::string percent(double share, int decimals = 1);
/// (3, "unit") -> "3 units". Give `plural` where adding an s is wrong.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});
/// 12 -> "₁₂".
std::string subscript(int value);
/// 2 -> "⁽²⁾", the mark of a layer.
std::string layerMark(int value);
/// Replaces the hyphens of a formatted number with minus signs, for display.
std::string typeset(std::string_view number);

inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
/// A finite number that fills the whole text, apart from surrounding blanks. A typeset minus sign is accepted.
std::optional<double> parseNumber(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
/// With a first letter from a to z as a capital.
std::string capitalised(std::string text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

namespace detail {
inline void append(std::string& out, std::string_view part) { out += part; }
inline void append(std::string& out, char part) { out += part; }
inline void append(std::string& out, std::integral auto part) { out += std::to_string(part); }
inline void append(std::string& out, std::floating_point auto part) { out += shortest(part); }
}  // namespace detail

/// Joins text and numbers: concat("Layer ", 2, " has ", 0.5).
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string out;
  (detail::append(out, parts), ...);
  return out;
}

}  // namespace thetalab
