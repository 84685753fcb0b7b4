#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/names.h"
#include "base/shared_array.h"

namespace thetalab {

/// How a matrix stores its numbers. A `Pixel` is a byte that stands for byte / 255.
enum class Element : std::uint8_t { Pixel, Float, Double };

std::span<const Name> namesOf(Element);
std::size_t sizeOf(Element element);

/// An immutable row-major matrix that copies in constant time. Equality is identity, as for SharedArray.
class Matrix {
 public:
  Matrix() = default;
  /// Throws unless `bytes` holds exactly rows × columns elements.
  Matrix(int rows, int columns, Element element, Bytes bytes);
  Matrix(int rows, int columns, std::vector<double> values);
  Matrix(int rows, int columns, std::vector<float> values);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  std::size_t size() const { return static_cast<std::size_t>(rows_) * columns_; }
  Element element() const { return element_; }
  const Bytes& bytes() const { return bytes_; }

  /// The stored elements of a row. T must be the type that `element()` names.
  template <class T>
  const T* stored(int row = 0) const {
    return reinterpret_cast<const T*>(bytes_.data()) + static_cast<std::size_t>(row) * columns_;
  }

  double at(int row, int column) const;
  /// Writes `columns()` numbers. T is float or double.
  template <class T>
  void readRow(int row, T* out) const;
  std::vector<double> row(int row) const;
  /// Every number, row after row. Shares memory when the matrix already holds doubles.
  SharedArray<double> doubles() const;

  /// Rows [first, first + count), sharing memory.
  Matrix slice(int first, int count) const;
  /// The listed rows, in that order.
  Matrix select(std::span<const int> rows) const;

  bool operator==(const Matrix&) const = default;

 private:
  int rows_ = 0;
  int columns_ = 0;
  Element element_ = Element::Double;
  Bytes bytes_;
};

}  // namespace thetalab
