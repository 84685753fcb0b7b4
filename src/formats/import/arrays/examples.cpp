#include "formats/import/arrays/examples.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.h"
#include "formats/import/text_column.h"

namespace thetalab::importing {
namespace {

constexpr int kMostChannels = 4;

/// The axes of one example that are longer than 1, with the channels last.
std::vector<int> innerAxes(const ArrayRows& rows) {
  const std::vector<int>& shape = rows.array->shape;
  std::vector<int> axes;
  for (int axis = 0; axis < rows.array->rank(); ++axis) {
    if (axis != rows.axis && shape[axis] > 1) axes.push_back(axis);
  }
  if (axes.size() == 3 && shape[axes[0]] <= kMostChannels && shape[axes[2]] > kMostChannels) {
    std::rotate(axes.begin(), axes.begin() + 1, axes.end());
  }
  return axes;
}

std::vector<Column> readColumns(std::span<const Examples> parts, ArrayRows Examples::* side, int rows) {
  const ArrayRows& first = parts[0].*side;
  std::vector<Column> columns(first.width());
  std::vector<TextColumn> texts(first.array->texts.empty() ? 0 : columns.size());
  for (int i = 0; i < first.width(); ++i) {
    columns[i].name = first.width() == 1 ? first.array->name : concat(first.array->name, subscript(i + 1));
    columns[i].cells = Cells(rows);
  }
  for (const Examples& part : parts) {
    const ArrayRows& from = part.*side;
    require(from.width() == first.width() && from.array->texts.empty() == texts.empty(), from.array->describe(),
            " does not have the same columns as ", first.array->describe(), ".");
    const std::vector<int> offsets = from.offsets();
    const int step = from.array->stride(from.axis);
    for (int row = 0; row < from.rows(); ++row) {
      for (std::size_t i = 0; i < offsets.size(); ++i) {
        const int index = row * step + offsets[i];
        if (!texts.empty()) {
          texts[i].push(from.array->texts[index]);
        } else {
          const double value = from.array->at(index);
          columns[i].cells.push(std::isfinite(value) ? value : kMissing);
        }
      }
    }
  }
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i].finish(columns[i]);
  return columns;
}

std::optional<Cells> classesOfOneHot(const std::vector<Column>& columns, int rows) {
  if (columns.size() < 2) return std::nullopt;
  Cells classes(rows);
  for (int row = 0; row < rows; ++row) {
    const auto isSet = [row](const Column& column) { return column.cells[row] != 0; };
    const auto one = std::ranges::find_if(columns, isSet);
    if (std::ranges::count_if(columns, isSet) != 1 || one->cells[row] != 1 || one->isText()) return std::nullopt;
    classes.push(static_cast<double>(one - columns.begin()));
  }
  return classes;
}

}  // namespace

std::optional<Shape> ArrayRows::image() const {
  const std::vector<int> axes = innerAxes(*this);
  if (axes.size() != 2 && axes.size() != 3) return std::nullopt;
  return Shape{array->shape[axes[0]], array->shape[axes[1]], axes.size() == 3 ? array->shape[axes[2]] : 1};
}

std::vector<int> ArrayRows::offsets() const {
  std::vector<int> offsets = {0};
  for (const int inner : innerAxes(*this)) {
    std::vector<int> finer;
    for (const int offset : offsets) {
      for (int i = 0; i < array->shape[inner]; ++i) finer.push_back(offset + i * array->stride(inner));
    }
    offsets = std::move(finer);
  }
  return offsets;
}

bool ArrayRows::hasClassesAtAnEnd() const {
  const auto holdsClasses = [&](int column) {
    std::set<double> seen;
    for (int row = 0; row < rows() && seen.size() <= 10; ++row) {
      const double value = array->at(row * array->stride(0) + column * array->stride(1));
      if (value != std::floor(value)) return false;
      seen.insert(value);
    }
    return seen.size() >= 2 && seen.size() <= 10;
  };
  return holdsClasses(0) || holdsClasses(width() - 1);
}

Table tableOf(std::span<const Examples> parts) {
  const auto& [inputs, labels] = parts[0];
  std::int64_t rows = 0;
  for (const Examples& part : parts) rows += part.inputs.rows();
  checkTableSize(rows, inputs.width() + (labels.array != nullptr ? labels.width() : 0));
  Table table{.rows = static_cast<int>(rows), .image = inputs.image(), .fromMatlab = inputs.array->fromMatlab};
  table.testRows = table.rows - inputs.rows();
  table.columns = readColumns(parts, &Examples::inputs, table.rows);
  if (labels.array == nullptr) return table;

  std::vector<Column> targets = readColumns(parts, &Examples::labels, table.rows);
  if (std::optional<Cells> classes = classesOfOneHot(targets, table.rows)) {
    targets = {{concat(labels.array->name, " class"), std::move(*classes)}};
    table.notes.push_back(
        concat("Each row of ", labels.array->name, " has a single 1. Its place, from 0, is the class."));
  }
  table.labelColumns = static_cast<int>(targets.size());
  std::ranges::move(targets, std::back_inserter(table.columns));
  return table;
}

}  // namespace thetalab::importing
