// Small files for the importer's tests.
#pragma once

#include <string>
#include <vector>

#include "base/rng.h"
#include "formats/import/importer.h"
#include "support/checks.h"

namespace thetalab::importing::samples {

using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

inline Bytes bytesOf(std::string_view text) { return std::vector<std::uint8_t>(text.begin(), text.end()); }

inline File fixture(const std::string& name) {
  return {name, testing::readFile("tests/formats/import/fixtures/" + name)};
}

/// A .npy file of doubles. `shape` is such as "3, 2".
inline File npy(const std::string& name, const std::string& shape, const Numbers& values) {
  const std::string header = concat("{'descr': '<f8', 'fortran_order': False, 'shape': (", shape, "), }\n");
  const std::string_view data(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(double));
  return {name + ".npy", bytesOf(concat("\x93NUMPY\x01", '\0', static_cast<char>(header.size()), '\0', header, data))};
}

inline Importer opened(const std::vector<File>& files, const Choices& choices = {}) {
  Importer importer;
  importer.open(files, choices);
  return importer;
}

inline Importer opened(std::string_view text, const Choices& choices = {}) {
  return opened({File{"table.csv", bytesOf(text)}}, choices);
}

inline OfferedData dataOf(const Importer& importer) { return std::get<OfferedData>(importer.offer().content); }

/// A header, then `line(row)` for each row.
template <class Line>
std::string lines(std::string header, int rows, const Line& line) {
  if (!header.empty()) header += '\n';
  for (int row = 0; row < rows; ++row) header += line(row) + '\n';
  return header;
}

/// Every cell, as "a|b / 1|2 / 3|4".
inline std::string spelled(const Table& table) {
  Texts rows;
  for (int row = -1; row < table.rows; ++row) {
    Texts cells;
    for (const Column& column : table.columns) cells.push_back(row < 0 ? column.name : column.show(column.cells[row]));
    rows.push_back(joined(cells, "|"));
  }
  return joined(rows, " / ");
}

/// Images of 20 × 20 with an upright stroke, at column 5 + digit. Row i shows the digit i % 10.
inline Numbers strokes(int rows, bool byColumn) {
  Numbers pixels(rows * 400);
  for (int row = 0; row < rows; ++row) {
    const int x = 5 + row % 10;
    for (int y = 1; y < 19; ++y) pixels[row * 400 + (byColumn ? 20 * x + y : 20 * y + x)] = 1;
  }
  for (int pixel = 0; pixel < 400; pixel += 5)
    pixels[pixel] = 0.75;  // so that, as in real sets, most of the frame is used
  return pixels;
}

}  // namespace thetalab::importing::samples

#define CHECK_NOTED(notes, words) CHECK_EQ(thetalab::joined(notes, " ").c_str(), doctest::Contains(words))
