#include "engine/rig.h"
#include "model/limits.h"
#include "nn/trace.h"

using namespace thetalab;
using namespace thetalab::engine;
using namespace thetalab::testing;

namespace {

constexpr Optimizer kOptimizers[] = {Optimizer::Sgd,  Optimizer::Momentum,          Optimizer::RmsProp,
                                     Optimizer::Adam, Optimizer::ConjugateGradient, Optimizer::Lbfgs};

Dataset xorData() { return gateData({0, 1, 1, 0}); }

/// With more digits than single precision holds.
Job typedJob(const TrainingSettings& settings) {
  Rng rng(1);
  return {denseNetwork({2, 3, 1}, Activation::Tanh), randomMatrix(rng, 1, 13).doubles(), {}, settings};
}

}  // namespace

TEST_CASE("mini-batches take their mean gradient plus the penalties, at a rate that decays each epoch") {
  const Dataset data = xorData();
  const Job job = typedJob({Optimizer::Sgd, 0.5, 2, 3, 0.7, 0.3, false, Precision::Double});
  std::vector<double> expected = job.weights.copy();
  for (int step = 0; step < 4; ++step) {
    const auto [first, count] = step % 2 == 0 ? std::pair(0, 3) : std::pair(3, 1);
    const Split batch{data.train.x.slice(first, count), data.train.y.slice(first, count)};
    const Trace trace = traceOf(job.network, expected, batch, job.training, 4);
    const double rate = step < 2 ? 0.5 : 0.5 / 3;
    for (int i = 0; i < 13; ++i) expected[i] -= rate * (trace.lossGradient[i] + trace.penaltyGradient[i]);
  }
  const Snapshot last = Rig(data).train(job, {.epochs = 2});
  CHECK(last.progress.steps == 4);
  CHECK(last.progress.examples == 8);
  for (int i = 0; i < 13; ++i) CHECK_NEAR(last.weights[i], expected[i], 1e-15);
}

TEST_CASE("a shuffled epoch uses every row once, in an order that depends on the seed") {
  const Dataset data = datasetOf(Matrix(4, 4, std::vector<double>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}),
                                 Matrix(4, 1, std::vector(4, 8.0)));
  Job job = jobOf(denseNetwork({4, 1}, {}, Activation::Linear, Loss::Squared), {.rate = 0.5, .batch = 1});
  job.weights = std::vector(5, 0.0);
  job.frozen = std::vector<std::uint8_t>{0, 0, 0, 0, 1};
  std::vector<std::vector<double>> halfway;
  for (job.seed = 1; job.seed <= 4; ++job.seed) {
    CHECK(Rig(data).train(job, {.epochs = 3}).weights.copy() == std::vector<double>{7, 7, 7, 7, 0});
    halfway.push_back(Rig(data).train(job, {.steps = 2}).weights.copy());
  }
  CHECK(std::ranges::count(halfway, halfway[0]) < 4);
}

TEST_CASE("equal starting weights keep hidden units identical") {
  const Job job = jobOf(denseNetwork({2, 3, 1}), {.rate = 1, .start = {StartScheme::Range, 0.5, 0.5}});
  const Weights weights = Rig(xorData()).train(job, {.epochs = 200}).weights;
  CHECK(weights[0] != 0.5);
  for (int i = 0; i < 12; ++i) CHECK(weights[i] == weights[i / 3 * 3]);
}

TEST_CASE("frozen weights, and all weights before a step, come back exactly as given") {
  for (const Optimizer optimizer : kOptimizers) {
    for (const int frozenCount : {2, 9, 13}) {  // some weights, the first layer, everything
      Job job = typedJob({.optimizer = optimizer, .lambda = 0.1});
      std::vector<std::uint8_t> frozen(13);
      std::fill_n(frozen.begin(), frozenCount, 1);
      job.frozen = frozen;
      Rig rig(xorData());
      CHECK(rig.train(job, {.steps = 0}).weights.copy() == job.weights.copy());
      const Weights weights = rig.train(job, {.steps = 5}).weights;
      for (int i = 0; i < 13; ++i) CHECK((weights[i] == job.weights[i]) == (i < frozenCount));
    }
  }
}

