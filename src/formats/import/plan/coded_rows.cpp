#include "formats/import/plan/coded_rows.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "formats/import/coding.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

/// Larger data are kept in single precision.
constexpr std::int64_t kMostDoubles = 4'000'000;
constexpr int kProgressRows = 4096;

ColumnCoding fitNumbers(const Column& column, const std::vector<int>& trainRows, bool scale) {
  std::vector<double> values;
  values.reserve(trainRows.size());
  for (const int row : trainRows) {
    if (!std::isnan(column.cells[row])) values.push_back(column.cells[row]);
  }
  ColumnCoding coding{column.name};
  if (values.empty()) return coding;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  coding.fill = values.size() % 2 == 1 ? *middle : *middle / 2 + *std::max_element(values.begin(), middle) / 2;
  if (!scale) return coding;
  values.resize(trainRows.size(), coding.fill);
  // Offsets from the median keep a constant column's deviation at exactly 0.
  const auto count = static_cast<double>(values.size());
  double offset = 0;
  for (const double value : values) offset += (value - coding.fill) / count;
  coding.mean = coding.fill + offset;
  double variance = 0;
  for (const double value : values) variance += (value - coding.mean) * (value - coding.mean) / count;
  require(std::isfinite(variance), "The numbers in ", quote(column.name), " are too large to scale.");
  if (variance > 0) coding.scale = std::sqrt(variance);
  return coding;
}

/// A column on its way into a matrix.
struct Source {
  const Column* column = nullptr;
  ColumnCoding coding;
  int width = 1;
  const Target* classes = nullptr;
};

class Coder {
 public:
  Coder(const Progress& progress, std::size_t rows) : progress_(progress), rows_(static_cast<double>(rows)) {}

  /// `fill(row, out)` writes the `width` values of one row.
  template <class T, class Fill>
  std::vector<T> each(const std::vector<int>& rows, int width, const Fill& fill) {
    std::vector<T> values(rows.size() * width);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      fill(rows[i], values.data() + i * width);
      if (++done_ % kProgressRows == 0 && progress_) progress_(done_ / (2 * rows_));  // inputs, then targets
    }
    return values;
  }

  template <class T>
  Matrix code(const std::vector<Source>& sources, int width, const std::vector<int>& rows) {
    return {static_cast<int>(rows.size()), width, each<T>(rows, width, [&](int row, T* out) {
              for (const Source& source : sources) {
                const double cell = source.column->cells[row];
                writeCoded(source.coding, source.width, source.classes ? source.classes->classOf(cell) : cell, out);
                out += source.width;
              }
            })};
  }

  Matrix copyBytes(const std::vector<Source>& sources, const std::vector<int>& rows) {
    const int width = static_cast<int>(sources.size());
    return {static_cast<int>(rows.size()), width, Element::Pixel,
            each<std::uint8_t>(rows, width, [&](int row, std::uint8_t* out) {
              for (const Source& source : sources) *out++ = static_cast<std::uint8_t>(source.column->cells[row]);
            })};
  }

 private:
  const Progress& progress_;
  double rows_;
  int done_ = 0;
};

bool isOneHot(const Column& column, const Plan& plan) { return column.isText() && !plan.isTruthTable; }

std::vector<Source> inputSources(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan) {
  std::vector<Source> sources;
  for (const int index : plan.pixels ? plan.pixels->columns : plan.inputs) {
    const Column& column = table.columns[index];
    if (plan.pixels) {
      sources.push_back({&column, {.scale = plan.scale ? plan.pixels->divisor : 1}});
    } else if (isOneHot(column, plan)) {
      sources.push_back({&column, {column.name, column.texts}, static_cast<int>(column.texts.size())});
    } else {
      sources.push_back({&column, fitNumbers(column, plan.trainRows, plan.scale && !facts[index].isBinary())});
    }
  }
  return sources;
}

std::vector<Source> targetSources(const Table& table, const Plan& plan) {
  std::vector<Source> sources;
  for (const Target& target : plan.targets) {
    const Column& column = table.columns[target.column];
    if (plan.classifies()) {
      const ColumnCoding coding{column.name, target.names};
      sources.push_back({&column, coding, coding.outputCount(), &target});
    } else {
      sources.push_back({&column, fitNumbers(column, plan.trainRows, plan.scale)});
    }
  }
  return sources;
}

int widthOf(const std::vector<Source>& sources) {
  int width = 0;
  for (const Source& source : sources) width += source.width;
  return width;
}

}  // namespace

std::pair<int, int> codedWidths(const Table& table, const Plan& plan) {
  int inputs = 0;
  for (const int index : plan.inputs) {
    const Column& column = table.columns[index];
    inputs += isOneHot(column, plan) ? static_cast<int>(column.texts.size()) : 1;
  }
  int outputs = 0;
  for (const Target& target : plan.targets) outputs += ColumnCoding{.categories = target.names}.outputCount();
  return {inputs, outputs};
}

GivenRows codedRows(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan,
                    const Progress& progress) {
  const std::vector<Source> inputs = inputSources(table, facts, plan);
  const std::vector<Source> targets = targetSources(table, plan);
  const std::size_t rows = plan.trainRows.size() + plan.testRows.size();
  const std::int64_t cells = static_cast<std::int64_t>(rows) * (widthOf(inputs) + widthOf(targets));
  require(cells <= limits::kCells, "With an input for each category, the data have ", grouped(cells),
          " values, and the limit is ", grouped(limits::kCells), ". Leave out a column that has many categories.");
  const bool arePlainBytes = plan.pixels && std::ranges::all_of(inputs, [](const Source& source) {
                               return source.coding.scale == 255 && source.column->cells.holdsBytes();
                             });
  Coder coder(progress, rows);
  const auto code = [&](const std::vector<Source>& sources, const std::vector<int>& part) {
    return cells <= kMostDoubles ? coder.code<double>(sources, widthOf(sources), part)
                                 : coder.code<float>(sources, widthOf(sources), part);
  };
  const auto split = [&](const std::vector<int>& part) {
    return part.empty()
               ? Split{}
               : Split{arePlainBytes ? coder.copyBytes(inputs, part) : code(inputs, part), code(targets, part)};
  };
  GivenRows given{split(plan.trainRows), split(plan.testRows)};
  for (const Source& source : targets) given.targets.push_back(source.coding);
  if (plan.pixels) {
    given.image = plan.pixels->shape;
  } else {
    for (const Source& source : inputs) given.inputs.push_back(source.coding);
  }
  return given;
}

}  // namespace thetalab::importing
