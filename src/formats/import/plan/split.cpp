#include "formats/import/plan/split.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/rng.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

constexpr double kTestShare = 0.2;
constexpr int kFewestRowsToSplit = 30;

/// "ex2data1.txt".
bool isNamedAsCourseFile(const std::string& name) {
  const std::vector<std::string> words = wordsOf(stemOf(name));
  return words.size() >= 4 && words[0] == "ex" && isDigit(words[1][0]) && words[2] == "data" && isDigit(words[3][0]);
}

std::string_view reasonNotToSplit(const Table& table, int rows, const Plan& plan) {
  if (plan.isTruthTable) return "a truth table has no other cases";
  if (plan.isCourseDigits || isNamedAsCourseFile(table.name)) return "the course's figures are for all of them";
  return rows < kFewestRowsToSplit ? "there are too few to spare any for testing" : "";
}

void deal(const Table& table, const std::vector<int>& rows, double share, std::uint32_t seed, Plan& plan) {
  const Target& target = plan.targets[0];
  std::vector<std::vector<int>> strata(std::max<std::size_t>(1, target.values.size()));
  for (const int row : rows) {
    strata[plan.classifies() ? target.classOf(table.columns[target.column].cells[row]) : 0].push_back(row);
  }
  Rng rng(seed);
  std::vector<bool> isTest(table.rows);
  double owed = 0;  // carried from class to class, so that rounding does not add up
  for (std::vector<int>& stratum : strata) {
    if (stratum.empty()) continue;
    rng.shuffle(std::span(stratum));
    owed += share * static_cast<double>(stratum.size());
    const int count = std::clamp(static_cast<int>(std::lround(owed)), 0, static_cast<int>(stratum.size()) - 1);
    for (int i = 0; i < count; ++i) isTest[stratum[i]] = true;
    owed -= count;
  }
  for (const int row : rows) (isTest[row] ? plan.testRows : plan.trainRows).push_back(row);
}

}  // namespace

std::string splitRows(const Table& table, const std::vector<int>& rows, const Choices& choices, Plan& plan) {
  const int count = static_cast<int>(rows.size());
  const bool keepsOwn = table.testRows > 0 && !choices.testShare;
  const std::string_view reason = choices.testShare ? "" : reasonNotToSplit(table, count, plan);
  if (keepsOwn) {
    for (const int row : rows) (row < table.rows - table.testRows ? plan.trainRows : plan.testRows).push_back(row);
  } else {
    deal(table, rows, choices.testShare.value_or(reason.empty() ? kTestShare : 0), choices.seed, plan);
  }
  require(!plan.trainRows.empty(), "No training row has a value for every target.");
  if (plan.testRows.empty()) {
    return concat("All ", grouped(count), " rows are for training", reason.empty() ? "" : ": ", reason, ".");
  }
  return concat(
      keepsOwn ? "As in the file, " : "The rows are shuffled and split: ", grouped(std::ssize(plan.trainRows)),
      keepsOwn ? " rows" : "", " are for training and ", grouped(std::ssize(plan.testRows)), " for testing.");
}

}  // namespace thetalab::importing
