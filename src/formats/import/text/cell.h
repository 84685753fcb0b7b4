// What one cell of a text table may mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace thetalab::importing {

enum class DecimalMark : std::uint8_t { Point, Comma };

/// "1,234" has both readings, "1,5" only one, and text has none.
struct NumberCell {
  std::optional<double> withPoint;
  std::optional<double> withComma;
  std::string_view unit;  ///< "kg", "%" or "€"

  bool isNumber() const { return withPoint || withComma; }
  /// The reading with that mark, or else the only one.
  double value(DecimalMark mark) const {
    return (mark == DecimalMark::Comma && withComma) || !withPoint ? *withComma : *withPoint;
  }
};

/// Reads numbers as people write them: 1.5e3, 1 234,5, −2, (2), 2-, $1,200 and 12 kg.
NumberCell readNumber(std::string_view cell);
/// Empty, NA, NaN, null, ? or a spreadsheet's error.
bool isMissing(std::string_view cell);
/// These too, and what means "missing" only among numbers: a dash, a point, None.
bool isMissingNumber(std::string_view cell);

}  // namespace thetalab::importing
