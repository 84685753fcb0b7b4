#include "math/product.h"

#include "math/last_columns.h"
#include "math/nonzeros.h"

namespace thetalab {

using namespace simd;

namespace {

/// A tile's sums, one row of B and one entry of A must fit the sixteen vector registers of x86-64.
constexpr int kTileRows = 4;
constexpr int kWidestPanel = 8;

/// Stands in for Nonzeros where every depth is wanted.
struct EveryDepth {};

/// The sums of `Height` rows by `Width` vectors of C, held in registers.
template <class T, int Height, int Width>
struct Tile {
  Vec<T> sums[Height][Width];

  [[gnu::always_inline]] Tile(Rows<const T> start, int row, int column) : sums{} {
    if (start.data == nullptr) return;
    for (int i = 0; i < Height; ++i) {
      for (int j = 0; j < Width; ++j) sums[i][j] = load(start[row + i] + column + j * kLanes<T>);
    }
  }

  /// Adds the outer product of a column of A and a row of B.
  [[gnu::always_inline]] void add(const T* a, int aRowStep, const T* b) {
    for (int i = 0; i < Height; ++i) {
      const Vec<T> factor = splat(a[i * aRowStep]);
      for (int j = 0; j < Width; ++j) sums[i][j] += factor * load(b + j * kLanes<T>);
    }
  }

