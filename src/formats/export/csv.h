#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/shared_array.h"

namespace thetalab::exporting {

/// RFC 4180, in which no text can become a spreadsheet's formula.
class CsvWriter {
 public:
  /// Text that a spreadsheet would run gets an apostrophe before it.
  void text(std::string_view cell);
  /// In full. None gives an empty cell.
  void number(std::optional<double> cell);
  void endRow();
  /// UTF-8. If any of it is not ASCII it begins with a byte order mark, without which Excel garbles it.
  Bytes finish();

 private:
  void add(std::string_view cell);

  std::string out_;
  bool inRow_ = false;
};

}  // namespace thetalab::exporting
