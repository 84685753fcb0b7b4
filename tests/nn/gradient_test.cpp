// Random architectures against a plain implementation that shares no code with the engine.
#include <doctest/doctest.h>

#include "base/rng.h"
#include "nn/evaluation.h"
#include "nn/gradient_check.h"
#include "nn/objective.h"
#include "nn/plain_network.h"
#include "nn/predictor.h"
#include "nn/starting_weights.h"
#include "nn/tiny_batch.h"
#include "nn/trace.h"
#include "support/engine_jobs.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

Architecture randomNetwork(Rng& rng) {
  const bool isImage = rng.below(3) > 0;
  Architecture network{isImage ? Shape{3 + rng.below(7), 3 + rng.below(7), 1 + rng.below(5)}
                               : Shape::flat(1 + rng.below(40))};
  for (int tries = rng.below(5); tries > 0; --tries) {
    const auto activation = static_cast<Activation>(rng.below(5));
    const Layer choices[] = {
        Layer::dense(1 + rng.below(20), activation), Layer::dropout(0.3), Layer::pool(1 + rng.below(3)),
        Layer::conv(1 + rng.below(9), 1 + rng.below(3), activation),
        Layer::conv(1 + rng.below(9), 1 + rng.below(4), activation, 1 + rng.below(3), rng.below(3))};
    Architecture longer = network;
    longer.layers.insert(longer.layers.end() - 1, choices[rng.below(isImage ? 5 : 2)]);
    try {
      layoutOf(longer);
      network = longer;
    } catch (const Error&) {
      continue;  // the window did not fit
    }
  }
  const Activation outputs[] = {Activation::Softmax, Activation::Sigmoid, Activation::Sigmoid, Activation::Tanh,
                                Activation::Linear};
  const int kind = rng.below(5);
  network.layers.back() = Layer::dense((kind == 0 ? 2 : 1) + rng.below(9), outputs[kind]);
  network.loss = kind < 2 ? Loss::CrossEntropy : Loss::Squared;
  return network;
}

struct Case {
  explicit Case(int seed) : rng(seed), network(randomNetwork(rng)) {
    const int rows = 1 + rng.below(12);
    data = datasetOf(randomMatrix(rng, rows, network.input.size()), randomClasses(rng, rows, network.output().units));
    weights = drawWeights(network, {StartScheme::Range, -0.5, 0.5}, seed);
  }

  Rng rng;
  Architecture network;
  Dataset data;
  Weights weights;
};

std::vector<double> gradientOf(const Architecture& network, const Weights& weights, const Split& rows,
                               Precision precision) {
  const auto objective = Objective::make(network, rows, precision);
  Budget unlimited;
  objective->begin(weights.span());
  objective->advance(unlimited);
  return {objective->gradient().begin(), objective->gradient().end()};
}

double largestGap(std::span<const double> a, std::span<const double> b) {
  REQUIRE(a.size() == b.size());
  double gap = 0;
  for (std::size_t i = 0; i < a.size(); ++i) gap = std::abs(a[i] - b[i]) <= gap ? gap : std::abs(a[i] - b[i]);
  return gap;
}

}  // namespace

TEST_CASE("outputs, losses and gradients of random architectures match a plain implementation") {
  for (int seed = 0; seed < 120; ++seed) {
    Case c(seed);
    INFO("seed ", seed, ": ", describe(c.network));
    const Split& rows = c.data.train;
    const std::vector<double> weights = c.weights.copy();
    const std::vector<double> outputs = plainOutputs(c.network, weights, rows.x.row(0));
    CHECK(largestGap(Predictor(c.network, c.weights, Precision::Double).predict(rows.x).row(0), outputs) < 1e-13);
    CHECK(largestGap(Predictor(c.network, c.weights, Precision::Single).predict(rows.x).row(0), outputs) < 1e-5);
    CHECK_NEAR(evaluate(c.network, c.weights, c.data, {.precision = Precision::Double}).cost,
               plainLoss(c.network, weights, rows), 1e-12);

    const std::vector<double> gradient = gradientOf(c.network, c.weights, rows, Precision::Double);
    CHECK(largestGap(gradient, gradientOf(c.network, c.weights, rows, Precision::Single)) < 1e-4);
    CHECK(largestGap(gradient, traceOf(c.network, c.weights, rows, {}, rows.rows()).lossGradient.span()) < 1e-13);
    // One random direction tests every parameter at once.
    const std::vector<double> direction = randomMatrix(c.rng, 1, static_cast<int>(weights.size())).row(0);
    const auto lossAt = [&](double distance) {
      std::vector<double> moved = weights;
      for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += distance * direction[i];
      return plainLoss(c.network, moved, rows);
    };
    double slope = 0;
    for (std::size_t i = 0; i < gradient.size(); ++i) slope += gradient[i] * direction[i];
    CHECK_NEAR(slope, (lossAt(1e-7) - lossAt(-1e-7)) / 2e-7, 1e-6);
  }
}

