#include "formats/import/text/column_reader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "formats/import/text/records.h"

namespace thetalab::importing {
namespace {

constexpr std::size_t kFewValues = 10;

}  // namespace

void ColumnReader::survey(std::string_view cell) {
  if (cell.empty()) return;
  blank_ = false;
  const NumberCell number = readNumber(cell);
  if (!number.isNumber()) {
    if (isMissingNumber(cell)) return;
    mixedTexts_ = mixedTexts_ || (texts_ > 0 && cell != text_);
    text_ = cell;
    ++texts_;
    return;
  }
  ++numbers_;
  if (!number.withComma) {
    ++pointOnly_;
  } else if (!number.withPoint) {
    ++commaOnly_;
  } else if (*number.withPoint != *number.withComma) {
    ambiguous_ = cell;
  }
  if (!number.unit.empty()) {
    mixedUnits_ = mixedUnits_ || (withUnit_ > 0 && number.unit != unit_);
    unit_ = number.unit;
    ++withUnit_;
  }
  const double value = number.value(DecimalMark::Point);
  if (firstSeen_.size() <= kFewValues && !std::ranges::contains(firstSeen_, value)) {
    firstSeen_.push_back(value);
  }
}

bool ColumnReader::isNumeric() const {
  const int odd = texts_ + (takesUnit() ? 0 : withUnit_);
  const int plain = numbers_ + texts_ - odd;
  if (odd == 0) return plain > 0;
  if (odd == 1) return plain > 1;
  if (firstSeen_.size() <= kFewValues) return false;           // 0, 1, 2 and "3+" are categories
  return plain >= 5 * odd || (odd == texts_ && !mixedTexts_);  // one word, such as "ND", is the file's own NA
}

void ColumnReader::begin(int rows, int othersEvidence, char separator) {
  numeric_ = isNumeric();
  int evidence = commaEvidence() != 0 ? commaEvidence() : othersEvidence;
  if (evidence == 0 && separator == ';' && ambiguous_.contains(',')) evidence = 1;
  mark_ = evidence > 0 ? DecimalMark::Comma : DecimalMark::Point;
  if (numeric_) values_ = Cells(rows);
}

void ColumnReader::read(std::string_view cell, int line) {
  if (!numeric_) return categories_.push(isMissing(cell) ? "" : tidied(cell));
  const NumberCell number = readNumber(cell);
  if (number.isNumber() && (number.unit.empty() || takesUnit())) return values_.push(number.value(mark_));
  values_.push(kMissing);
  if (!isMissingNumber(cell) && unreadable_++ == 0) firstUnreadable_ = concat(quote(tidied(cell)), " in line ", line);
}

Column ColumnReader::finish(std::string name) {
  Column column{std::move(name), std::move(values_)};
  if (!numeric_) {
    std::exchange(categories_, {}).finish(column);
    return column;
  }
  const auto note = [&](const auto&... parts) {
    column.notes.push_back(concat("In ", quote(column.name), ", ", parts...));
  };
  if (unreadable_ == 1) note(firstUnreadable_, " is not a number, and counts as missing.");
  if (unreadable_ > 1) {
    note(grouped(unreadable_), " cells are not numbers, and count as missing. The first is ", firstUnreadable_, ".");
  }
  if (withUnit_ > 0 && takesUnit()) note("the numbers are read without their unit, ", quote(unit_), ".");
  const bool isPlain = mark_ == DecimalMark::Point && !ambiguous_.contains(',');
  if (!ambiguous_.empty() && commaOnly_ == pointOnly_ && !isPlain) {
    note(quote(ambiguous_), " is read as ", readNumber(ambiguous_).value(mark_), ".");
  }
  return column;
}

}  // namespace thetalab::importing
