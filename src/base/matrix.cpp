#include "base/matrix.h"

#include <algorithm>

#include "base/error.h"

namespace thetalab {

std::span<const Name> namesOf(Element) {
  static constexpr Name kNames[] = {{"pixel", "Pixel"}, {"float", "Single"}, {"double", "Double"}};
  return kNames;
}

std::size_t sizeOf(Element element) {
  if (element == Element::Pixel) return 1;
  return element == Element::Float ? sizeof(float) : sizeof(double);
}

Matrix::Matrix(int rows, int columns, Element element, Bytes bytes)
    : rows_(rows), columns_(columns), element_(element), bytes_(std::move(bytes)) {
  const auto elements = static_cast<std::uint64_t>(rows) * static_cast<std::uint64_t>(columns);
  require(rows >= 0 && columns >= 0 && elements <= bytes_.size() && elements * sizeOf(element) == bytes_.size(),
          "A matrix of ", rows, " × ", columns, " came with the wrong amount of numbers.");
}

Matrix::Matrix(int rows, int columns, std::vector<double> values)
    : Matrix(rows, columns, Element::Double, SharedArray(std::move(values)).as<std::uint8_t>()) {}

Matrix::Matrix(int rows, int columns, std::vector<float> values)
    : Matrix(rows, columns, Element::Float, SharedArray(std::move(values)).as<std::uint8_t>()) {}

double Matrix::at(int row, int column) const {
  if (element_ == Element::Pixel) return stored<std::uint8_t>(row)[column] / 255.0;
  return element_ == Element::Float ? stored<float>(row)[column] : stored<double>(row)[column];
}

template <class T>
void Matrix::readRow(int row, T* out) const {
  if (element_ == Element::Pixel) {
    const auto* pixels = stored<std::uint8_t>(row);
    std::transform(pixels, pixels + columns_, out, [](std::uint8_t pixel) { return static_cast<T>(pixel) / T{255}; });
  } else if (element_ == Element::Float) {
    std::copy_n(stored<float>(row), columns_, out);
  } else {
    std::copy_n(stored<double>(row), columns_, out);
  }
}

template void Matrix::readRow(int, float*) const;
template void Matrix::readRow(int, double*) const;

std::vector<double> Matrix::row(int row) const {
  std::vector<double> out(columns_);
  readRow(row, out.data());
  return out;
}

SharedArray<double> Matrix::doubles() const {
  if (element_ == Element::Double) return bytes_.as<double>();
  std::vector<double> out(size());
  for (int row = 0; row < rows_; ++row) readRow(row, out.data() + static_cast<std::size_t>(row) * columns_);
  return out;
}

Matrix Matrix::slice(int first, int count) const {
  const std::size_t rowBytes = columns_ * sizeOf(element_);
  return {count, columns_, element_, bytes_.slice(first * rowBytes, count * rowBytes)};
}

Matrix Matrix::select(std::span<const int> rows) const {
  const std::size_t rowBytes = columns_ * sizeOf(element_);
  std::vector<std::uint8_t> out(rows.size() * rowBytes);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::copy_n(bytes_.data() + rows[i] * rowBytes, rowBytes, out.data() + i * rowBytes);
  }
  return {static_cast<int>(rows.size()), columns_, element_, std::move(out)};
}

}  // namespace thetalab
