#include "formats/import/table.h"

#include <cmath>

#include "base/error.h"
#include "model/limits.h"

namespace thetalab::importing {

Cells::Cells(int expected) { std::get<0>(values_).reserve(expected); }

template <class T>
void Cells::widen() {
  std::vector<T> wider;
  std::visit(
      [&](const auto& values) {
        wider.reserve(values.capacity());
        wider.assign(values.begin(), values.end());
      },
      values_);
  values_ = std::move(wider);
}

void Cells::push(double value) {
  if (auto* bytes = std::get_if<0>(&values_)) {
    if (value >= 0 && value <= 255 && value == std::floor(value)) return bytes->push_back(static_cast<int>(value));
    widen<float>();
  }
  if (auto* singles = std::get_if<1>(&values_)) {
    if (std::isnan(value) || static_cast<float>(value) == value) return singles->push_back(static_cast<float>(value));
    widen<double>();
  }
  std::get<2>(values_).push_back(value);
}

int Cells::size() const {
  return std::visit([](const auto& values) { return static_cast<int>(values.size()); }, values_);
}

std::string Column::show(double value) const {
  if (std::isnan(value)) return "";
  if (isText()) return texts[static_cast<int>(value)];
  return value == std::floor(value) && std::abs(value) < 1e15 ? fixed(value, 0) : shortest(value);
}

void checkTableSize(std::int64_t rows, std::int64_t columns) {
  require(rows <= limits::kRows, "The file has more than ", grouped(limits::kRows), " rows, which is the limit.");
  require(columns <= limits::kColumns, "The file has more than ", grouped(limits::kColumns),
          " columns, which is the limit.");
  require(rows * columns <= limits::kCells, "The data have more than ", grouped(limits::kCells),
          " values, which is the limit. Use fewer rows or columns.");
}

std::string quote(std::string_view text) {
  std::size_t end = 40;
  if (text.size() <= end) return concat("“", text, "”");
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // not within a UTF-8 sequence
  return concat("“", text.substr(0, end), "…”");
}

std::string listed(const std::vector<std::string>& items) {
  constexpr int kShown = 6;
  constexpr int kShownWhole = 10;
  if (items.size() < 2) return joined(items, "");
  if (items.size() <= kShownWhole) return concat(joined({items.begin(), items.end() - 1}, ", "), " and ", items.back());
  return concat(joined({items.begin(), items.begin() + kShown}, ", "), " and ", grouped(std::ssize(items) - kShown),
                " more");
}

}  // namespace thetalab::importing
