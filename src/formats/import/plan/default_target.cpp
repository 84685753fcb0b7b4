#include "formats/import/plan/default_target.h"

#include <algorithm>

#include "base/error.h"
#include "formats/import/plan/pixels.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

/// Whole names, the likeliest first.
constexpr std::string_view kTargetNames =
    "target label labels classlabel survived outcome diagnosis churn exited species class digit output y response "
    "quality variety result saleprice price charges medv medianhousevalue mpg";
/// These are as often inputs, so they yield to a last column of yes and no.
constexpr std::string_view kWeakNames = "quality price charges mpg";
constexpr std::string_view kTargetWords = "target label class outcome";

/// The columns that could be the target without being named so. One that is mostly empty would lose most of the rows.
std::vector<int> usableColumns(const std::vector<ColumnFacts>& facts) {
  int fullest = 0;
  for (const ColumnFacts& column : facts) {
    if (column.flaw == Flaw::None) fullest = std::max(fullest, column.present);
  }
  std::vector<int> usable;
  for (int i = 0; i < std::ssize(facts); ++i) {
    if (facts[i].flaw == Flaw::None && 2 * facts[i].present > fullest) usable.push_back(i);
  }
  return usable;
}

/// Columns such as y1, y2 or out1, out2.
std::vector<int> numberedTargets(const Table& table, const std::vector<int>& usable) {
  std::vector<int> targets;
  for (int i = table.width() - 1; i > 0; --i) {
    const std::vector<std::string> words = wordsOf(table.columns[i].name);
    if (words.size() == 2 && isOneOf(words[0], "y out output target") && isDigit(words[1][0])) {
      targets.insert(targets.begin(), i);
    } else if (i <= usable.back()) {
      break;
    }
  }
  return targets;
}

/// If the first columns run through every case and several of 0 and 1 follow, as in an adder, those that follow.
std::vector<int> truthTableOutputs(const Table& table, const std::vector<ColumnFacts>& facts,
                                   const std::vector<int>& usable) {
  std::vector<int> inputs;
  std::vector<int> outputs;
  for (const int i : usable) {
    if (facts[i].distinct.size() != 2) return {};
    (1 << inputs.size() < table.rows ? inputs : outputs).push_back(i);
  }
  return inputs.size() > 1 && outputs.size() > 1 && isTruthTable(table, facts, inputs) ? outputs : std::vector<int>();
}

bool holdsYesOrNo(const Column& column, const ColumnFacts& facts) {
  return facts.isBinary() && (!column.isText() || isOneOf(lowercase(column.texts.back()), "yes y true t"));
}

std::optional<int> namedTarget(const Table& table, const std::vector<int>& usable, bool endsInYesOrNo) {
  const auto keyOf = [&](int index) { return joined(wordsOf(table.columns[index].name), ""); };
  const bool hasX = std::ranges::any_of(usable, [&](int index) { return keyOf(index) == "x"; });
  std::optional<int> best;
  int bestPlace = 0;
  for (const int index : usable) {
    const std::string key = keyOf(index);
    const int place = placeIn(kTargetNames, key);
    if (place < 0 || (key == "y" && hasX && index != usable.back())) continue;  // x, y, colour
    if (endsInYesOrNo && isOneOf(key, kWeakNames)) continue;
    if (!best || place <= bestPlace) best = index, bestPlace = place;
  }
  for (const int index : {usable.back(), usable.front()}) {
    if (!best && mentions(table.columns[index].name, kTargetWords)) best = index;
  }
  return best;
}

}  // namespace

std::vector<int> defaultTargets(const Table& table, const std::vector<ColumnFacts>& facts) {
  std::vector<int> targets;
  for (int i = table.width() - table.labelColumns; i < table.width(); ++i) targets.push_back(i);
  if (!targets.empty()) return targets;

  const std::vector<int> usable = usableColumns(facts);
  require(!usable.empty(), "No column can be learned from: each is constant, empty, an identifier or free text.");
  targets = numberedTargets(table, usable);
  if (targets.empty()) targets = truthTableOutputs(table, facts, usable);
  if (!targets.empty()) return targets;

  std::vector<int> nameable;
  for (int i = 0; i < table.width(); ++i) {
    if (facts[i].flaw != Flaw::Identifier && !table.columns[i].overflowed) nameable.push_back(i);
  }
  const bool endsInYesOrNo = holdsYesOrNo(table.columns[usable.back()], facts[usable.back()]);
  if (const std::optional<int> named = namedTarget(table, nameable, endsInYesOrNo)) return {*named};

  const int first = usable.front();
  const int last = usable.back();
  if (isSquareImage(table.width() - 1) && facts[0].flaw == Flaw::None && facts[0].whole) {
    // The label is at one end of the pixels. A corner pixel is nearly constant, or has many shades.
    const ColumnFacts& end = facts.back();
    if (end.flaw != Flaw::None || !end.whole || (facts[0].hasAtMost(100) && !end.hasAtMost(100))) return {0};
  }
  // Older data sets have no header, and often open with the class.
  const bool opensWithClass =
      looksLikeClasses(table.columns[first], facts[first]) && !looksLikeClasses(table.columns[last], facts[last]) &&
      (facts[first].sorted || (table.columns[first].isText() && (!facts[last].whole || !facts[first].hasAtMost(10))));
  return {!table.hasHeader && opensWithClass && usable.size() > 3 ? first : last};
}

}  // namespace thetalab::importing
