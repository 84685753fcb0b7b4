#pragma once

#include <string_view>
#include <vector>

#include "formats/import/table.h"
#include "formats/import/text/cell.h"
#include "formats/import/text_column.h"

namespace thetalab::importing {

/// Reads one column of a text table in two passes. The first sees every cell, so that whether the column holds
/// numbers, and with which decimal mark, never depends on the order of the rows.
class ColumnReader {
 public:
  void survey(std::string_view cell);
  /// Above 0 if the cells show a decimal comma, below 0 for a point, and 0 if they could have either.
  int commaEvidence() const { return isNumeric() ? commaOnly_ - pointOnly_ : 0; }
  bool isBlank() const { return blank_; }

  /// Ends the first pass. If the column's own cells leave its decimal mark open, the other columns' evidence settles
  /// it, and then the separator.
  void begin(int rows, int othersEvidence, char separator);
  void read(std::string_view cell, int line);
  Column finish(std::string name);

 private:
  bool takesUnit() const { return !mixedUnits_ && 2 * withUnit_ >= numbers_; }
  bool isNumeric() const;

  bool blank_ = true;
  int numbers_ = 0;
  int texts_ = 0;
  std::string_view text_;
  bool mixedTexts_ = false;
  int pointOnly_ = 0;
  int commaOnly_ = 0;
  int withUnit_ = 0;
  std::string_view unit_;
  bool mixedUnits_ = false;
  std::string_view ambiguous_;     ///< a cell such as "1,234"
  std::vector<double> firstSeen_;  ///< the first few distinct numbers

  bool numeric_ = true;
  DecimalMark mark_ = DecimalMark::Point;
  Cells values_;
  TextColumn categories_;
  int unreadable_ = 0;
  std::string firstUnreadable_;
};

}  // namespace thetalab::importing
