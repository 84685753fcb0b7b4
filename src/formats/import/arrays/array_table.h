// Which arrays are the inputs and which the labels, and of which split.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/import/arrays/array.h"

namespace thetalab::importing {

/// The training rows and then the held-out ones, with the labels last. Nothing unless some inputs have labels.
std::optional<Table> pairedTable(std::span<const Array> arrays);
/// One matrix that holds its own labels. Nothing if it is named as inputs, unless the user is `insisting`.
std::optional<Table> loneTable(std::span<const Array> arrays, bool insisting);
/// For arrays that give no table: a sentence on what they are, and what is missing.
std::string whatIsMissing(std::span<const Array> arrays);

}  // namespace thetalab::importing
