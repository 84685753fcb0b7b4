// A file's examples as it holds them: named columns in their original units, before any choice is made.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/architecture.h"

namespace thetalab::importing {

/// Sentences that tell the user what was assumed, filled or left out.
using Notes = std::vector<std::string>;
/// Is told the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double)>;

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

/// Numbers in the narrowest type that holds them all exactly, so that a pixel takes one byte.
class Cells {
 public:
  explicit Cells(int expected = 0);

  void push(double value);
  double operator[](int row) const {
    if (const auto* bytes = std::get_if<0>(&values_)) return (*bytes)[row];
    if (const auto* singles = std::get_if<1>(&values_)) return (*singles)[row];
    return std::get<2>(values_)[row];
  }
  int size() const;
  bool holdsBytes() const { return values_.index() == 0; }

 private:
  template <class T>
  void widen();

  std::variant<std::vector<std::uint8_t>, std::vector<float>, std::vector<double>> values_;
};

struct Column {
  std::string name;
  /// Numbers, or indices into `texts`. `kMissing` where the file has no value.
  Cells cells;
  /// The distinct values of a text column, in order. Empty for numbers.
  std::vector<std::string> texts;
  /// The column has too many distinct texts to keep, and only its first rows have theirs.
  bool overflowed = false;
  /// What reading it assumed. Shown only if the column is used.
  Notes notes;

  bool isText() const { return !texts.empty(); }
  /// A value of `cells` as the user would write it.
  std::string show(double value) const;
};

struct Table {
  std::string name;  ///< of the file
  int rows = 0;
  std::vector<Column> columns;
  bool hasHeader = false;
  Notes notes;

  // What a file of arrays says about itself.
  int labelColumns = 0;  ///< the last columns are known to be the targets
  int testRows = 0;      ///< the last rows are known to be held out
  std::optional<Shape> image;
  bool fromMatlab = false;

  int width() const { return static_cast<int>(columns.size()); }
};

/// Throws if a table of this size is past the limits.
void checkTableSize(std::int64_t rows, std::int64_t columns);
/// A user's text in quotation marks, shortened if it is long.
std::string quote(std::string_view text);
/// "a, b and c", or "a, b, c, d, e, f and 20 more".
std::string listed(const std::vector<std::string>& items);

}  // namespace thetalab::importing
