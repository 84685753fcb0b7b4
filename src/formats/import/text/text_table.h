#pragma once

#include <string_view>

#include "formats/import/table.h"

namespace thetalab::importing {

/// Reads UTF-8 text whose cells are separated by commas, semicolons, tabs, bars or blanks. Every line that holds
/// anything becomes a row, is named in a note, or is a comment above the table.
Table readTextTable(std::string_view text, const Progress& progress = {});

}  // namespace thetalab::importing
