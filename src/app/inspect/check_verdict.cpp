#include "app/inspect/check_verdict.h"

#include "base/text.h"

namespace thetalab::app {
namespace {

constexpr double kPassMark = 1e-9;
/// Central differences are themselves this far out where the cost curves sharply or its gradient is tiny.
constexpr double kMostOwnError = 1e-6;

const char* whyUnnoticed(const GradientCheck& check, Mistake mistake, const TrainingSettings& settings) {
  const bool concernsPenalty = mistake == Mistake::RegularisedBias || mistake == Mistake::MissingPenalty;
  if (concernsPenalty && settings.lambda == 0 && settings.l1 == 0) return "λ is 0. Raise it to see the check fail";
  if (mistake == Mistake::RegularisedBias) return "the biases are 0, or nearly. Take a few steps first";
  if (mistake == Mistake::MissingMean && check.rows == 1) return "m is 1";
  return "it makes next to no difference to this network's gradient";
}

}  // namespace

CheckVerdict judgeCheck(const GradientCheck& check, Mistake mistake, const TrainingSettings& settings) {
  if (check.checked.empty()) return {false, "Nothing could be checked: the cost has a kink at every parameter tried."};
  const double difference = check.relativeDifference;
  const std::string figure = concat("The relative difference is ", typeset(significant(difference, 2)));
  if (difference > kMostOwnError) return {false, concat("Fails. ", figure, ", far above the pass mark of 1e−9.")};
  std::string text = concat("Passes. ", figure,
                            difference <= kPassMark ? ", below the pass mark of 1e−9."
                                                    : ": above the mark of 1e−9, but within the error of the finite "
                                                      "differences themselves.");
  if (mistake != Mistake::None)
    text += concat(" The mistake goes unnoticed, as ", whyUnnoticed(check, mistake, settings), ".");
  return {true, text};
}

}  // namespace thetalab::app
