// Reads files and works out what they offer. It runs in a worker of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/import/arrays/array.h"
#include "formats/import/offer.h"
#include "formats/import/plan/plan.h"

namespace thetalab::importing {

/// A file, or a member of an archive, already unpacked. Text is UTF-8.
struct File {
  std::string name;
  Bytes bytes;
};

class Importer {
 public:
  /// Reads files that arrived together. Throws, naming the cause, if they cannot be used. Half of a pair, such as
  /// inputs without labels, is also refused, but is kept and joined to the next file if that is the other half.
  void open(const std::vector<File>& files, const Choices& choices = {}, const Progress& progress = {});
  /// Plans the table again. If the choices are impossible this throws, and the last plan stands.
  void choose(const Choices& choices);
  Offer offer(const Progress& progress = {}) const;

  const std::string& name() const { return name_; }
  /// Null unless the files hold data. `facts` and `plan` go with it.
  const Table* table() const { return facts_.empty() ? nullptr : &*table_; }
  const std::vector<ColumnFacts>& facts() const { return facts_; }
  const std::optional<Plan>& plan() const { return plan_; }
  /// Null unless the files hold weights, whether alone or with data.
  const OfferedWeights* weights() const { return weights_ ? &*weights_ : nullptr; }
  Notes notes() const;
  /// Adds what the unpacking of the files had to say.
  void addNotes(const Notes& notes) { notes_.insert(notes_.end(), notes.begin(), notes.end()); }

 private:
  void openTables(std::vector<Table> tables);
  void openArrays(std::vector<Array> arrays, bool insistOnTable);
  void openWeights(std::vector<Array> arrays, const std::vector<Array>& waiting);
  void addWeights(const std::vector<Array>& arrays);
  bool weightsFit() const;

  std::string name_;
  Notes notes_;
  std::optional<Table> table_;
  std::vector<ColumnFacts> facts_;
  std::optional<Plan> plan_;
  std::optional<OfferedWeights> weights_;
  bool weightsTakeScaled_ = false;  ///< they came with their inputs' means and scales
  Bytes experiment_;

  std::vector<Array> waitingArrays_;
  std::optional<Table> waitingLabels_;
};

}  // namespace thetalab::importing
