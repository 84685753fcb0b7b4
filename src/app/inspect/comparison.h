// A student's numbers against the lab's.
#pragma once

#include <span>
#include <string>

#include "app/inspect/number_block.h"

namespace thetalab::app {

struct Comparison {
  enum class Verdict : std::uint8_t { Empty, Agrees, Differs, Unreadable };

  Verdict verdict = Verdict::Empty;
  std::string message;
  /// Of the first number that differs.
  std::string block;
  int row = 0;
  int column = 0;
};

/// Reads the numbers along the rows of the first block and on into the next ones, or as the first block transposed if
/// they have that shape. Each agrees if ours rounds to it. They may also begin at a later block.
Comparison compareNumbers(const State& state, std::string_view text, std::span<const NumberBlock> blocks);

}  // namespace thetalab::app
