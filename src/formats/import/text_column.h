#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/import/table.h"

namespace thetalab::importing {

/// Builds a column of categories. Spellings that differ only in letter case or a final full stop are one category.
class TextColumn {
 public:
  /// An empty text is a missing value.
  void push(const std::string& text);
  void finish(Column& column) const;

 private:
  std::unordered_map<std::string, int> codes_;
  std::vector<int> counts_;
  Cells cells_;
  bool overflowed_ = false;
};

}  // namespace thetalab::importing
