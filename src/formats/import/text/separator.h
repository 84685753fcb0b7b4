#pragma once

#include <string_view>
#include <vector>

#include "formats/import/text/records.h"

namespace thetalab::importing {

/// The first records of a text, from which its layout is worked out.
struct Sample {
  char separator = ',';
  std::vector<Record> records;  ///< blank lines and comments too
  int width = 0;                ///< the usual number of cells in a record
};

/// Splits with the separator that gives the most regular table, or the one that a first line "sep=;" names.
Sample sampleOf(std::string_view text);
/// Whether a record is a remark, and not a row of a table of that width.
bool isComment(const Record& record, int width);

}  // namespace thetalab::importing
