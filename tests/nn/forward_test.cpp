#include <numeric>

#include "model/limits.h"
#include "nn/augment.h"
#include "nn/objective.h"
#include "nn/predictor.h"
#include "nn/trace.h"
#include "support/engine_jobs.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

void checkGate(const std::vector<int>& sizes, std::vector<double> weights, const std::vector<double>& expected) {
  const Matrix rows = sizes[0] == 1 ? Matrix(2, 1, std::vector<double>{0, 1}) : gateData({0, 0, 0, 1}).train.x;
  const Matrix outputs = Predictor(denseNetwork(sizes), std::move(weights), Precision::Double).predict(rows);
  for (int row = 0; row < rows.rows(); ++row) CHECK_NEAR(outputs.at(row, 0) / expected[row], 1, 1e-11);
}

bool isFinite(const Matrix& values) {
  return std::ranges::all_of(values.doubles(), [](double value) { return std::isfinite(value); });
}

}  // namespace

TEST_CASE("the hand-wired gates give the course's outputs") {
  constexpr double kOff = 0.000045397868702434395;
  constexpr double kOn = 0.9999546021312976;
  constexpr double kFarOff = 9.357622968839299e-14;
  checkGate({2, 1}, {20, 20, -30}, {kFarOff, kOff, kOff, kOn});
  checkGate({2, 1}, {20, 20, -10}, {kOff, kOn, kOn, 0.9999999999999065});
  checkGate({2, 1}, {-20, -20, 10}, {kOn, kOff, kOff, kFarOff});
  checkGate({1, 1}, {-20, 10}, {kOn, kOff});
  checkGate({2, 2, 1}, {20, -20, 20, -20, -30, 10, 20, 20, -10},
            {0.9999545608951235, 0.00004548037850511231, 0.00004548037850511231, 0.9999545608951235});
  checkGate({2, 2, 1}, {20, 20, 20, 20, -10, -30, 20, -40, -10},
            {0.000045439104876460675, 0.999954478310378, 0.999954478310378, 9.374631052319071e-14});
  checkGate({2, 2, 1}, {20, 20, 20, 20, -10, -30, -20, 40, 10},
            {0.9999545608951236, 0.00004552168962201897, 0.00004552168962201897, 0.9999999999999063});
}

TEST_CASE("cross-entropy comes from the logits, so a confident mistake costs its logit and not infinity") {
  const Dataset data = datasetOf(Matrix(1, 1, std::vector{1.0}), Matrix(1, 2, std::vector{0.0, 1.0}));
  const Weights weights = std::vector<double>{1000, -1000, 0, 0};
  for (const Activation output : {Activation::Sigmoid, Activation::Softmax}) {
    for (const Precision precision : {Precision::Single, Precision::Double}) {
      CHECK(evaluate(denseNetwork({1, 2}, output, output), weights, data, {.precision = precision}).cost == 2000);
    }
  }
}

TEST_CASE("the largest weights and inputs give finite outputs, costs and traces") {
  Rng rng(1);
  const Dataset data = datasetOf(Matrix(2, 2, std::vector{1e300, -1e300, 1.0, 2.0}), randomClasses(rng, 2, 2));
  for (const Activation output : {Activation::Linear, Activation::Softmax, Activation::Sigmoid}) {
    const Loss loss = output == Activation::Linear ? Loss::Squared : Loss::CrossEntropy;
    const Architecture network = denseNetwork(std::vector(40, 2), Activation::LeakyRelu, output, loss);
    const Weights weights = drawWeights(network, {StartScheme::Range, -limits::kWeight, limits::kWeight}, 1);
    for (const Precision precision : {Precision::Single, Precision::Double}) {
      CHECK(std::ranges::all_of(Predictor(network, weights, precision).activations(data.train.x), isFinite));
      CHECK(std::isfinite(evaluate(network, weights, data, {.lambda = 1e15, .precision = precision}).cost));
    }
    const Trace trace = traceOf(network, weights, data.train, {}, 2);
    for (const auto& [z, a, delta] : trace.layers) CHECK((isFinite(z) && isFinite(a) && isFinite(delta)));
    CHECK(std::ranges::all_of(trace.lossGradient, [](double value) { return std::isfinite(value); }));
  }
}

