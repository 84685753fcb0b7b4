#include "app/digit_evidence.h"

#include "nn/trace.h"

namespace thetalab::app {

Matrix evidenceFor(const Document& document, const Matrix& inputs, int output) {
  // A linear output under squared error has δ = z − y. With y = −kFar · ∂s/∂z, z is lost in the rounding, and one
  // backward pass gives kFar · ∂s/∂x, however saturated the real output is.
  constexpr double kFar = 0x1p70;
  Architecture network = document.network;
  network.layers.back().activation = Activation::Linear;
  network.loss = Loss::Squared;
  const int units = network.output().units;
  std::vector<double> targets(units, kFar / std::max(units - 1, 1));
  targets[output] = -kFar;
  const Trace trace = traceOf(network, document.weights, {inputs, {1, units, std::move(targets)}}, {}, 1);
  std::vector<double> evidence = inputs.row(0);
  for (int i = 0; i < inputs.columns(); ++i) evidence[i] *= trace.inputGradient.at(0, i) / kFar;
  return {1, inputs.columns(), std::move(evidence)};
}

}  // namespace thetalab::app
