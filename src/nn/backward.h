// Back-propagation: δ⁽ˡ⁾ = (δ⁽ˡ⁺¹⁾Wᵀ) ⊙ g′(z⁽ˡ⁾), and each layer's gradient Aᵀδ.
#pragma once

#include "nn/parameters.h"
#include "nn/workspace.h"

namespace thetalab {

struct BackwardOptions {
  int lowestPlane = 1;  ///< the last to be given a δ
  bool dropped = false;
  bool skipsSlopes = false;  ///< the planted mistake of leaving out g′
};

/// After `forward`, with the targets loaded. Every δ is that of `scale` times the rows' summed loss.
template <class T>
void backward(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows, T scale,
              const BackwardOptions& options);

/// Rows [first, end) of a dense stage's gradient, where row `paddedDepth` is the biases'. `gradient` starts at row
/// `first`, and is set or added to.
template <class T>
void sumDenseGradient(const Stage& stage, Rows<const T> a, Rows<const T> delta, int rows, int first, int end,
                      bool accumulate, T* gradient);

/// The numbers that `sumConvolutionGradient` writes: the weights' gradient transposed, then the biases'.
inline int convolutionSumSize(const Stage& stage) { return stage.columns * (stage.transposedStride + 1); }

/// Transposed, because the product can then skip the zeros that ReLU and pooling leave in δ.
template <class T>
void sumConvolutionGradient(const Plan& plan, int index, Workspace<T>& space, int rows, bool accumulate, T* sums);

/// Turns such sums into the stage's gradient.
template <class T>
void finishConvolutionGradient(const Stage& stage, T* sums, T* gradient);

}  // namespace thetalab
