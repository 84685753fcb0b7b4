// The kernels against Eigen, below, at and above each size at which they change their ways.
#include "math/product.h"

#include <Eigen/Core>

#include "base/rng.h"
#include "support/checks.h"

using namespace thetalab;

namespace {

template <class T>
struct Operand {
  using Plain = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

  /// The gap after each row is filled too, so that reading it would show.
  Operand(Rng& rng, int rows, int columns, double zeros = 0)
      : rows(rows), columns(columns), stride(columns + 3), values(rows * stride) {
    for (int i = 0; i < rows * stride; ++i) values[i] = rng.uniform() < zeros ? 0 : static_cast<T>(rng.uniform(-1, 1));
  }

  Operand padded(int count) && {
    for (int row = 0; row < rows; ++row) std::fill_n(all()[row] + columns - count, count, T{});
    return std::move(*this);
  }

  Rows<T> all() { return {values.data(), stride}; }
  Rows<const T> view() const { return {values.data(), stride}; }
  Plain plain(int width) const { return Plain::Map(values.data(), rows, stride).leftCols(width); }
  Plain plain() const { return plain(columns); }

  int rows;
  int columns;
  int stride;
  Buffer<T> values;
};

template <class T>
void checkProduct(Rng& rng, int rows, int vectors, int depth, int padding = 0) {
  const int columns = vectors * simd::kLanes<T>;
  const bool isTransposed = rng.below(2) == 1;
  const int startKind = rng.below(3);  // none, a bias, or C itself
  INFO(rows, " × ", depth, " × ", columns, isTransposed ? " transposed" : "", ", start ", startKind);
  const double zeros = rng.below(4) / 3.0;
  const Operand<T> a(rng, isTransposed ? depth : rows, isTransposed ? rows : depth, zeros);
  const Operand<T> b = Operand<T>(rng, depth, columns).padded(padding);
  const Operand<T> bias = Operand<T>(rng, 1, columns).padded(padding);

  const Rng forResults = rng;
  const auto resultOf = [&](void (*kernel)(const Product<T>&)) {
    Rng same = forResults;
    Operand<T> c = Operand<T>(same, rows, columns).padded(startKind == 2 ? padding : 0);
    const Rows<const T> starts[] = {{}, {bias.values.data(), 0}, c.view()};
    if (kernel != nullptr) {
      kernel({rows, columns, depth, a.values.data(), isTransposed ? 1 : a.stride, isTransposed ? a.stride : 1, b.view(),
              starts[startKind], c.all(), padding});
    }
    return c.plain(c.stride);
  };
  auto expected = resultOf(nullptr);
  auto inside = expected.leftCols(columns);
  if (startKind == 0) inside.setZero();
  if (startKind == 1) inside = bias.plain().replicate(rows, 1);
  auto left = a.plain();
  if (isTransposed) left.transposeInPlace();
  inside += left * b.plain();

  const auto dense = resultOf(multiplyDense<T>);
  CHECK((dense - expected).cwiseAbs().maxCoeff() <= 4 * depth * std::numeric_limits<T>::epsilon());
  CHECK((resultOf(multiplySparse<T>) == dense));
  CHECK((resultOf(multiply<T>) == dense));
}

}  // namespace

TEST_CASE_TEMPLATE("products match Eigen's, and skipping zeros changes no bit", T, float, double) {
  Rng rng(1);
  for (const int rows : {1, 2, 3, 4, 5, 7, 8, 9, 63, 64, 65}) checkProduct<T>(rng, rows, 1 + rng.below(9), 17);
  for (int vectors = 1; vectors <= 26; ++vectors) {
    for (const int rows : {1, 4, 7, 13}) checkProduct<T>(rng, rows, vectors, 1 + rng.below(12));
  }
  for (const int depth : {1, 2, 6, 7, 8, 9, 31, 32, 33, 255, 256, 257, 513}) {
    for (const int vectors : {1, 3, 9}) checkProduct<T>(rng, 1 + rng.below(9), vectors, depth);
  }
}

TEST_CASE_TEMPLATE("leaving out the padding of the last vector changes no bit", T, float, double) {
  Rng rng(3);
  for (int padding = 1; padding < simd::kLanes<T>; ++padding) {
    for (const int rows : {4, 7, 8, 15, 16, 17, 28, 81}) {
      for (const int depth : {15, 16, 17, 19, 259}) checkProduct<T>(rng, rows, 1 + rng.below(3), depth, padding);
    }
  }
}

TEST_CASE_TEMPLATE("transposing, summing rows and multiplying by a transpose match Eigen's", T, float, double) {
  Rng rng(2);
  constexpr int kLanes = simd::kLanes<T>;
  for (const int size : {1, 2, 3, 4, 5, 9}) {
    const Operand<T> a(rng, size, 3 * kLanes);
    const Operand<T> b(rng, size * kLanes, 3 * kLanes);
    Operand<T> product(rng, size, size * kLanes);
    multiplyByTransposed(a.view(), b.view(), size, product.columns, a.columns, product.all());
    CHECK(product.plain().isApprox(a.plain() * b.plain().transpose()));

    Operand<T> turned(rng, b.columns, b.rows);
    transpose(b.view(), b.rows, b.columns, turned.all());
    CHECK((turned.plain() == b.plain().transpose()));

    Operand<T> sums(rng, 1, a.columns);
    sumRows(a.view(), size, a.columns, false, sums.values.data());
    sumRows(a.view(), size, a.columns, true, sums.values.data());
    CHECK(sums.plain().isApprox(2 * a.plain().colwise().sum()));
  }
}