TEST_CASE("a trace's input gradient is the slope of that row's loss") {
  for (int seed = 0; seed < 60; ++seed) {
    Case c(seed);
    CAPTURE(seed);
    const Split row{c.data.train.x.slice(0, 1), c.data.train.y.slice(0, 1)};
    const Trace trace = traceOf(c.network, c.weights, row, {}, 1);
    const int input = c.rng.below(row.x.columns());
    const auto lossAt = [&](double change) {
      std::vector<double> x = row.x.row(0);
      x[input] += change;
      return plainLoss(c.network, c.weights.copy(), {Matrix(1, row.x.columns(), x), row.y});
    };
    CHECK_NEAR(trace.losses[0], lossAt(0), 1e-12);
    CHECK_NEAR(trace.inputGradient.at(0, input), (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6, 1e-7);
  }
}

TEST_CASE("a gradient over many rows is the mean of its parts', however the batch is cut up") {
  Rng rng(5);
  const Architecture convolution{
      {6, 6, 1}, {Layer::conv(5, 3, Activation::Relu), Layer::pool(2), Layer::dense(3, Activation::Softmax)}};
  for (const Architecture& network : {denseNetwork({36, 9, 3}), denseNetwork({300, 128, 3}), convolution}) {
    const Split rows{randomMatrix(rng, 1100, network.input.size(), 0.8), randomClasses(rng, 1100, 3)};
    const Weights weights = drawWeights(network, {StartScheme::Course}, 1);
    std::vector<double> mean(weights.size());
    for (int first = 0; first < 1100; first += 100) {
      const auto part =
          gradientOf(network, weights, {rows.x.slice(first, 100), rows.y.slice(first, 100)}, Precision::Double);
      for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += part[i] / 11;
    }
    CHECK(largestGap(mean, gradientOf(network, weights, rows, Precision::Double)) < 1e-13);
  }
}

TEST_CASE_TEMPLATE("a tiny batch's gradient has the same bits as any other batch's", T, float, double) {
  int tried = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const Case one(seed);
    const Plan plan(one.network, simd::kLanes<T>);
    const int rows = std::min(1 + seed % 4, one.data.train.rows());
    if (!TinyBatch<T>::suits(plan, rows)) continue;
    CAPTURE(seed);
    ++tried;
    Parameters<T> parameters(plan);
    parameters.load(plan, one.weights.span());
    const int first = one.data.train.rows() - rows;
    TinyBatch<T> tiny(plan, one.data.train);
    std::vector<double> gradient(plan.parameterCount);
    unpad(plan, tiny.gradientAt(parameters.values.data(), {nullptr, first, rows}), gradient);
    const Split batch{one.data.train.x.slice(first, rows), one.data.train.y.slice(first, rows)};
    const Precision precision = std::is_same_v<T, float> ? Precision::Single : Precision::Double;
    CHECK(gradient == gradientOf(one.network, one.weights, batch, precision));
  }
  CHECK(tried > 50);
}

TEST_CASE("the gradient check passes random architectures, with both penalties") {
  for (int seed = 200; seed < 225; ++seed) {
    const Case c(seed);
    CAPTURE(seed);
    const GradientCheck check = checkGradient(c.network, c.weights, c.data.train, {.lambda = 0.7, .l1 = 0.2});
    CHECK(!check.checked.empty());
    CHECK(check.relativeDifference < 1e-8);
  }
}

TEST_CASE("the gradient check leaves out parameters at a kink, and is well defined for a zero gradient") {
  const Dataset data = gateData({0, 1, 1, 0});
  // With zero biases, the row 00 sits exactly on every ReLU's kink.
  const Architecture relu = denseNetwork({2, 4, 1}, Activation::Relu);
  const GradientCheck atKink = checkGradient(relu, drawWeights(relu, {}, 3), data.train, {});
  CHECK(atKink.skipped == 4);
  CHECK(atKink.relativeDifference < 1e-8);

  const Weights zeros = std::vector<double>(3);
  CHECK(checkGradient(denseNetwork({2, 1}), zeros, data.train, {}).relativeDifference < 1e-9);
  CHECK(checkGradient(denseNetwork({2, 1}), zeros, data.train, {.l1 = 1}).skipped == 2);
}

TEST_CASE("the gradient check catches each planted mistake") {
  const Architecture network = denseNetwork({2, 3, 1});
  const Weights weights = drawWeights(network, {StartScheme::Range}, 1);
  for (int i = 1; i < std::ssize(namesOf(Mistake{})); ++i) {
    CAPTURE(i);
    const auto check = checkGradient(network, weights, gateData({0, 1, 1, 0}).train, {.lambda = 1}, Mistake(i));
    CHECK(check.relativeDifference > 1e-2);
  }
}
