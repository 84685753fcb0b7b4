#include "formats/import/preview.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "formats/import/importer.h"

namespace thetalab::importing {
namespace {

constexpr int kRowsShown = 5;
constexpr int kImagesShown = 10;
constexpr int kColumnsShown = 200;
constexpr int kPixelColumnsShown = 4;

std::string contentsOf(const Column& column, const ColumnFacts& facts) {
  if (facts.flaw != Flaw::None) return std::string(describe(facts.flaw));
  return column.isText() ? counted(std::ssize(column.texts), "category", "categories") : "numbers";
}

void addImages(Preview& preview, const Table& table, const Plan& plan) {
  const auto& [shape, columns, divisor, transposed] = *plan.pixels;
  const Target& target = plan.targets[0];
  const Column& labels = table.columns[target.column];
  const auto count = std::min<std::size_t>(kImagesShown, plan.trainRows.size());
  std::vector<float> shades;
  for (std::size_t i = 0; i < count; ++i) {
    const int row = plan.trainRows[i * (plan.trainRows.size() / count)];
    for (int pixel = 0; pixel < shape.size(); pixel += shape.channels) {
      const double shade = table.columns[columns[pixel]].cells[row] / divisor;
      shades.push_back(shade > 0 ? static_cast<float>(std::min(shade, 1.0)) : 0);
    }
    const double label = labels.cells[row];
    preview.labels.push_back(plan.classifies() ? target.names[target.classOf(label)] : significant(label, 4));
  }
  preview.image = Shape{shape.height, shape.width, 1};
  preview.images = Matrix(static_cast<int>(count), preview.image->size(), std::move(shades));
}

void addPlan(Preview& preview, const Table& table, const Plan& plan) {
  preview.testRows = static_cast<int>(plan.testRows.size());
  preview.rows = static_cast<int>(plan.trainRows.size()) + preview.testRows;
  preview.classes = plan.classes;
  for (const Target& target : plan.targets) preview.targets.push_back(target.column);
  preview.inputs = plan.inputs;
  preview.classifies = plan.classifies();
  preview.scale = plan.scale;
  if (plan.pixels) addImages(preview, table, plan);
}

}  // namespace

Preview previewOf(const Importer& importer) {
  Preview preview{importer.name(), importer.weights() != nullptr ? FileKind::Weights : FileKind::Experiment,
                  importer.notes()};
  if (importer.table() == nullptr) return preview;
  const Table& table = *importer.table();
  preview.kind = FileKind::Data;
  preview.rows = table.rows;
  preview.width = table.width();
  if (importer.plan()) addPlan(preview, table, *importer.plan());
  const int eachEnd = (preview.image ? kPixelColumnsShown : kColumnsShown) / 2;
  for (int i = 0; i < table.width(); ++i) {
    if (i >= eachEnd && i < table.width() - eachEnd && !std::ranges::binary_search(preview.targets, i)) continue;
    const Column& column = table.columns[i];
    PreviewColumn& shown =
        preview.columns.emplace_back(PreviewColumn{i, column.name, contentsOf(column, importer.facts()[i])});
    for (int row = 0; row < std::min(kRowsShown, table.rows); ++row)
      shown.cells.push_back(column.show(column.cells[row]));
  }
  return preview;
}

}  // namespace thetalab::importing
