// The matrix products. Each entry of a result is summed in the order of its terms, whatever the tiling, and a term
// that is skipped is exactly zero. So the choice between the dense and the sparse kernel changes no bit.
#pragma once

#include "math/buffer.h"

namespace thetalab {

/// C (rows, columns) = start + A (rows, depth) · B (depth, columns)
template <class T>
struct Product {
  int rows;
  int columns;  ///< whole vectors
  int depth;    ///< at least 1
  /// A(i, k) is a[i · aRowStep + k · aDepthStep], and one of the steps is 1. It must lie in a Buffer.
  const T* a;
  int aRowStep;
  int aDepthStep;
  Rows<const T> b;
  /// Null for zeros. A bias has stride 0. To accumulate, pass C itself.
  Rows<const T> start;
  Rows<T> c;
  /// How many of the last columns are zero in B and in `start`, and so need not be computed. Less than a vector.
  int padding = 0;
};

/// Skips the zeros of A when a sample of it shows that this pays.
template <class T>
void multiply(const Product<T>& product);

template <class T>
void multiplyDense(const Product<T>& product);
template <class T>
void multiplySparse(const Product<T>& product);

/// C (rows, columns) = A (rows, depth) · Bᵀ with B (columns, depth). Columns and depth are whole vectors.
/// For so few rows that transposing B would cost more than the product.
template <class T>
void multiplyByTransposed(Rows<const T> a, Rows<const T> b, int rows, int columns, int depth, Rows<T> c);

/// to (columns, rows) = from (rows, columns)ᵀ. Both sizes are whole vectors.
template <class T>
void transpose(Rows<const T> from, int rows, int columns, Rows<T> to);

/// Sets `sums` to the sum of the rows, or adds that to it. Columns are whole vectors.
template <class T>
void sumRows(Rows<const T> from, int rows, int columns, bool accumulate, T* sums);

}  // namespace thetalab