  [[gnu::always_inline]] void write(Rows<T> c, int row, int column) const {
    for (int i = 0; i < Height; ++i) {
      for (int j = 0; j < Width; ++j) store(c[row + i] + column + j * kLanes<T>, sums[i][j]);
    }
  }
};

/// Rows [first, end) of the `Width` vectors of C that start at `column`.
template <class T, int Height, int Width>
[[gnu::always_inline]] inline void densePanel(const Product<T>& product, int first, int end, int column) {
  const Product<T> p = product;
  for (int row = first; row < end; row += Height) {
    Tile<T, Height, Width> tile(p.start, row, column);
    const T* a = p.a + row * p.aRowStep;
    const T* b = p.b.data + column;
    int left = p.depth;
#pragma nounroll
    do {
      tile.add(a, p.aRowStep, b);
      a += p.aDepthStep;
      b += p.b.stride;
    } while (--left != 0);
    tile.write(p.c, row, column);
  }
}

template <class T, int Width>
[[gnu::noinline]] void tilePanel(const Product<T>& product, int first, int end, int column) {
  densePanel<T, kTileRows, Width>(product, first, end, column);
}

template <class T, int Width>
[[gnu::noinline]] void rowPanel(const Product<T>& product, int first, int column, const EveryDepth&) {
  densePanel<T, 1, Width>(product, first, product.rows, column);
}

template <class T, int Width>
[[gnu::noinline]] void rowPanel(const Product<T>& product, int first, int column, const Nonzeros& nonzeros) {
  const Product<T> p = product;
  Rows<const T> b = p.b.from(0, column);
  // Rows that lie far apart are each on a page of their own, and are quicker to revisit once packed together.
  constexpr int kFarApart = 1024 / sizeof(T);
  alignas(64) T packed[Nonzeros::kDepth * Width * kLanes<T>];
  if (b.stride >= kFarApart && p.rows >= Nonzeros::kRows / 2) {
    for (int k = 0; k < p.depth; ++k) copyVectors(b[k], Width * kLanes<T>, packed + k * Width * kLanes<T>);
    b = {packed, Width * kLanes<T>};
  }
  for (int row = first; row < p.rows; ++row) {
    Tile<T, 1, Width> tile(p.start, row, column);
    const T* a = p.a + row * p.aRowStep;
    const std::uint8_t* end = nonzeros.depths[row] + nonzeros.counts[row];
#pragma nounroll
    for (const std::uint8_t* k = nonzeros.depths[row]; k != end; ++k) {
      tile.add(a + *k * p.aDepthStep, 0, b[*k]);
    }
    tile.write(p.c, row, column);
  }
}

template <class T, int Width = 1, class Depths>
inline void rowPanelOfWidth(int width, const Product<T>& product, int first, int column, const Depths& depths) {
  if constexpr (Width < kWidestPanel) {
    if (width != Width) return rowPanelOfWidth<T, Width + 1>(width, product, first, column, depths);
  }
  rowPanel<T, Width>(product, first, column, depths);
}

/// The rows from `first` on, one at a time.
template <class T, class Depths>
void rowByRow(const Product<T>& product, int first, const Depths& depths) {
  for (int column = 0; column < product.columns;) {
    const int left = (product.columns - column) / kLanes<T>;
    // The last two panels share what is left evenly, since a narrow one waits on its own additions.
    const int width = left <= kWidestPanel ? left : std::min(kWidestPanel, (left + 1) / 2);
    rowPanelOfWidth(width, product, first, column, depths);
    column += width * kLanes<T>;
  }
}

/// Rows [0, end), which are whole tiles.
template <class T>
inline void tileByTile(const Product<T>& product, int end) {
  constexpr int kWorthTurning = 16;
  // The last of an even number of vectors shares its loads with the one before, which saves about as much.
  const int vectors = product.columns / kLanes<T>;
  const bool turns = product.padding != 0 && vectors % 2 == 1 && product.depth >= kWorthTurning;
  int column = 0;
  for (; column + 2 * kLanes<T> <= product.columns; column += 2 * kLanes<T>) tilePanel<T, 2>(product, 0, end, column);
  if (column < product.columns) tilePanel<T, 1>(product, turns ? multiplyLastColumns(product) : 0, end, column);
}

template <class T>
inline void denseBlock(const Product<T>& product) {
  constexpr int kShallow = 6;
  const bool byRows = product.depth <= kShallow && product.columns >= kWidestPanel * kLanes<T>;
  const int tiled = byRows ? 0 : product.rows & -kTileRows;
  if (tiled > 0) tileByTile(product, tiled);
  if (tiled < product.rows) rowByRow(product, tiled, EveryDepth{});
}

/// Cuts a product into blocks whose part of A and panel of B stay in the nearest cache.
template <class T, class Visit>
inline void forEachBlock(const Product<T>& whole, Visit visit) {
  const int slab = roundUp(divideUp(whole.depth, divideUp(whole.depth, Nonzeros::kDepth)), 8);
  for (int k = 0; k < whole.depth; k += slab) {
    const Rows<const T> start = k == 0 ? whole.start : whole.c.view();
    for (int row = 0; row < whole.rows; row += Nonzeros::kRows) {
      visit(Product<T>{std::min(Nonzeros::kRows, whole.rows - row), whole.columns, std::min(slab, whole.depth - k),
                       whole.a + row * whole.aRowStep + k * whole.aDepthStep, whole.aRowStep, whole.aDepthStep,
                       whole.b.from(k), start.data == nullptr ? start : start.from(row), whole.c.from(row),
                       whole.padding});
    }
  }
}

/// Compares the two kernels' costs for one entry of A, in multiply-adds of a vector.
template <class T>
bool skippingPays(const Product<T>& product) {
  constexpr float kScan = 1.2F;
  constexpr float kMispredictedExit = 30;
  const int vectors = product.columns / kLanes<T>;
  const auto panels = static_cast<float>(divideUp(vectors, kWidestPanel));
  const auto dense = static_cast<float>(vectors);
  const float fixed = kScan + panels * kMispredictedExit / std::min(product.depth, Nonzeros::kDepth);
  return fixed < dense && fixed + sampleDensity(product) * (dense + 2 * panels) < dense;
}

}  // namespace

template <class T>
void multiplyDense(const Product<T>& product) {
  forEachBlock(product, denseBlock<T>);
}

template <class T>
void multiplySparse(const Product<T>& product) {
  Nonzeros nonzeros;
  forEachBlock(product, [&](const Product<T>& block) {
    findNonzeros(block, nonzeros);
    rowByRow(block, 0, nonzeros);
  });
}

template <class T>
void multiply(const Product<T>& product) {
  constexpr std::int64_t kWorthSampling = 4000 * kLanes<T>;
  if (std::int64_t{product.rows} * product.depth * product.columns < kWorthSampling) return denseBlock(product);
  if (skippingPays(product)) return multiplySparse(product);
  multiplyDense(product);
}

template <class T>
void multiplyByTransposed(Rows<const T> a, Rows<const T> b, int rows, int columns, int depth, Rows<T> c) {
  for (int column = 0; column < columns; column += kLanes<T>) {
    for (int row = 0; row < rows; ++row) {
      Vec<T> sums[kLanes<T>] = {};
#pragma nounroll
      for (int k = 0; k < depth; k += kLanes<T>) {
        const Vec<T> factor = load(a[row] + k);
        for (int j = 0; j < kLanes<T>; ++j) sums[j] += factor * load(b[column + j] + k);
      }
      store(c[row] + column, sumEach(sums));
    }
  }
}

template <class T>
void transpose(Rows<const T> from, int rows, int columns, Rows<T> to) {
  constexpr int kBand = 64 / sizeof(T);  // so that each cache line of the result is filled in one go
  for (int band = 0; band < rows; band += kBand) {
    const int end = std::min(rows, band + kBand);
    for (int column = 0; column < columns; column += kLanes<T>) {
      for (int row = band; row < end; row += kLanes<T>) {
        Vec<T> square[kLanes<T>];
        for (int i = 0; i < kLanes<T>; ++i) square[i] = load(from[row + i] + column);
        simd::transpose(square);
        for (int i = 0; i < kLanes<T>; ++i) store(to[column + i] + row, square[i]);
      }
    }
  }
}

template <class T>
void sumRows(Rows<const T> from, int rows, int columns, bool accumulate, T* sums) {
  for (int column = 0; column < columns; column += kLanes<T>) {
    Vec<T> even = accumulate ? load(sums + column) : Vec<T>{};
    Vec<T> odd{};
    int row = 0;
#pragma nounroll
    for (; row + 2 <= rows; row += 2) {
      even += load(from[row] + column);
      odd += load(from[row + 1] + column);
    }
    if (row < rows) even += load(from[row] + column);
    store(sums + column, even + odd);
  }
}

template void multiply(const Product<float>&);
template void multiply(const Product<double>&);
template void multiplyDense(const Product<float>&);
template void multiplyDense(const Product<double>&);
template void multiplySparse(const Product<float>&);
template void multiplySparse(const Product<double>&);
template void multiplyByTransposed(Rows<const float>, Rows<const float>, int, int, int, Rows<float>);
template void multiplyByTransposed(Rows<const double>, Rows<const double>, int, int, int, Rows<double>);
template void transpose(Rows<const float>, int, int, Rows<float>);
template void transpose(Rows<const double>, int, int, Rows<double>);
template void sumRows(Rows<const float>, int, int, bool, float*);
template void sumRows(Rows<const double>, int, int, bool, double*);

}  // namespace thetalab
