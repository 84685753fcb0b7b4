#include "formats/import/plan/pixels.h"

#include <algorithm>
#include <cmath>

#include "data/digit_set.h"
#include "data/stroke_raster.h"

namespace thetalab::importing {
namespace {

constexpr int kSampleRows = 500;

int sideOf(int values) { return static_cast<int>(std::lround(std::sqrt(values))); }

/// Digits are taller than they are wide, so if the ink spreads much further along the rows, they are on their side.
bool liesOnItsSide(const Table& table, const Pixels& pixels, double blank) {
  const int side = pixels.shape.width;
  const double middle = (side - 1) / 2.0;
  double across = 0;
  double down = 0;
  for (int i = 0; i < side * side; ++i) {
    const Cells& cells = table.columns[pixels.columns[i]].cells;
    double ink = 0;
    for (int row = 0; row < table.rows; row += 1 + table.rows / kSampleRows) ink += cells[row] - blank;
    const int y = i / side;
    across += ink * std::pow(i % side - middle, 2);
    down += ink * std::pow(y - middle, 2);
  }
  return down > 0 && across > 1.25 * down;
}

}  // namespace

bool isSquareImage(int values) { return squareImageOf(Shape::flat(values)).has_value(); }

std::optional<Pixels> pixelsOf(const Table& table, const std::vector<ColumnFacts>& facts, std::vector<int> columns) {
  const int count = static_cast<int>(columns.size());
  const bool isDeclared = table.image && table.image->size() == count;
  if (!isDeclared && !isSquareImage(count)) return std::nullopt;
  double low = 0;
  double high = 0;
  bool whole = true;
  for (const int index : columns) {
    if (table.columns[index].isText() || facts[index].present == 0) return std::nullopt;
    low = std::min(low, facts[index].low);
    high = std::max(high, facts[index].high);
    whole = whole && facts[index].whole;
  }
  // Measurements that happen to number 64 or 100 are on many scales. Shades share one, so many reach its top.
  const auto bright = std::ranges::count_if(columns, [&](int index) { return facts[index].high > high / 2; });
  const bool areShades = whole ? low >= 0 && high <= 255 : low >= -1 && high <= 1.5;
  if (!isDeclared && (!areShades || 5 * bright < count)) return std::nullopt;

  const int side = sideOf(count);
  Pixels pixels{isDeclared ? *table.image : Shape{side, side, 1}, std::move(columns)};
  if (high > 1.5) pixels.divisor = high > 64 && high <= 255 ? 255 : std::max(high, -low);
  if (!isDeclared && (side == kCourseSide || table.fromMatlab) && liesOnItsSide(table, pixels, low == -1 ? -1 : 0)) {
    pixels.transposed = true;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < y; ++x) std::swap(pixels.columns[y * side + x], pixels.columns[x * side + y]);
    }
  }
  return pixels;
}

}  // namespace thetalab::importing
