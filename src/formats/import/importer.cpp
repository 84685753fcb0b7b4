#include "formats/import/importer.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "document/codec.h"
#include "formats/import/arrays/array_files.h"
#include "formats/import/arrays/array_table.h"
#include "formats/import/arrays/array_weights.h"
#include "formats/import/plan/coded_rows.h"
#include "formats/import/text/text_table.h"
#include "formats/import/words.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

void refuseOtherFormats(const File& file) {
  const std::string_view head = trimmed(textOf(file.bytes).substr(0, 2000));
  require(!file.bytes.empty(), "The file is empty.");
  require(!head.starts_with("\xD0\xCF\x11\xE0"),
          "This is an older Excel workbook, or one with a password. Save it as .xlsx or CSV.");
  require(!head.starts_with("\x89HDF"), "This is an HDF5 file, which the lab cannot read. Save it as .npz or CSV.");
  require(!lowercase(head.substr(0, 20)).starts_with("<!doctype") && !head.starts_with("<html") &&
              !head.starts_with("<?xml"),
          "This is a web page or XML, not a table. If it was downloaded, use the link to the raw file.");
  require(!head.starts_with('{') && !head.starts_with('['), "This looks like JSON, not a table. Save it as CSV.");
  const auto controls =
      std::ranges::count_if(head, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 27); });
  require(controls * 50 <= std::ssize(head) + 50 && !head.starts_with("%PDF"),
          "The lab cannot read this kind of file. It reads CSV and other text tables, .xlsx, .mat (versions 5 to 7), "
          ".npy, .npz, IDX and its own experiments.");
}

std::optional<Arrays> readArrays(const File& file) {
  if (isMatFile(file.bytes)) return readMatFile(file.bytes);
  if (isOctaveText(file.bytes)) return readOctaveText(file.bytes);
  if (isNpyFile(file.bytes)) return readNpyFile(file.bytes, stemOf(file.name));
  if (isIdxFile(file.bytes)) return readIdxFile(file.bytes, stemOf(file.name));
  return std::nullopt;
}

/// `fresh`, and those of `earlier` that it does not replace.
std::vector<Array> merged(std::vector<Array> earlier, const std::vector<Array>& fresh) {
  std::erase_if(earlier, [&](const Array& old) { return std::ranges::contains(fresh, old.name, &Array::name); });
  earlier.insert(earlier.end(), fresh.begin(), fresh.end());
  return earlier;
}

}  // namespace

void Importer::open(const std::vector<File>& files, const Choices& choices, const Progress& progress) {
  require(!files.empty(), "There is no file to read.");
  notes_.clear();
  table_.reset();
  facts_.clear();
  plan_.reset();
  weights_.reset();
  experiment_ = {};
  name_ = files[0].name;
  std::vector<Array> arrays;
  std::vector<Table> tables;
  std::string dataName;
  for (const File& file : files) {
    if (looksEncoded(file.bytes.span())) {
      require(files.size() == 1, "Open an experiment by itself, without other files.");
      decode(file.bytes.span());
      experiment_ = file.bytes;
      return;
    }
    try {
      if (std::optional<Arrays> found = readArrays(file)) {
        std::ranges::copy_if(found->all, std::back_inserter(arrays),
                             [](const Array& array) { return array.size() > 0; });
        addNotes(found->notes);
        if (dataName.empty() && !std::ranges::all_of(found->all, belongsToNetwork)) dataName = file.name;
      } else {
        refuseOtherFormats(file);
        tables.push_back(readTextTable(textOf(file.bytes), progress));
        tables.back().name = file.name;
      }
    } catch (const Error& error) {
      fail(files.size() > 1 ? concat(file.name, ": ") : "", error.what());
    }
  }
  require(tables.empty() || arrays.empty() || (dataName.empty() && holdsWeights(arrays)),
          "These files mix tables and arrays. Open one kind at a time.");
  require(arrays.size() <= limits::kVariables, "There are more than ", grouped(limits::kVariables), " variables.");
  if (!dataName.empty()) name_ = dataName;
  if (tables.empty()) {
    openArrays(std::move(arrays), !choices.targets.empty());
  } else {
    openTables(std::move(tables));
    if (!arrays.empty()) addWeights(arrays);
  }
  if (table_) facts_ = factsOf(*table_);
  choose(choices);
}

void Importer::openTables(std::vector<Table> tables) {
  const auto areLabels = [](const Table& table) { return table.width() == 1; };
  const auto promise = [&](const Table& table) {
    return std::tuple(!areLabels(table), mentions(table.name, "train training"), table.rows);
  };
  std::ranges::stable_sort(tables, std::greater(), promise);
  Table table = std::move(tables[0]);
  tables.erase(tables.begin());
  if (areLabels(table)) {
    waitingLabels_ = std::move(table);
    fail("The inputs are missing: the file has only one column, of ", counted(waitingLabels_->rows, "row"),
         ". If it holds labels, add the file with the inputs next, and the two will be joined.");
  }
  // A file that waits is joined only to one named as inputs, since any table might have as many rows by chance.
  if (waitingLabels_ && mentions(stemOf(table.name), "x input inputs features images")) {
    tables.push_back(std::move(*waitingLabels_));
  }
  waitingLabels_.reset();
  for (Table& other : tables) {
    if (table.labelColumns == 0 && areLabels(other) && other.rows == table.rows) {
      table.columns.push_back(std::move(other.columns[0]));
      if (!other.hasHeader) table.columns.back().name = stemOf(other.name);
      table.labelColumns = 1;
      table.notes.push_back(concat("The labels come from ", quote(other.name), "."));
      table.notes.insert(table.notes.end(), other.notes.begin(), other.notes.end());
    } else {
      table.notes.push_back(concat(quote(other.name), " (", counted(other.rows, "row"), ") is not used."));
    }
  }
  if (!table.hasHeader) table.notes.emplace_back("There is no header: the first row is data.");
  name_ = table.name;
  table_ = std::move(table);
}

