#include "formats/import/coding.h"

#include <algorithm>

#include "base/error.h"
#include "formats/import/table.h"
#include "formats/import/text/cell.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

double readCell(const ColumnCoding& coding, std::string_view text) {
  if (text.empty()) return kMissing;
  if (coding.categories.empty()) {
    const NumberCell number = readNumber(text);
    const bool isAmbiguous = number.withPoint && number.withComma && text.contains(',');
    require(!isAmbiguous, quote(text),
            " is unclear with that comma. Use a point for decimals, and no separator for thousands.");
    require(number.isNumber() && number.unit.empty(), quote(coding.name), " needs a number such as ",
            significant(coding.fill, 6), ", not ", quote(text), ".");
    return number.value(DecimalMark::Point);
  }
  auto found = std::ranges::find(coding.categories, text);
  if (found == coding.categories.end()) found = std::ranges::find(coding.categories, lowercase(text), lowercase);
  require(found != coding.categories.end(), quote(coding.name), " has no category ", quote(text), ". It has ",
          listed(coding.categories), ".");
  return static_cast<double>(found - coding.categories.begin());
}

int largest(std::span<const double> values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

}  // namespace

std::vector<double> withCell(std::span<const ColumnCoding> inputs, std::vector<double> values, int column,
                             std::string_view text) {
  double* own = values.data();
  for (const ColumnCoding& earlier : inputs.first(column)) own += earlier.inputCount();
  const ColumnCoding& coding = inputs[column];
  std::fill_n(own, coding.inputCount(), 0);
  writeCoded(coding, coding.inputCount(), readCell(coding, trimmed(text)), own);
  require(std::abs(*own) <= limits::kWeight, quote(text), " is too large for ", quote(coding.name), ".");
  return values;
}

std::vector<std::string> decodeRow(std::span<const ColumnCoding> inputs, std::span<const double> values) {
  std::vector<std::string> cells;
  for (const ColumnCoding& coding : inputs) {
    const std::span<const double> own = values.first(coding.inputCount());
    values = values.subspan(own.size());
    if (coding.categories.empty()) {
      const double value = own[0] * coding.scale + coding.mean;
      const bool isRoundingNoise = std::abs(value) < 1e-6 * std::abs(coding.mean);
      cells.push_back(std::abs(value) >= 1e5 && std::abs(value) < 1e15 ? fixed(value, 0)
                                                                       : significant(isRoundingNoise ? 0 : value, 6));
    } else {
      cells.push_back(own[largest(own)] > 0 ? coding.categories[largest(own)] : "");
    }
  }
  return cells;
}

std::vector<Prediction> decodeOutputs(std::span<const ColumnCoding> targets, std::span<const double> outputs) {
  std::vector<Prediction> predictions;
  for (const ColumnCoding& coding : targets) {
    const std::span<const double> own = outputs.first(coding.outputCount());
    outputs = outputs.subspan(own.size());
    Prediction& prediction = predictions.emplace_back();
    if (coding.categories.empty()) {
      prediction.value = own[0] * coding.scale + coding.mean;
      continue;
    }
    prediction.outputs.assign(own.begin(), own.end());
    if (coding.categories.size() == 2) prediction.outputs.insert(prediction.outputs.begin(), 1 - own[0]);
    prediction.category = largest(prediction.outputs);
  }
  return predictions;
}

}  // namespace thetalab::importing
