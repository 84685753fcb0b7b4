#include "data/data_spec.h"

#include <cmath>

#include "base/error.h"
#include "data/digit_set.h"
#include "data/point_set.h"
#include "model/limits.h"

namespace thetalab {
namespace {

enum class Role : std::uint8_t { Input, Target };

int widthOf(const ColumnCoding& coding, Role role) {
  return role == Role::Input ? coding.inputCount() : coding.outputCount();
}

std::string codedName(const std::vector<ColumnCoding>& codings, Role role, int index) {
  for (const ColumnCoding& coding : codings) {
    const int width = widthOf(coding, role);
    if (index >= width) {
      index -= width;
    } else if (coding.categories.empty()) {
      return coding.name;
    } else {
      const std::string& category = coding.categories[coding.categories.size() - width + index];
      // A name is shortened from its end, so what tells a column's inputs apart comes first.
      if (role == Role::Input) return concat(category, " (", coding.name, ")");
      return codings.size() == 1 ? category : concat(coding.name, " = ", category);
    }
  }
  return {};
}

void validateCodings(const std::vector<ColumnCoding>& codings, Role role, int columns) {
  std::int64_t width = 0;
  for (const ColumnCoding& coding : codings) {
    require(
        std::isfinite(coding.mean) && std::isfinite(coding.fill) && std::isfinite(coding.scale) && coding.scale != 0,
        "The column \"", coding.name, "\" needs a finite mean and fill, and a scale other than 0.");
    width += widthOf(coding, role);
  }
  const std::string_view what = role == Role::Input ? "input" : "target";
  require(codings.empty() || width == columns, "The named columns make ", counted(width, what), ", but the rows have ",
          columns, ".");
}

void validate(const GivenRows& rows) {
  const auto& [x, y] = rows.train;
  require(x.rows() > 0, "The data have no training rows.");
  require(x.columns() > 0 && y.columns() > 0, "Each row needs at least one input and one target.");
  for (const Split* split : {&rows.train, &rows.test}) {
    require(split->x.rows() == split->y.rows(), "The data have ", counted(split->x.rows(), "row"),
            " of inputs (x) but ", grouped(split->y.rows()), " of targets (y).");
  }
  require(rows.test.rows() == 0 || (rows.test.x.columns() == x.columns() && rows.test.y.columns() == y.columns()),
          "The test rows have ", counted(rows.test.x.columns(), "input"), " and ",
          counted(rows.test.y.columns(), "target"), ", but the training rows have ", x.columns(), " and ", y.columns(),
          ".");
  require(x.columns() <= limits::kInputs && y.columns() <= limits::kUnits, "A row can have up to ",
          grouped(limits::kInputs), " inputs and ", grouped(limits::kUnits), " targets.");
  const std::int64_t count = std::int64_t{x.rows()} + rows.test.rows();
  require(count <= limits::kRows && count * (x.columns() + y.columns()) <= limits::kCells, "Data can have up to ",
          grouped(limits::kRows), " rows and ", grouped(limits::kCells), " numbers.");
  if (rows.image) {
    require(rows.image->size() == x.columns(), "An image of ", describe(*rows.image), " has ",
            grouped(rows.image->size()), " numbers, but the rows have ", grouped(x.columns()), ".");
  }
  validateCodings(rows.inputs, Role::Input, x.columns());
  validateCodings(rows.targets, Role::Target, y.columns());
}

DataOutline outlineOf(const GivenRows& rows) {
  return {rows.image.value_or(Shape::flat(rows.train.x.columns())), rows.train.y.columns(),
          taskOf(rows.train, rows.test)};
}

}  // namespace

void validate(const DataSpec& spec) {
  std::visit([](const auto& data) { validate(data); }, spec);
}

DataOutline outlineOf(const DataSpec& spec) {
  return std::visit([](const auto& data) { return outlineOf(data); }, spec);
}

std::string inputName(const DataSpec& spec, int index) {
  if (const auto* points = std::get_if<PointSet>(&spec)) {
    for (int feature = 0, left = index; feature < kFeatureCount; ++feature) {
      if (points->features[feature] && left-- == 0) return std::string(titleOf(static_cast<Feature>(feature)));
    }
  }
  const auto* rows = std::get_if<GivenRows>(&spec);
  if (rows != nullptr && !rows->inputs.empty()) return codedName(rows->inputs, Role::Input, index);
  return "x" + subscript(index + 1);
}

std::string outputName(const DataSpec& spec, int index) {
  if (std::holds_alternative<DigitSet>(spec)) return concat(index);
  if (const auto* points = std::get_if<PointSet>(&spec)) {
    if (classCount(*points) > 2) return concat("class ", index + 1);
    return classCount(*points) == 0 ? "value" : "class";
  }
  const auto& rows = std::get<GivenRows>(spec);
  if (!rows.targets.empty()) return codedName(rows.targets, Role::Target, index);
  return rows.train.y.columns() == 1 ? "y" : "y" + subscript(index + 1);
}

std::optional<Asset> assetOf(const DataSpec& spec) {
  const auto* digits = std::get_if<DigitSet>(&spec);
  return digits != nullptr ? std::optional(assetOf(digits->source)) : std::nullopt;
}

Dataset buildDataset(const DataSpec& spec, const Bytes& asset) {
  validate(spec);
  if (const auto* digits = std::get_if<DigitSet>(&spec)) return buildDigits(*digits, asset);
  if (const auto* points = std::get_if<PointSet>(&spec)) return buildPoints(*points);
  const auto& rows = std::get<GivenRows>(spec);
  const DataOutline outline = outlineOf(rows);
  return {rows.train, rows.test, outline.input, outline.task};
}

}  // namespace thetalab