void Importer::openArrays(std::vector<Array> arrays, bool insistOnTable) {
  require(!arrays.empty(), "The file has no arrays of numbers.", notes_.empty() ? "" : " ", joined(notes_, " "));
  std::vector<Array> waiting = std::exchange(waitingArrays_, {});
  std::vector<Array> examples = arrays;
  const bool hasWeights = holdsWeights(arrays);
  if (hasWeights) std::erase_if(examples, belongsToNetwork);
  table_ = pairedTable(examples);
  if (hasWeights) {
    // Any other lone matrix beside weights is more likely a result that was saved with them.
    const auto isNamedAsTable = [](const Array& array) { return mentions(array.name, "data dataset table"); };
    if (!table_ && std::ranges::any_of(examples, isNamedAsTable)) table_ = loneTable(examples, false);
    if (!table_) return openWeights(std::move(arrays), waiting);
    addWeights(arrays);
  }
  std::erase_if(waiting, isNamedAsWeights);
  if (!table_) table_ = pairedTable(merged(waiting, examples));
  if (!table_) table_ = loneTable(examples, insistOnTable);
  if (!table_) {
    waitingArrays_ = examples;
    fail(whatIsMissing(examples),
         waiting.empty() ? "" : concat(" It does not pair with ", waiting[0].describe(), ", which came before."));
  }
  table_->name = name_;
}

void Importer::openWeights(std::vector<Array> arrays, const std::vector<Array>& waiting) {
  // Layers that come one to a file add up. A file with a layer that is already here starts afresh.
  std::vector<Array> all = merged(waiting, arrays);
  const bool addsUp =
      all.size() == waiting.size() + arrays.size() && std::ranges::count_if(arrays, isNamedAsWeights) <= 2;
  if (addsUp && !waiting.empty() && std::ranges::all_of(waiting, isNamedAsWeights)) arrays = std::move(all);
  std::ranges::copy_if(arrays, std::back_inserter(waitingArrays_), isNamedAsWeights);
  weights_ = weightsOf(arrays, notes_);
}

/// Weights that make no network must not keep out the data that they came with.
void Importer::addWeights(const std::vector<Array>& arrays) {
  std::vector<Array> own;
  std::ranges::copy_if(arrays, std::back_inserter(own), belongsToNetwork);
  weightsTakeScaled_ = std::erase_if(own, isNamedAsScaling) > 0;
  try {
    weights_ = weightsOf(own, notes_);
  } catch (const Error& error) {
    const std::string_view cause = error.what();
    const std::size_t stop = cause.find(". ");  // what follows is advice for weights that come alone
    notes_.push_back(
        concat("The weights are not used. ", cause.substr(0, stop), stop == std::string_view::npos ? "" : "."));
  }
}

bool Importer::weightsFit() const {
  return weights_ && plan_ && codedWidths(*table_, *plan_) == std::pair(weights_->inputs(), weights_->outputs());
}

void Importer::choose(const Choices& choices) {
  if (!table_) return;
  plan_ = planFor(*table_, facts_, choices);
  if (!weightsFit() || weightsTakeScaled_ || plan_->pixels || choices.scale) return;
  // Nothing says that the weights were trained on other numbers than those that they came with.
  Choices unscaled = choices;
  unscaled.scale = false;
  plan_ = planFor(*table_, facts_, unscaled);
}

Notes Importer::notes() const {
  Notes notes = plan_ ? plan_->notes : Notes();
  if (weightsFit()) {
    notes.insert(notes.begin(), "The weights that came with these data fit them, and will be the network's.");
  } else if (weights_ && plan_) {
    const auto [inputs, outputs] = codedWidths(*table_, *plan_);
    notes.insert(notes.begin(), concat("The weights are not used. They take ", counted(weights_->inputs(), "input"),
                                       " and give ", counted(weights_->outputs(), "output"), ", but the data have ",
                                       counted(inputs, "input"), " and ", counted(outputs, "output"), "."));
  }
  notes.insert(notes.end(), notes_.begin(), notes_.end());
  return notes;
}

Offer Importer::offer(const Progress& progress) const {
  if (weights_ && !table_) return {name_, *weights_};
  if (!experiment_.empty()) return {name_, OfferedExperiment{experiment_}};
  require(plan_.has_value(), "No file is open.");
  return {name_, OfferedData{codedRows(*table_, facts_, *plan_, progress), plan_->isTruthTable, plan_->isCourseDigits,
                             weightsFit() ? weights_ : std::nullopt}};
}

}  // namespace thetalab::importing
