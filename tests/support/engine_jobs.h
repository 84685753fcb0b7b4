// Small jobs for the engine, and short ways to have them done.
#pragma once

#include "base/rng.h"
#include "engine/worker.h"
#include "nn/starting_weights.h"
#include "support/checks.h"

namespace thetalab::testing {

inline Matrix randomMatrix(Rng& rng, int rows, int columns, double zeros = 0) {
  std::vector<double> values(static_cast<std::size_t>(rows) * columns);
  for (double& value : values) value = rng.uniform() < zeros ? 0 : rng.uniform(-1, 1);
  return {rows, columns, std::move(values)};
}

inline Matrix randomClasses(Rng& rng, int rows, int classes) {
  std::vector<double> values(static_cast<std::size_t>(rows) * classes);
  for (int row = 0; row < rows; ++row) values[row * classes + rng.below(classes)] = 1;
  return {rows, classes, std::move(values)};
}

inline Dataset datasetOf(const Matrix& x, const Matrix& y) {
  const Split train{x, y};
  return {train, {}, Shape::flat(x.columns()), taskOf(train, {})};
}

/// Rows 00, 01, 10, 11.
inline Dataset gateData(std::vector<double> targets) {
  return datasetOf(Matrix(4, 2, std::vector<double>{0, 0, 0, 1, 1, 0, 1, 1}), Matrix(4, 1, std::move(targets)));
}

inline Architecture denseNetwork(const std::vector<int>& sizes, Activation hidden = Activation::Sigmoid,
                                 Activation output = Activation::Sigmoid, Loss loss = Loss::CrossEntropy) {
  Architecture network{Shape::flat(sizes[0]), {}, loss};
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    network.layers.push_back(Layer::dense(sizes[i], i + 1 == sizes.size() ? output : hidden));
  }
  return network;
}

inline engine::Job jobOf(const Architecture& network, const TrainingSettings& training = {}, std::uint32_t seed = 1) {
  return {network, drawWeights(network, training.start, seed), {}, training, seed};
}

/// The last reply to one request of a fresh worker.
template <class Wanted, class Body>
Wanted ask(const Dataset& data, const Body& body, Crew* crew = nullptr) {
  engine::Worker worker(steadySeconds, crew);
  worker.take({0, engine::UseData{data}});
  worker.take({1, body});
  const engine::Reply last = worker.runUntilIdle().back();
  if (const auto* failure = std::get_if<engine::Failure>(&last.body)) throw Error(failure->message);
  return std::get<Wanted>(last.body);
}

inline engine::TrialResult trained(const Dataset& data, const engine::Job& job, const engine::Until& until,
                                   Crew* crew = nullptr) {
  return ask<engine::TrialResult>(data, engine::Trial{job, until}, crew);
}

}  // namespace thetalab::testing
