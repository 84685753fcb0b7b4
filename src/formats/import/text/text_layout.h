#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/import/table.h"

namespace thetalab::importing {

/// Where the table is in a text, among titles, comments, units and totals.
struct TextLayout {
  char separator = ',';
  int width = 0;
  int leastCells = 0;              ///< that a whole row has; fewer than `width` if rows end in a separator
  std::vector<std::string> names;  ///< `width` of them, or none without a header
  std::string_view headerText;
  std::string_view body;  ///< the rows
  int firstLine = 1;      ///< of the body
  Notes notes;
};

/// Throws if the text has no rows.
TextLayout layoutOfText(std::string_view text);

}  // namespace thetalab::importing
