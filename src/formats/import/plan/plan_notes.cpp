#include "formats/import/plan/plan_notes.h"

#include <algorithm>

#include "base/text.h"

namespace thetalab::importing {
namespace {

constexpr std::ptrdiff_t kMostColumnNotes = 12;

std::string targetNote(const Table& table, const Plan& plan) {
  std::vector<std::string> names;
  names.reserve(plan.targets.size());
  for (const Target& target : plan.targets) names.push_back(quote(table.columns[target.column].name));
  const std::string opening = concat(names.size() == 1 ? "The target is " : "The targets are ", listed(names));
  if (!plan.classifies()) return concat(opening, ", to be predicted as ", names.size() == 1 ? "a number." : "numbers.");
  if (names.size() > 1) return concat(opening, ", each to be classified.");
  const std::vector<std::string>& classes = plan.targets[0].names;
  return concat(opening, ", with ", counted(std::ssize(classes), "class", "classes"), ": ", listed(classes), ".");
}

void noteColumns(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan, Notes& notes) {
  std::vector<bool> isUsed(table.width());
  for (const int index : plan.inputs) isUsed[index] = true;
  for (const Target& target : plan.targets) isUsed[target.column] = true;
  std::vector<std::string> leftOut;
  Notes read;
  for (int i = 0; i < table.width(); ++i) {
    const Column& column = table.columns[i];
    if (isUsed[i]) {
      read.insert(read.end(), column.notes.begin(), column.notes.end());
    } else {
      leftOut.push_back(facts[i].flaw == Flaw::None ? quote(column.name)
                                                    : concat(quote(column.name), " (", describe(facts[i].flaw), ")"));
    }
  }
  notes.insert(notes.end(), read.begin(), read.begin() + std::min(std::ssize(read), kMostColumnNotes));
  if (std::ssize(read) > kMostColumnNotes) {
    notes.push_back(
        concat("There are ", grouped(std::ssize(read) - kMostColumnNotes), " more such notes on other columns."));
  }
  if (!leftOut.empty()) notes.push_back(concat("Left out: ", listed(leftOut), "."));
}

void noteInputs(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan, Notes& notes) {
  std::vector<std::string> filled;
  std::vector<std::string> blank;
  std::vector<std::string> categories;
  for (const int index : plan.inputs) {
    const Column& column = table.columns[index];
    const int missing = table.rows - facts[index].present;
    if (missing > 0) (column.isText() ? blank : filled).push_back(concat(grouped(missing), " in ", quote(column.name)));
    if (!column.isText()) continue;
    if (plan.isTruthTable) {
      notes.push_back(
          concat("In ", quote(column.name), ", ", column.texts[0], " is 0 and ", column.texts[1], " is 1."));
    } else {
      categories.push_back(concat(quote(column.name), " (", column.texts.size(), ")"));
    }
  }
  if (!filled.empty()) {
    notes.push_back(concat("Missing numbers are filled with ", plan.pixels ? "0" : "the median of the training rows",
                           ": ", listed(filled), "."));
  }
  if (!categories.empty()) notes.push_back(concat("Each category becomes a 0-or-1 input: ", listed(categories), "."));
  if (!blank.empty()) notes.push_back(concat("A missing category sets all of its inputs to 0: ", listed(blank), "."));
  if (plan.pixels) {
    const auto& [shape, columns, divisor, transposed] = *plan.pixels;
    notes.push_back(concat("The inputs are the pixels of a ", shape.height, " × ", shape.width, " image",
                           divisor != 1 && plan.scale ? concat(", divided by ", divisor) : "", "."));
    if (transposed) notes.emplace_back("The file stores pixels column by column. They are turned to stand upright.");
  } else if (plan.scale && (categories.size() < plan.inputs.size() || !plan.classifies())) {
    notes.push_back(concat(plan.classifies() ? "Numbers" : "Numbers, the target too,",
                           " are scaled to mean 0 and standard deviation 1 over the training rows."));
  }
}

}  // namespace

Notes notesOn(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan,
              const std::string& splitNote) {
  Notes notes = {targetNote(table, plan)};
  const auto unlabelled = table.rows - std::ssize(plan.trainRows) - std::ssize(plan.testRows);
  if (unlabelled > 0) {
    notes.push_back(concat(counted(unlabelled, "row has", "rows have"), " no target, and ",
                           unlabelled == 1 ? "is" : "are", " left out."));
  }
  notes.insert(notes.end(), table.notes.begin(), table.notes.end());
  notes.insert(notes.end(), plan.notes.begin(), plan.notes.end());
  noteColumns(table, facts, plan, notes);
  noteInputs(table, facts, plan, notes);
  notes.push_back(splitNote);
  return notes;
}

}  // namespace thetalab::importing
