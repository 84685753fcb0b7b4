#pragma once

#include <bitset>
#include <string_view>
#include <vector>

#include "model/limits.h"

namespace thetalab {

/// A Boolean function's value on every row of the largest truth table, x₁ being the highest bit of the row's number.
using BooleanColumn = std::bitset<1 << limits::kTruthTableInputs>;

struct BooleanFunctions {
  std::vector<BooleanColumn> columns;
  int inputs = 0;  ///< the highest input that is named
};

/// Reads expressions separated by commas, semicolons or lines. `docs/data.md` lists the spellings.
BooleanFunctions parseBooleanExpressions(std::string_view text);

}  // namespace thetalab
