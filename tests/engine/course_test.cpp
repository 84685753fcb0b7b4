// Values of the course, computed independently with NumPy.
#include "support/engine_jobs.h"

using namespace thetalab;
using namespace thetalab::engine;
using namespace thetalab::testing;

TEST_CASE("online descent learns AND to eight decimals") {
  const Job job{denseNetwork({2, 1}, Activation::Sigmoid, Activation::Sigmoid, Loss::Squared),
                std::vector{1.764052345967664, 0.4001572083672233, 0.9787379841057392},
                {},
                {.rate = 0.1, .batch = 1, .shuffle = false, .precision = Precision::Double}};
  const TrialResult result = trained(gateData({0, 0, 0, 1}), job, {.epochs = 10'000});
  CHECK(result.last.progress.steps == 40'000);
  CHECK_NEAR(result.last.weights[0], 5.483388560616701, 1e-10);
  CHECK_NEAR(result.last.weights[1], 5.483025215642711, 1e-10);
  CHECK_NEAR(result.last.weights[2], -8.316815762379743, 1e-10);
  CHECK(result.evaluation.train.accuracy == 1);
}

TEST_CASE("regularised logistic regression has the course's cost and gradient") {
  std::vector<double> x(15);
  for (int i = 0; i < 15; ++i) x[i % 5 * 3 + i / 5] = (i + 1) / 10.0;
  const Dataset data = datasetOf(Matrix(5, 3, x), Matrix(5, 1, std::vector<double>{1, 0, 1, 0, 1}));
  const Job job{
      denseNetwork({3, 1}), std::vector<double>{-1, 1, 2, -2}, {}, {.lambda = 3, .precision = Precision::Double}};
  CHECK_NEAR(ask<Evaluation>(data, Evaluate{job}).cost, 2.534819396109744, 1e-14);
  const Weights gradient = ask<Gradient>(data, ComputeGradient{job}).values;
  const double expected[] = {-0.5485584118531603, 0.7247222721092885, 1.3980029560717377, 0.146561367924898};
  for (int i = 0; i < 4; ++i) CHECK_NEAR(gradient[i], expected[i], 1e-14);
}

TEST_CASE("the course's 3-5-3 case has its cost, and passes the gradient check") {
  // The course fills each matrix, column by column, with sin(1), sin(2), … over 10.
  const auto filled = [](int rows, int row, int column) { return std::sin(column * rows + row + 1) / 10; };
  std::vector<double> weights;
  for (const auto& [inputs, units] : {std::pair{3, 5}, std::pair{5, 3}}) {
    for (int from = 1; from <= inputs + 1; ++from) {
      for (int unit = 0; unit < units; ++unit) weights.push_back(filled(units, unit, from % (inputs + 1)));
    }
  }
  std::vector<double> x;
  std::vector<double> y(15);
  for (int row = 0; row < 5; ++row) {
    for (int column = 0; column < 3; ++column) x.push_back(filled(5, row, column));
    y[row * 3 + (row + 1) % 3] = 1;
  }
  const Dataset data = datasetOf(Matrix(5, 3, x), Matrix(5, 3, y));
  for (const auto& [lambda, cost] : {std::pair{0.0, 2.100950569902465}, std::pair{3.0, 2.146359815024358}}) {
    const Job job{denseNetwork({3, 5, 3}), weights, {}, {.lambda = lambda, .precision = Precision::Double}};
    CHECK_NEAR(ask<Evaluation>(data, Evaluate{job}).cost, cost, 1e-14);
    const auto check = ask<GradientCheck>(data, CheckGradient{job});
    CHECK(check.checked.size() == 38);
    CHECK(check.relativeDifference > 1e-11);
    CHECK(check.relativeDifference < 4e-11);
  }
}

TEST_CASE("every optimiser learns XOR, in either precision") {
  for (const Precision precision : {Precision::Single, Precision::Double}) {
    for (int i = 0; i < std::ssize(namesOf(Optimizer{})); ++i) {
      const auto optimizer = static_cast<Optimizer>(i);
      CAPTURE(i);
      const TrainingSettings settings{.optimizer = optimizer, .rate = i < 2 ? 0.5 : 0.03, .precision = precision};
      const Job job = jobOf(denseNetwork({2, 6, 1}, Activation::Tanh), settings);
      const TrialResult result = trained(gateData({0, 1, 1, 0}), job, {.epochs = 600});
      CHECK(result.evaluation.train.accuracy == 1);
      CHECK(result.evaluation.cost < 0.05);
    }
  }
}
