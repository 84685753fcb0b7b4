// Gradient descent, momentum, RMSProp and Adam, with PyTorch's definitions and defaults.
#pragma once

#include "math/buffer.h"
#include "model/training_settings.h"

namespace thetalab {

template <class T>
class Descent {
 public:
  /// `size` is whole vectors.
  Descent(Optimizer optimizer, int size);

  Optimizer optimizer() const { return optimizer_; }

  /// Sets the rate of the coming step. It may be called again for the same step.
  void prepare(double rate);
  /// What the gradient, or its running mean, is multiplied by in that step.
  T stepSize() const { return stepSize_; }
  /// Takes the step for parameters [first, first + count), from `weights` into `next`. The three arrays start at
  /// parameter `first`. Several threads may update separate ranges. False if a result is not finite or is too large.
  bool update(int first, int count, const T* weights, const T* gradient, T* next);
  void finishStep();
  /// Drops a parameter's momentum, so that a zero gradient leaves it exactly where it is.
  void halt(int index);

 private:
  Optimizer optimizer_;
  Buffer<T> mean_;    ///< of gradients
  Buffer<T> square_;  ///< of squared gradients
  double meanBias_;   ///< β₁ᵗ for the coming step t
  double squareBias_;
  T stepSize_ = 0;
  T rootScale_ = 1;
};

}  // namespace thetalab
