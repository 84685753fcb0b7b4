// Truth tables are given rows that list every combination of their inputs in order, x₁ changing slowest.
#pragma once

#include <string_view>

#include "data/data_spec.h"

namespace thetalab {

/// Whether the data are a whole truth table of up to 8 inputs, with targets of 0 and 1 and no test rows.
bool isTruthTable(const DataSpec& spec);
/// A table of that size, which keeps the targets of `previous` where it has them.
GivenRows resizedTruthTable(const GivenRows& previous, int inputs, int outputs);
GivenRows withTargetFlipped(const GivenRows& table, int row, int output);
/// The expressions of a table whose every output is one gate on all the inputs, such as "x1 xor x2". Otherwise empty.
std::string expressionsOf(const GivenRows& table);
/// The table of Boolean expressions such as "x1 xor x2, a and not b", one output for each. It has at least
/// `leastInputs` inputs. Throws, pointing at the place, if the text cannot be read. A gate's name alone is that gate on
/// all the inputs.
GivenRows truthTableOf(std::string_view expressions, int leastInputs);

}  // namespace thetalab