TEST_CASE("a weight that is frozen midway keeps no momentum") {
  Job job = typedJob({.optimizer = Optimizer::Adam});
  Rig rig(xorData());
  job.weights = rig.train(job, {.steps = 5}).weights;
  job.frozen = std::vector<std::uint8_t>{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  CHECK(rig.train(job, {.steps = 5}).weights[0] == job.weights[0]);
}

TEST_CASE("settings change during a run without losing the weights") {
  const Job job = typedJob({.rate = 1});
  Rig rig(xorData());
  rig.send(1, Train{1, job, {.steps = 3000}});
  rig.work(1);
  rig.send(1, Retune{{.optimizer = Optimizer::Adam, .rate = 0, .precision = Precision::Double}});
  const Snapshot last = rig.finish();
  CHECK(last.progress.steps == 3000);
  const auto costOf = [&](const Weights& weights) { return evaluate(job.network, weights, xorData(), {}).cost; };
  CHECK(costOf(last.weights) < costOf(job.weights));
  CHECK(costOf(last.weights) > costOf(Rig(xorData()).train(job, {.steps = 3000}).weights));
}

TEST_CASE("a run stops at a target accuracy, on convergence, or when its time is up") {
  const Job job = typedJob({.rate = 1});
  const Snapshot accurate = Rig(xorData()).train(job, {.accuracy = 1});
  CHECK(accurate.stopped == Stop::Done);
  CHECK(accurate.curve.back().accuracy == 1);
  CHECK(trained(xorData(), job, {.steps = accurate.progress.steps - 1}).evaluation.train.accuracy < 1);

  for (const Optimizer optimizer : kOptimizers) {
    // The best that one unit can do for XOR is to answer ½.
    const Job unit = jobOf(denseNetwork({2, 1}), {.optimizer = optimizer, .rate = 0.02});
    const Snapshot last = Rig(xorData()).train(unit, {.converged = true});
    CHECK(last.stopped == Stop::Converged);
    CHECK_NEAR(last.curve.back().cost, std::log(2), 1e-3);
  }

  const Snapshot timed = Rig(xorData()).train(job, {.seconds = 0.3});
  CHECK(timed.stopped == Stop::Done);
  CHECK_NEAR(timed.progress.seconds, 0.31, 0.01);
}

TEST_CASE("a diverging run stops, keeps its last finite weights, and says what to try") {
  const Dataset data = datasetOf(Matrix(2, 1, std::vector{100.0, 300.0}), Matrix(2, 1, std::vector{2.0, 5.0}));
  for (const Precision precision : {Precision::Single, Precision::Double}) {
    Job job = jobOf(denseNetwork({1, 4, 4, 1}, Activation::Linear, Activation::Linear, Loss::Squared),
                    {.rate = 0.01, .precision = precision});
    Rig rig(data);
    const Snapshot last = rig.train(job, {});
    CHECK(last.stopped == Stop::Diverged);
    CHECK(last.advice.contains("try 0.001"));
    CHECK(last.advice.contains("inputs reach 300"));
    CHECK(std::ranges::all_of(last.weights, [](double weight) { return std::abs(weight) <= limits::kWeight; }));
    CHECK(std::ranges::all_of(last.curve, [](const CurvePoint& point) { return std::isfinite(point.cost); }));
    CHECK(last.weights.copy() == Rig(data).train(job, {.steps = last.progress.steps}).weights.copy());
    job.training.rate = 1e-7;
    CHECK(rig.train(job, {.steps = 10}).stopped == Stop::Done);
  }
}

TEST_CASE("a line search on separable data ends by itself, with finite weights") {
  for (const Optimizer optimizer : {Optimizer::ConjugateGradient, Optimizer::Lbfgs}) {
    const Snapshot last = Rig(gateData({0, 0, 0, 1})).train(jobOf(denseNetwork({2, 1}), {optimizer}), {});
    CHECK(last.stopped == Stop::Converged);
    CHECK(last.curve.back().cost < 1e-6);
  }
}

TEST_CASE("a line search with an L1 penalty reaches the optimum, where weak weights are exactly zero") {
  Rng rng(4);
  const Dataset data = datasetOf(randomMatrix(rng, 60, 20), randomClasses(rng, 60, 3));
  for (const Optimizer optimizer : {Optimizer::ConjugateGradient, Optimizer::Lbfgs}) {
    for (const Activation output : {Activation::Sigmoid, Activation::Softmax}) {
      const TrainingSettings settings{.optimizer = optimizer, .l1 = 1.5, .precision = Precision::Double};
      const Job job = jobOf(denseNetwork({20, 3}, output, output), settings);
      const Weights weights = Rig(data).train(job, {}).weights;
      const Trace trace = traceOf(job.network, weights, data.train, settings, 60);
      CHECK(std::ranges::count(weights, 0) > 10);
      for (int i = 0; i < 63; ++i) {
        CHECK(std::abs(trace.lossGradient[i] + trace.penaltyGradient[i]) < (weights[i] == 0 ? 1.5 / 60 : 0) + 1e-7);
      }
    }
  }
}

TEST_CASE("one-vs-all trains each classifier just as it would be trained alone") {
  Rng rng(3);
  const Dataset data = datasetOf(randomMatrix(rng, 40, 5), randomClasses(rng, 40, 3));
  const TrainingSettings settings{.optimizer = Optimizer::ConjugateGradient,
                                  .lambda = 0.5,
                                  .precision = Precision::Double,
                                  .start = {StartScheme::Zeros}};
  const Weights together = Rig(data).train(jobOf(denseNetwork({5, 3}), settings), {.steps = 3}).weights;
  for (int unit = 0; unit < 3; ++unit) {
    std::vector<double> targets(40);
    for (int row = 0; row < 40; ++row) targets[row] = data.train.y.at(row, unit);
    Rig rig(datasetOf(data.train.x, Matrix(40, 1, targets)));
    const Weights alone = rig.train(jobOf(denseNetwork({5, 1}), settings), {.steps = 3}).weights;
    for (int i = 0; i < 6; ++i) CHECK_NEAR(together[3 * i + unit], alone[i], 1e-12);
  }
}

TEST_CASE("a curve starts and ends with the run, is dense early, and stays short") {
  Dataset data = xorData();
  data.test = gateData({1, 1, 1, 0}).train;
  const Job job = typedJob({.rate = 1});
  Rig rig(data, ticking<0>);
  const std::vector<CurvePoint> curve = rig.train(job, {.epochs = 30'000}).curve;
  for (int epoch = 0; epoch < 50; ++epoch) CHECK(curve[epoch].epochs == epoch);
  CHECK(curve.back().epochs == 30'000);
  CHECK(curve.size() < 120);
  for (std::size_t i = 1; i < curve.size(); ++i) CHECK(curve[i].epochs <= 1.1 * curve[i - 1].epochs + 1);
  const Evaluation start = evaluate(job.network, job.weights, data, job.training);
  CHECK(curve[0].cost == start.cost);
  CHECK(curve[0].testLoss == start.test->loss);
  CHECK(curve.back().testAccuracy == 0.75);
}
