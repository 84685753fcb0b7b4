// Matrices as the text of NumPy, Octave and spreadsheets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/inspect/number_block.h"
#include "base/names.h"

namespace thetalab::app {

struct TypedNumber {
  double value = 0;
  double lastPlace = 1;  ///< what a 1 in its last digit is worth
};

struct TypedRows {
  std::vector<std::vector<TypedNumber>> rows;  ///< none is empty
  /// In one pair of brackets and with no semicolon, so that its lines may be those of one long vector.
  bool mayBeWrapped = false;

  std::vector<TypedNumber> flat() const;
  /// Throws unless all rows are as long.
  int columns() const;
};

/// Reads literals and printed displays, and passes over names and headings. "1,5" is one number or two, whichever gives
/// the `expected` count. Throws, naming the cause, if the text is abbreviated or holds something else.
TypedRows readNumbers(std::string_view text, int expected);

enum class Dialect : std::uint8_t { NumPy, Octave, Spreadsheet };
std::span<const Name> namesOf(Dialect);

/// Every number reads back exactly.
std::string writeNumbers(const NumberBlock& block, Dialect dialect);

}  // namespace thetalab::app
