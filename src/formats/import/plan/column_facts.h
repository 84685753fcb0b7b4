// What each column is good for, judged from its name and its values.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/import/table.h"

namespace thetalab::importing {

/// Why a column is no input by default.
enum class Flaw : std::uint8_t { None, Empty, Constant, Identifier, Dates, FreeText };

struct ColumnFacts {
  int present = 0;
  /// The distinct values in order, unless there are more than `limits::kCategories`.
  std::vector<double> distinct;
  bool whole = true;   ///< every value is a whole number, or a text
  bool sorted = true;  ///< no value is below the one before
  double low = 0;
  double high = 0;
  Flaw flaw = Flaw::None;

  bool hasAtMost(int count) const { return !distinct.empty() && std::ssize(distinct) <= count; }
  bool isBinary() const { return whole && low >= 0 && high <= 1; }
};

std::vector<ColumnFacts> factsOf(const Table& table);
/// Whether the values read as a handful of classes.
bool looksLikeClasses(const Column& column, const ColumnFacts& facts);
/// Whether these columns have two values each, and the rows are every combination of them once.
bool isTruthTable(const Table& table, const std::vector<ColumnFacts>& facts, const std::vector<int>& inputs);
/// "an identifier".
std::string_view describe(Flaw flaw);

}  // namespace thetalab::importing
