#include "formats/import/plan/plan.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.h"
#include "data/digit_set.h"
#include "data/stroke_raster.h"
#include "formats/import/plan/default_target.h"
#include "formats/import/plan/plan_notes.h"
#include "formats/import/plan/split.h"
#include "formats/import/words.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

int columnIndex(const Table& table, const ColumnName& wanted) {
  if (const int* index = std::get_if<int>(&wanted)) {
    require(*index >= 0 && *index < table.width(), "There is no column ", *index, ": they are numbered from 0 to ",
            table.width() - 1, ".");
    return *index;
  }
  const std::string_view name = trimmed(std::get<std::string>(wanted));
  auto found = std::ranges::find(table.columns, name, &Column::name);
  if (found == table.columns.end()) {
    found =
        std::ranges::find(table.columns, lowercase(name), [](const Column& column) { return lowercase(column.name); });
  }
  if (found != table.columns.end()) return static_cast<int>(found - table.columns.begin());
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(quote(column.name));
  fail("There is no column called ", quote(name), ". The columns are ", listed(names), ".");
}

std::vector<int> columnIndices(const Table& table, const std::vector<ColumnName>& names) {
  std::set<int> indices;
  for (const ColumnName& name : names) indices.insert(columnIndex(table, name));
  return {indices.begin(), indices.end()};
}

void chooseInputs(const Table& table, const std::vector<ColumnFacts>& facts, const std::vector<int>& targets,
                  const Choices& choices, Plan& plan) {
  if (choices.inputs) {
    plan.inputs = columnIndices(table, *choices.inputs);
  } else {
    for (int i = 0; i < table.width(); ++i) {
      if (facts[i].flaw == Flaw::None || facts[i].flaw == Flaw::Constant) plan.inputs.push_back(i);
    }
  }
  std::erase_if(plan.inputs, [&](int index) { return std::ranges::binary_search(targets, index); });
  plan.pixels = pixelsOf(table, facts, plan.inputs);
  // An image keeps its blank corners, and a matrix X its shape, so that weights made for it still fit.
  if (!plan.pixels && !choices.inputs && table.labelColumns == 0) {
    std::erase_if(plan.inputs, [&](int index) { return facts[index].flaw == Flaw::Constant; });
  }
  require(!plan.inputs.empty(), "There is no column left to use as an input, beside the target ",
          quote(table.columns[targets[0]].name), ". Identifiers, dates, constants and free text are left out.");
  for (const int index : plan.inputs) {
    const Column& column = table.columns[index];
    require(!column.overflowed, quote(column.name), " has more than ", grouped(limits::kCategories),
            " different texts, too many for an input.");
    require(facts[index].present > 0, quote(column.name), " has no values, so it cannot be an input.");
  }
}

bool defaultsToClasses(const Column& column, const ColumnFacts& facts, bool ofImages) {
  if (column.isText() || looksLikeClasses(column, facts)) return true;
  const bool isNamed = mentions(column.name, "class digit category cluster") ||
                       (mentions(column.name, "label labels") && facts.present >= 3 * std::ssize(facts.distinct));
  return facts.whole && facts.hasAtMost(ofImages ? 200 : 100) && (isNamed || ofImages);
}

Target targetOf(const Table& table, int index, const ColumnFacts& facts, bool classify) {
  const Column& column = table.columns[index];
  const std::string name = quote(column.name);
  require(facts.present > 0, "The target ", name, " has no values.");
  require(facts.low < facts.high, "The target ", name, " has only one value, so there is nothing to learn.");
  if (!classify) {
    require(!column.isText(), "The target ", name, " holds text, so it cannot be predicted as a number.");
    return {index};
  }
  require(!facts.distinct.empty() && !column.overflowed, "The target ", name, " has more than ",
          grouped(limits::kCategories), " different values, too many for classes.");
  Target target{index, facts.distinct};
  for (const double value : target.values) target.names.push_back(column.show(value));
  return target;
}

/// Makes output i the digit i: every digit has an output even if no row has it, and the course's 10 is the digit 0.
void arrangeDigits(const Table& table, const ColumnFacts& facts, Plan& plan) {
  Target& target = plan.targets[0];
  if (table.columns[target.column].isText() || !facts.whole || target.values.size() <= 2) return;
  const int side = plan.pixels->shape.width;
  const bool tenIsZero =
      facts.low >= 1 && facts.high == kDigitCount && (side == kCourseSide || (side == kMnistSide && table.fromMatlab));
  if (!tenIsZero && (facts.low < 0 || facts.high >= kDigitCount || (side != kCourseSide && side != kMnistSide))) return;
  target = {target.column};
  for (int digit = 0; digit < kDigitCount; ++digit) {
    target.values.push_back(digit == 0 && tenIsZero ? kDigitCount : digit);
    target.names.push_back(concat(digit));
  }
  if (tenIsZero) plan.notes.emplace_back("The label 10 is read as the digit 0, as in the course.");
  plan.isCourseDigits = side == kCourseSide && (tenIsZero || plan.pixels->transposed);
}

std::vector<int> labelledRows(const Table& table, Plan& plan) {
  std::vector<int> rows;
  std::vector<int> counts(plan.targets.size() == 1 ? plan.targets[0].values.size() : 0);
  const Column& first = table.columns[plan.targets[0].column];
  for (int row = 0; row < table.rows; ++row) {
    const auto lacks = [&](const Target& target) { return std::isnan(table.columns[target.column].cells[row]); };
    if (std::ranges::any_of(plan.targets, lacks)) continue;
    rows.push_back(row);
    if (!counts.empty()) ++counts[plan.targets[0].classOf(first.cells[row])];
  }
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) plan.classes.emplace_back(plan.targets[0].names[i], counts[i]);
  }
  return rows;
}

}  // namespace

int Target::classOf(double value) const { return static_cast<int>(std::ranges::find(values, value) - values.begin()); }

Plan planFor(const Table& table, const std::vector<ColumnFacts>& facts, const Choices& choices) {
  require(table.rows > 1, "The table has only one row.");
  const std::vector<int> targets =
      choices.targets.empty() ? defaultTargets(table, facts) : columnIndices(table, choices.targets);
  Plan plan;
  chooseInputs(table, facts, targets, choices, plan);
  const bool classify = choices.classify.value_or(std::ranges::all_of(targets, [&](int index) {
    if (targets.size() > 1) return facts[index].distinct.size() == 2;
    return defaultsToClasses(table.columns[index], facts[index], plan.pixels.has_value());
  }));
  for (const int index : targets) plan.targets.push_back(targetOf(table, index, facts[index], classify));
  if (plan.pixels && classify && targets.size() == 1) arrangeDigits(table, facts[targets[0]], plan);
  plan.isTruthTable = isTruthTable(table, facts, plan.inputs);
  plan.scale = choices.scale.value_or(!plan.isTruthTable);
  const std::string splitNote = splitRows(table, labelledRows(table, plan), choices, plan);
  plan.notes = notesOn(table, facts, plan, splitNote);
  return plan;
}

}  // namespace thetalab::importing
