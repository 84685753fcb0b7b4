#include <array>

#include "optim/descent.h"
#include "optim/minimiser.h"
#include "support/checks.h"

using namespace thetalab;

namespace {

using Point = std::array<double, 2>;

/// Where w = 1 ends after gradients of 0.5, −2 and 0.25, at a rate of 0.1.
double afterThreeSteps(Optimizer optimizer) {
  Descent<double> descent(optimizer, 2);
  Point weights = {1, 1};
  for (const double slope : {0.5, -2.0, 0.25}) {
    const Point gradient = {slope, 0};
    descent.prepare(0.1);
    CHECK(descent.update(0, 2, weights.data(), gradient.data(), weights.data()));
    descent.finishStep();
  }
  CHECK(weights[1] == 1);
  return weights[0];
}

/// Runs until the minimiser finishes, checking that each iteration lowers the cost. Gives the evaluations made.
template <class Function>
int minimise(Minimiser& minimiser, Function function) {
  double lowest = INFINITY;
  for (int evaluations = 1;; ++evaluations) {
    Point gradient;
    const double cost = function(minimiser.trial(), gradient);
    const Minimiser::Event event = minimiser.tell(cost, gradient);
    if (event == Minimiser::Event::Finished) return evaluations;
    if (event == Minimiser::Event::Stepped) {
      REQUIRE(minimiser.cost() < lowest);
      lowest = minimiser.cost();
    }
    REQUIRE(evaluations < 2000);
  }
}

}  // namespace

TEST_CASE("descent follows PyTorch's definitions") {
  // Worked out in Python from the formulas of torch.optim.
  CHECK_NEAR(afterThreeSteps(Optimizer::Sgd), 1.125, 1e-15);
  CHECK_NEAR(afterThreeSteps(Optimizer::Momentum), 1.2195, 1e-15);
  CHECK_NEAR(afterThreeSteps(Optimizer::RmsProp), 0.8494095634756333, 1e-14);
  CHECK_NEAR(afterThreeSteps(Optimizer::Adam), 0.9911908278568431, 1e-14);
}

TEST_CASE("a step that overflows, in a weight or in the optimiser's memory, is reported") {
  const auto isSound = [](Optimizer optimizer, float slope) {
    Descent<float> descent(optimizer, 4);
    std::array<float, 4> weights{};
    const std::array<float, 4> gradient = {0, 0, slope, 0};
    descent.prepare(1);
    return descent.update(0, 4, weights.data(), gradient.data(), weights.data());
  };
  CHECK(isSound(Optimizer::Sgd, 1e14F));
  CHECK_FALSE(isSound(Optimizer::Sgd, 1e16F));
  CHECK_FALSE(isSound(Optimizer::Momentum, NAN));
  CHECK_FALSE(isSound(Optimizer::RmsProp, NAN));
  CHECK_FALSE(isSound(Optimizer::Adam, 1e30F));
}

TEST_CASE("both line-search optimisers find the bottom of Rosenbrock's valley, and stop") {
  for (const Optimizer optimizer : {Optimizer::ConjugateGradient, Optimizer::Lbfgs}) {
    Minimiser minimiser(optimizer, Precision::Double, Point{-1.2, 1});
    minimise(minimiser, [](std::span<const double> p, Point& gradient) {
      const double off = p[1] - p[0] * p[0];
      gradient = {-400 * p[0] * off - 2 * (1 - p[0]), 200 * off};
      return 100 * off * off + (1 - p[0]) * (1 - p[0]);
    });
    CHECK_NEAR(minimiser.point()[0], 1, 1e-8);
    CHECK_NEAR(minimiser.point()[1], 1, 1e-8);
  }
}

TEST_CASE("a line search backs away from an infinite cost, and a flat start finishes at once") {
  const auto walledBowl = [](std::span<const double> p, Point& gradient) {
    gradient = {2 * p[0], 2 * p[1]};
    return p[0] < -0.001 ? INFINITY : p[0] * p[0] + p[1] * p[1];
  };
  Minimiser near(Optimizer::ConjugateGradient, Precision::Double, Point{0.01, 0});
  minimise(near, walledBowl);
  CHECK_NEAR(near.point()[0], 0, 1e-12);
  Minimiser flat(Optimizer::Lbfgs, Precision::Double, Point{0, 0});
  CHECK(minimise(flat, walledBowl) == 1);
}