TEST_CASE("rows of the wrong width are refused") {
  const Architecture network = denseNetwork({3, 1});
  const Weights weights = drawWeights(network, {}, 1);
  const Dataset data = gateData({0, 0, 0, 1});
  CHECK_REFUSED(Predictor(network, weights, Precision::Single).predict(data.train.x), "takes 3 inputs");
  CHECK_REFUSED(evaluate(network, weights, data, {}), "the data have 2");
}

TEST_CASE("dropout keeps each unit's mean, and back-propagates through the units that it kept") {
  constexpr int kRows = 4000;
  const Architecture network{
      Shape::flat(1), {Layer::dropout(0.25), Layer::dense(1, Activation::Linear)}, Loss::Squared};
  const Split ones{Matrix(kRows, 1, std::vector(kRows, 1.0)), Matrix(kRows, 1, std::vector(kRows, 0.0))};
  const auto objective = Objective::make(network, ones, Precision::Single, {}, {.noise = Noise{.seed = 1}});
  Budget unlimited;
  objective->begin(std::vector{1.0, 0.0});
  objective->advance(unlimited);
  CHECK_NEAR(objective->gradient()[1], 1, 0.03);         // the mean of x̃
  CHECK_NEAR(objective->gradient()[0], 1 / 0.75, 0.04);  // and of x̃²

  Architecture deep = denseNetwork({2, 9, 1}, Activation::Tanh);
  deep.layers.insert(deep.layers.begin() + 1, Layer::dropout(0.5));
  const auto noisy = Objective::make(deep, gateData({0, 1, 1, 0}).train, Precision::Double, {},
                                     {.judged = Task::Labels, .noise = Noise{.seed = 2}});
  const auto lossWith = [&, start = drawWeights(deep, {}, 1)](double change) {
    std::vector<double> weights = start.copy();
    for (double& weight : weights) weight += change;
    noisy->begin(weights);
    noisy->advance(unlimited);
    return noisy->tally().meanLoss();
  };
  const double numeric = (lossWith(1e-6) - lossWith(-1e-6)) / 2e-6;
  CHECK(std::abs(numeric) > 1e-3);
  CHECK_NEAR(std::accumulate(noisy->gradient().begin(), noisy->gradient().end(), 0.0), numeric, 1e-4);
}

TEST_CASE("augmentation moves ink as far as its limits allow, and no further") {
  constexpr Shape kImage{21, 21, 2};
  std::vector<std::uint8_t> pixels(kImage.size());
  for (int y = 9; y <= 11; ++y) {
    for (int x = 14; x <= 16; ++x) pixels[(y * 21 + x) * 2 + 1] = 255;  // a square 5 right of the centre
  }
  const Matrix image(1, kImage.size(), Element::Pixel, std::move(pixels));
  Rng rng(1);
  const auto furthestMove = [&](const Augmentation& limits) {
    std::pair<double, double> furthest;
    for (int draw = 0; draw < 100; ++draw) {
      std::vector<double> out(kImage.size());
      loadAugmented(image, 0, kImage, limits, rng, out.data());
      double ink = 0;
      double right = 0;
      double down = 0;
      for (int y = 0, at = 1; y < 21; ++y) {
        for (int x = 0; x < 21; ++x, at += 2) {
          ink += out[at] + 1000 * out[at - 1];
          right += out[at] * (x - 15);
          down += out[at] * (y - 10);
        }
      }
      REQUIRE(ink < 14);
      furthest = {std::max(furthest.first, std::abs(right / ink)), std::max(furthest.second, std::abs(down / ink))};
    }
    return furthest;
  };
  CHECK(furthestMove({}) == std::pair(0.0, 0.0));
  CHECK_NEAR(furthestMove({.shift = 2}).first, 1.95, 0.051);
  CHECK_NEAR(furthestMove({.rotation = 30}).second, 2.45, 0.1);
  CHECK_NEAR(furthestMove({.scale = 0.2}).first, 1, 0.15);
}
