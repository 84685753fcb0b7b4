#include "formats/import/plan/column_facts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "base/text.h"
#include "formats/import/words.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

constexpr int kFewClasses = 12;
/// More categories than this make an input too wide to be on by default.
constexpr int kManyCategories = 100;

ColumnFacts measure(const Column& column, int rows) {
  ColumnFacts facts;
  std::array<bool, 256> seenBytes{};
  const bool holdsBytes = column.cells.holdsBytes();
  double last = -HUGE_VAL;
  facts.low = HUGE_VAL;
  facts.high = -HUGE_VAL;
  for (int row = 0; row < rows; ++row) {
    const double value = column.cells[row];
    if (std::isnan(value)) continue;
    ++facts.present;
    facts.sorted = facts.sorted && value >= last;
    last = value;
    if (holdsBytes && std::exchange(seenBytes[static_cast<int>(value)], true)) continue;
    facts.whole = facts.whole && value == std::floor(value);
    facts.low = std::min(facts.low, value);
    facts.high = std::max(facts.high, value);
    if (facts.distinct.size() > limits::kCategories) continue;
    const auto place = std::ranges::lower_bound(facts.distinct, value);
    if (place == facts.distinct.end() || *place != value) facts.distinct.insert(place, value);
  }
  if (facts.distinct.size() > limits::kCategories) facts.distinct = {};
  return facts;
}

/// "2024-03-05 12:00", "5.3.24" or "5 Mar 2024".
bool isDate(const std::string& text) {
  const std::vector<std::string> words = wordsOf(text);
  const auto isMonth = [](const std::string& word) {
    return isOneOf(word.substr(0, 3), "jan feb mar apr may jun jul aug sep oct nov dec");
  };
  const auto isNumber = [](const std::string& word) { return isDigit(word[0]) && word.size() <= 4; };
  return words.size() >= 3 && std::count_if(words.begin(), words.begin() + 3, isNumber) >= 2 &&
         std::all_of(words.begin(), words.begin() + 3,
                     [&](const auto& word) { return isNumber(word) || isMonth(word); });
}

bool isNamedAsIdentifier(const Column& column) {
  const std::vector<std::string> words = wordsOf(column.name);
  if (words.empty()) return column.name == "#";
  return isOneOf(words.back(), "id uuid guid") || isOneOf(words.front(), "id unnamed") ||
         isOneOf(joined(words, ""),
                 "index idx no nr row rowid rownames rownumber serial serialno sno samplecodenumber");
}

bool isNamedAsRemarks(const Column& column) {
  const std::vector<std::string> words = wordsOf(column.name);
  return !words.empty() && isOneOf(words.back(), "comment comments remark remarks notes memo");
}

bool isIdentifier(const Table& table, int index, const ColumnFacts& facts) {
  const Column& column = table.columns[index];
  const int distinct = facts.distinct.empty() ? facts.present : static_cast<int>(facts.distinct.size());
  if (!facts.whole || table.labelColumns > 0) return false;
  if (isNamedAsIdentifier(column)) return distinct > kFewClasses || distinct == table.rows;
  if (column.isText() || table.width() < 3) return false;
  if (mentions(column.name, "x y t n time day week month year age hour hours step epoch target label")) return false;
  const bool countsRows = facts.sorted && distinct == table.rows && facts.high - facts.low + 1 == table.rows;
  if (countsRows) return table.rows >= (index == 0 && table.width() > 3 ? 8 : 20);
  // Such as the patients' numbers that open a file with no header.
  return index == 0 && !table.hasHeader && table.width() > 4 && table.rows >= 20 && facts.low >= 1000 &&
         facts.high >= 1e6 && distinct >= 0.9 * table.rows;
}

Flaw flawOf(const Table& table, int index, const ColumnFacts& facts) {
  const Column& column = table.columns[index];
  if (facts.present == 0) return Flaw::Empty;
  if (facts.low == facts.high && (facts.present == table.rows || !column.isText())) return Flaw::Constant;
  if (isIdentifier(table, index, facts)) return Flaw::Identifier;
  // A spreadsheet's day numbers and Unix times are both above 10,000.
  if (!column.isText()) return facts.low > 10'000 && mentions(column.name, "date timestamp") ? Flaw::Dates : Flaw::None;
  if (std::ranges::all_of(column.texts, isDate) ||
      (isDigit(column.texts[0][0]) && mentions(column.name, "date timestamp")))
    return Flaw::Dates;
  if (isNamedAsRemarks(column)) return Flaw::FreeText;
  const auto categories = std::ssize(column.texts);
  const bool rarelyRepeats = 2 * categories > facts.present && (categories > 6 || categories == table.rows);
  return categories > kManyCategories || (rarelyRepeats && categories > 2) ? Flaw::FreeText : Flaw::None;
}

}  // namespace

std::vector<ColumnFacts> factsOf(const Table& table) {
  std::vector<ColumnFacts> all;
  for (int i = 0; i < table.width(); ++i) {
    ColumnFacts& facts = all.emplace_back(measure(table.columns[i], table.rows));
    facts.flaw = flawOf(table, i, facts);
  }
  return all;
}

bool looksLikeClasses(const Column& column, const ColumnFacts& facts) {
  if (facts.distinct.size() < 2) return false;
  if (column.isText()) return facts.flaw == Flaw::None;
  if (facts.distinct.size() == 2) return facts.present > 2 || facts.isBinary();
  const auto distinct = static_cast<double>(facts.distinct.size());
  const bool areCodes = facts.high - facts.low < 2 * distinct;  // 3, 4, 5, 6, 8 and not 100, 250, 900
  return facts.whole && areCodes && facts.hasAtMost(kFewClasses) && facts.present >= 2 * distinct;
}

bool isTruthTable(const Table& table, const std::vector<ColumnFacts>& facts, const std::vector<int>& inputs) {
  if (inputs.size() > limits::kTruthTableInputs || table.rows != 1 << inputs.size()) return false;
  std::set<int> patterns;
  for (int row = 0; row < table.rows; ++row) {
    int pattern = 0;
    for (const int index : inputs) {
      if (facts[index].distinct.size() != 2 || facts[index].present < table.rows) return false;
      pattern = 2 * pattern + (table.columns[index].cells[row] == facts[index].high ? 1 : 0);
    }
    patterns.insert(pattern);
  }
  return std::ssize(patterns) == table.rows;
}

std::string_view describe(Flaw flaw) {
  constexpr std::string_view kWords[] = {"", "empty", "the same in every row", "an identifier", "dates", "free text"};
  return kWords[static_cast<int>(flaw)];
}

}  // namespace thetalab::importing
