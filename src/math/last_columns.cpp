#include "math/last_columns.h"

namespace thetalab {

using namespace simd;

namespace {

/// Enough independent sums that none waits on its own additions.
constexpr int kSums = 4;

/// A square of a matrix, with a vector for each of its columns.
template <class T>
struct Square {
  Vec<T> columns[kLanes<T>] = {};

  [[gnu::always_inline]] void read(Rows<const T> from) {
    for (int i = 0; i < kLanes<T>; ++i) columns[i] = load(from[i]);
    simd::transpose(columns);
  }

  [[gnu::always_inline]] void write(Rows<T> to) {
    simd::transpose(columns);
    for (int i = 0; i < kLanes<T>; ++i) store(to[i], columns[i]);
  }
};

template <class T, int Count>
struct Strip {
  static constexpr int kSquares = kSums / Count;
  static constexpr int kRows = kSquares * kLanes<T>;

  Vec<T> sums[kSquares][Count];

  [[gnu::always_inline]] void add(int square, Vec<T> a, const T* b) {
    for (int j = 0; j < Count; ++j) sums[square][j] += a * splat(b[j]);
  }

  /// A's columns are contiguous.
  [[gnu::always_inline]] void addColumns(Rows<const T> a, Rows<const T> b, int depth) {
#pragma nounroll
    do {
      for (int i = 0; i < kSquares; ++i) add(i, load(a.data + i * kLanes<T>), b.data);
      a = a.from(1);
      b = b.from(1);
    } while (--depth != 0);
  }

  /// A's rows are contiguous, and are transposed in registers.
  [[gnu::always_inline]] void addRows(Rows<const T> a, Rows<const T> b, int depth) {
#pragma nounroll
    for (; depth >= kLanes<T>; depth -= kLanes<T>, a = a.from(0, kLanes<T>), b = b.from(kLanes<T>)) {
      for (int i = 0; i < kSquares; ++i) {
        Square<T> square;
        square.read(a.from(i * kLanes<T>));
        for (int k = 0; k < kLanes<T>; ++k) add(i, square.columns[k], b[k]);
      }
    }
#pragma nounroll
    for (int k = 0; k < depth; ++k) {
      for (int i = 0; i < kSquares; ++i) {
        Vec<T> column;
        for (int lane = 0; lane < kLanes<T>; ++lane) column[lane] = a[i * kLanes<T> + lane][k];
        add(i, column, b[k]);
      }
    }
  }
};

template <class T, int Count>
int multiplyStrips(const Product<T>& product) {
  using Sums = Strip<T, Count>;
  const Product<T> p = product;
  const int column = p.columns - kLanes<T>;
  const int end = p.rows & -Sums::kRows;
  for (int row = 0; row < end; row += Sums::kRows) {
    Sums strip;
    for (int i = 0; i < Sums::kSquares; ++i) {
      Square<T> start;
      if (p.start.data != nullptr) start.read(p.start.from(row + i * kLanes<T>, column));
      std::copy_n(start.columns, Count, strip.sums[i]);
    }
    const T* a = p.a + row * p.aRowStep;
    if (p.aRowStep == 1) {
      strip.addColumns({a, p.aDepthStep}, p.b.from(0, column), p.depth);
    } else {
      strip.addRows({a, p.aRowStep}, p.b.from(0, column), p.depth);
    }
    for (int i = 0; i < Sums::kSquares; ++i) {
      Square<T> result;
      std::copy_n(strip.sums[i], Count, result.columns);
      result.write(p.c.from(row + i * kLanes<T>, column));
    }
  }
  return end;
}

}  // namespace

template <class T>
int multiplyLastColumns(const Product<T>& product) {
  const int count = kLanes<T> - product.padding;
  if (count == 1) return multiplyStrips<T, 1>(product);
  if constexpr (kLanes<T> == 4) {
    if (count == 2) return multiplyStrips<T, 2>(product);
  }
  return 0;
}

template int multiplyLastColumns(const Product<float>&);
template int multiplyLastColumns(const Product<double>&);

}  // namespace thetalab
