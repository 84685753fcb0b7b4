// A network as the kernels see it. Units and filters are padded to whole vectors, with weights that are zero and stay
// zero, so that no kernel has a ragged edge.
#pragma once

#include <vector>

#include "math/windows.h"
#include "model/parameter_layout.h"
#include "nn/budget.h"

namespace thetalab {

/// How one example's activations are stored between two layers.
struct Plane {
  Shape shape;
  int pitch = 0;   ///< numbers stored for each pixel
  int width = 0;   ///< numbers stored in all, in whole vectors
  int stride = 0;  ///< from one example to the next

  int pixels() const { return shape.height * shape.width; }
  bool isPacked() const { return pitch == shape.channels || pixels() == 1; }
  /// Where the network's `index`th activation is stored.
  int placeOf(int index) const { return index / shape.channels * pitch + index % shape.channels; }
};

/// One layer. Its parameters are a matrix of `paddedDepth` rows of weights, then a row of biases.
struct Stage {
  Layer layer;
  LayerLayout layout;
  Plane in;
  Plane out;
  Window window;  ///< conv and pool
  int depth = 0;  ///< rows of weights, up to the last that is not padding
  int paddedDepth = 0;
  int columns = 0;
  int stride = 0;
  int offset = 0;
  int transposedStride = 0;  ///< of Wᵀ, which is (columns, paddedDepth)
  int transposedOffset = 0;
  int patchStride = 0;  ///< conv
  int strip = 0;        ///< conv: positions whose patches are gathered at a time
  bool clearsPadding = false;

  int padding() const { return columns - layer.units; }
  int biasOffset() const { return offset + paddedDepth * stride; }
  int size() const { return (paddedDepth + 1) * stride; }
};

struct Plan {
  /// `lanes` numbers make a vector.
  Plan(const Architecture& network, int lanes);

  const Stage& output() const { return stages.back(); }
  int stageCount() const { return static_cast<int>(stages.size()); }
  /// Plane 0 is the input, and plane l + 1 is what stage l gives.
  const Plane& plane(int index) const { return index == 0 ? stages[0].in : stages[index - 1].out; }
  /// The most rows that should pass through at once, for the cache's sake and so that a pause is prompt.
  int blockLimit() const;

  /// Calls visit(index in the flat weights, index in the padded ones, count) for each row of each layer.
  template <class Visit>
  void forEachRow(Visit visit) const {
    for (const Stage& stage : stages) {
      const LayerLayout& layout = stage.layout;
      if (layout.count() == 0) continue;
      for (int from = 0; from < layout.fanIn; ++from) {
        const int row = stage.in.pitch == stage.in.shape.channels ? from : stage.in.placeOf(from);
        visit(layout.weightIndex(from, 0), stage.offset + row * stage.stride, layout.units);
      }
      visit(layout.biasIndex(0), stage.biasOffset(), layout.units);
    }
  }

  std::vector<Stage> stages;
  Loss loss;
  int lanes;
  int parameterCount = 0;  ///< without padding
  int size = 0;            ///< with it
  int transposedSize = 0;
  Work rowWork = 0;  ///< of one example's forward pass
};

}  // namespace thetalab
