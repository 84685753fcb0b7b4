// Trains a 2-8-1 network on XOR with the engine alone, and fails unless it gets every row right.
#include <cstdio>

#include "data/truth_table.h"
#include "engine/worker.h"
#include "nn/predictor.h"
#include "nn/starting_weights.h"

int main() try {
  using namespace thetalab;
  const Dataset data = buildDataset(truthTableOf("x1 xor x2", 2));

  engine::Job job;
  job.network = {Shape::flat(2), {Layer::dense(8, Activation::Tanh), Layer::dense(1, Activation::Sigmoid)}};
  job.training = {.optimizer = Optimizer::Adam, .rate = 0.05};
  job.weights = drawWeights(job.network, job.training.start, job.seed);

  engine::Worker worker;
  worker.take({1, engine::UseData{data}});
  worker.take({2, engine::Trial{job, {.epochs = 500}}});
  const auto result = std::get<engine::TrialResult>(worker.runUntilIdle().back().body);

  const Matrix outputs = Predictor(job.network, result.last.weights, Precision::Single).predict(data.train.x);
  for (int row = 0; row < outputs.rows(); ++row) {
    std::printf("%g xor %g = %.3f\n", data.train.x.at(row, 0), data.train.x.at(row, 1), outputs.at(row, 0));
  }
  return result.evaluation.train.accuracy == 1 ? 0 : 1;
} catch (const std::exception& failure) {
  std::puts(failure.what());
  return 1;
}
