// How a table becomes examples: every choice, made by the user or by default, and a note on each.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "formats/import/plan/pixels.h"

namespace thetalab::importing {

/// A column's name, or its index from 0.
using ColumnName = std::variant<std::string, int>;

/// What is left unset takes its default.
struct Choices {
  std::vector<ColumnName> targets;
  std::optional<std::vector<ColumnName>> inputs;
  std::optional<bool> classify;
  std::optional<double> testShare;
  std::optional<bool> scale;
  std::uint32_t seed = 1;  ///< of the split
};

struct Target {
  int column = 0;
  /// For classes, the cell value that each stands for, and its name. Both empty for a regression.
  std::vector<double> values;
  std::vector<std::string> names;

  int classOf(double value) const;
};

struct Plan {
  std::vector<Target> targets;
  std::vector<int> inputs;
  std::optional<Pixels> pixels;
  bool scale = true;
  bool isTruthTable = false;
  bool isCourseDigits = false;
  std::vector<int> trainRows;
  std::vector<int> testRows;
  /// How many rows each class that occurs has, by its label in the file. Only for a single target.
  std::vector<std::pair<std::string, int>> classes;
  Notes notes;

  bool classifies() const { return !targets[0].values.empty(); }
};

/// Throws, naming the cause, if the choices are impossible.
Plan planFor(const Table& table, const std::vector<ColumnFacts>& facts, const Choices& choices);

}  // namespace thetalab::importing
