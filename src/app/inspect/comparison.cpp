#include "app/inspect/comparison.h"

#include <algorithm>
#include <cmath>

#include "app/inspect/number_text.h"
#include "base/error.h"

namespace thetalab::app {
namespace {

using Verdict = Comparison::Verdict;

/// Another program adds in another order, so its last bits are its own.
constexpr double kRoundingError = 1e-13;

bool isWithin(const TypedNumber& typed, double ours, double places) {
  return std::abs(typed.value - ours) <= places * typed.lastPlace + kRoundingError * std::max(std::abs(ours), 1e-3);
}

std::string differenceOf(const std::string& name, const TypedNumber& typed, double ours) {
  const double typedDigits = ours == 0 ? 1 : std::ceil(std::log10(std::abs(ours) / typed.lastPlace));
  const double decimals = std::round(-std::log10(typed.lastPlace));
  const bool isPlain = decimals >= 0 && decimals <= 12 && std::abs(typed.value) < 1e6;
  const std::string asTyped = isPlain ? fixed(typed.value, static_cast<int>(decimals)) : shortest(typed.value);
  const char* hint = "";
  if (isWithin(typed, ours, 2)) hint = " Only the last digit is out: rounding?";
  if (isWithin(typed, -ours, 0.5)) hint = " Only the sign is wrong.";
  return concat(name, " is ", typeset(significant(ours, static_cast<int>(std::clamp(typedDigits + 2, 4.0, 17.0)))),
                ", not ", typeset(asTyped), ".", hint);
}

Comparison compareInOrder(const State& state, const std::vector<TypedNumber>& typed,
                          std::span<const NumberBlock> blocks, bool isTransposed) {
  int done = 0;
  for (const NumberBlock& block : blocks) {
    for (int i = 0; i < block.rows * block.columns; ++i, ++done) {
      const int row = isTransposed ? i % block.rows : i / block.columns;
      const int column = isTransposed ? i / block.rows : i % block.columns;
      if (done == std::ssize(typed)) {
        return {Verdict::Agrees, concat("Right so far. Next is ", block.cellName(state, row, column), ".")};
      }
      if (isWithin(typed[done], block.at(row, column), 0.5)) continue;
      const std::string difference =
          differenceOf(block.cellName(state, row, column), typed[done], block.at(row, column));
      return {Verdict::Differs, concat("Number ", done + 1, " differs: ", difference), block.id, row, column};
    }
  }
  if (done < std::ssize(typed)) {
    return {Verdict::Unreadable,
            concat("Right as far as they go, but you gave ", typed.size(), " numbers for ", done, ".")};
  }
  return {Verdict::Agrees, concat(done == 1 ? "Your number agrees" : concat("All ", grouped(done), " numbers agree"),
                                  isTransposed ? ", transposed." : ".")};
}

}  // namespace

Comparison compareNumbers(const State& state, std::string_view text, std::span<const NumberBlock> blocks) {
  try {
    const NumberBlock& first = blocks.front();
    // With no count expected, "0,5" is a half: a student's list may stop anywhere.
    const TypedRows typed = readNumbers(text, -1);
    const std::vector<TypedNumber> numbers = typed.flat();
    if (numbers.empty()) return {};
    Comparison straight = compareInOrder(state, numbers, blocks, false);
    // A student who gives a later matrix, such as a without z, is not wrong.
    for (std::size_t later = 1; later < blocks.size() && straight.verdict == Verdict::Differs; ++later) {
      Comparison other = compareInOrder(state, numbers, blocks.subspan(later), false);
      other.message = concat("Read as ", blocks[later].symbol, ". ", other.message);
      if (other.verdict == Verdict::Agrees) return other;
    }
    const bool mayBeTransposed = std::ssize(typed.rows) == first.columns && std::ssize(typed.rows[0]) == first.rows &&
                                 std::ssize(numbers) == first.rows * first.columns;
    if (straight.verdict != Verdict::Differs || !mayBeTransposed) return straight;
    Comparison transposed = compareInOrder(state, numbers, blocks.first(1), true);
    return transposed.verdict == Verdict::Agrees || first.rows != first.columns ? transposed : straight;
  } catch (const Error& failure) {
    return {Verdict::Unreadable, failure.what()};
  }
}

}  // namespace thetalab::app
