// The gradient of a few rows through a few narrow dense layers. There `BatchGradient` would spend most of its time in
// loading rows, choosing kernels and calling them. This forms the same sums in the same order, so the bits are the
// same.
#pragma once

#include <array>
#include <vector>

#include "data/dataset.h"
#include "nn/output_delta.h"
#include "nn/workspace.h"

namespace thetalab {

template <class T>
class TinyBatch {
 public:
  static constexpr int kMostRows = 4;
  /// Numbers in one example's planes, all told.
  static constexpr int kMostActivations = 96;

  /// What the passes need to know of a stage. `in` and `out` are where its planes start in an example's activations.
  struct Span {
    int in;
    int out;
    int depth;
    int columns;
    int weights;
    int biases;
    Activation activation;
  };

  static bool suits(const Plan& plan, int batch);

  /// Keeps a padded copy of the data.
  TinyBatch(const Plan& plan, const Split& data);

  /// The gradient of the rows' mean loss, in the plan's layout. It lasts until the next call.
  T* gradientAt(const T* weights, const RowRange& rows) {
    (this->*kPasses[rows.count - 1])(weights, rows, nullptr, 0);
    return gradient_.data();
  }

  /// A step of plain descent, with no stop at the gradient. False if a weight is then not finite or is too large.
  bool descend(const T* weights, const RowRange& rows, T rate, T* next) {
    return (this->*kPasses[rows.count - 1])(weights, rows, next, rate);
  }

 private:
  template <int Height>
  bool pass(const T* weights, const RowRange& rows, T* next, T rate);

  static constexpr std::array kPasses{&TinyBatch::pass<1>, &TinyBatch::pass<2>, &TinyBatch::pass<3>,
                                      &TinyBatch::pass<kMostRows>};

  std::vector<Span> spans_;
  std::vector<OutputDelta<T>> outputDeltas_;  ///< one for each number of rows
  int outputUnits_;
  int exampleSize_;
  Buffer<T> examples_;  ///< each one's inputs, then its targets
  Buffer<T> planes_;    ///< each row's activations, then each row's δ
  Buffer<T> gradient_;
};

}  // namespace thetalab
