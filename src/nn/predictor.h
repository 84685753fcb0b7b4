#pragma once

#include <memory>
#include <span>

#include "base/matrix.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

/// Fast forward passes with fixed weights and no dropout. Making one converts the weights; using it allocates nothing
/// once its buffers have grown.
class Predictor {
 public:
  Predictor(const Architecture& network, const Weights& weights, Precision precision);
  Predictor(const Predictor&) = delete;
  Predictor& operator=(const Predictor&) = delete;
  ~Predictor();

  /// inputs (rows, input size) -> outputs (rows, output units).
  void predict(std::span<const float> inputs, std::span<double> outputs);
  void predict(std::span<const double> inputs, std::span<double> outputs);
  Matrix predict(const Matrix& inputs);
  /// The activations of every layer: one (rows, layer's output size) matrix for each, the outputs last.
  std::vector<Matrix> activations(const Matrix& inputs);

 private:
  struct Implementation;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace thetalab
