// Between a table's own units and the numbers that the network sees.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/data_spec.h"

namespace thetalab::importing {

/// Writes one cell, a number or a category's index or NaN, into `width` zeros.
template <class T>
void writeCoded(const ColumnCoding& coding, int width, double cell, T* out) {
  if (coding.categories.empty()) {
    *out = static_cast<T>(((std::isnan(cell) ? coding.fill : cell) - coding.mean) / coding.scale);
  } else if (!std::isnan(cell)) {
    const int place = static_cast<int>(cell) - (static_cast<int>(coding.categories.size()) - width);
    if (place >= 0) out[place] = 1;
  }
}

/// A row of inputs with one column changed to a text in the original units. An empty text is a missing value.
/// Throws, naming the column, if the text is not a number or not a category.
std::vector<double> withCell(std::span<const ColumnCoding> inputs, std::vector<double> values, int column,
                             std::string_view text);
/// The other way: what a row of inputs was in the table, to six digits.
std::vector<std::string> decodeRow(std::span<const ColumnCoding> inputs, std::span<const double> values);

struct Prediction {
  std::optional<double> value;  ///< in the original units, if the target is a number
  int category = 0;             ///< otherwise the likeliest
  std::vector<double> outputs;  ///< and the network's output for each
};

/// One for each target.
std::vector<Prediction> decodeOutputs(std::span<const ColumnCoding> targets, std::span<const double> outputs);

}  // namespace thetalab::importing
