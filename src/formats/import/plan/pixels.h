// Columns that are the pixels of an image.
#pragma once

#include <optional>
#include <vector>

#include "formats/import/plan/column_facts.h"

namespace thetalab::importing {

struct Pixels {
  Shape shape;
  std::vector<int> columns;  ///< by row, then column, then channel
  double divisor = 1;        ///< brings the values to about 0 to 1
  bool transposed = false;   ///< the file stores them column by column
};

/// Whether that many values make a square of at least 8 × 8.
bool isSquareImage(int values);
/// The image that the columns make, if they all hold shades on one scale.
std::optional<Pixels> pixelsOf(const Table& table, const std::vector<ColumnFacts>& facts, std::vector<int> columns);

}  // namespace thetalab::importing
