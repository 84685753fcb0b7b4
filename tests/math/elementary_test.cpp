#include "math/elementary.h"

#include "base/rng.h"
#include "math/activation.h"
#include "support/checks.h"

using namespace thetalab;

TEST_CASE_TEMPLATE("exp, sigmoid, tanh and log(1 + x) are right to a few units in the last place", T, float, double) {
  Rng rng(1);
  long double worst = 0;
  const auto note = [&](simd::Vec<T> ours, long double exact) {
    worst = std::max(worst, std::abs(ours[1] / exact - 1));
  };
  for (int i = 0; i < 3000; ++i) {
    const auto x = static_cast<T>(rng.uniform(-80, 80) * std::pow(0.1, rng.below(8)));
    const long double exact = x;
    note(simd::exp<T>(simd::splat(x)), std::exp(exact));
    note(simd::sigmoid<T>(simd::splat(x)), 1 / (1 + std::exp(-exact)));
    note(simd::tanh<T>(simd::splat(x)), std::tanh(exact));
    const T share = std::abs(x) / 80;
    note(simd::logOnePlus<T>(simd::splat(share)), std::log1p(static_cast<long double>(share)));
  }
  CHECK(worst < 3 * std::numeric_limits<T>::epsilon());
}

TEST_CASE_TEMPLATE("activations saturate at infinity, and pass a NaN on so that it is noticed", T, float, double) {
  constexpr T kInfinity = std::numeric_limits<T>::infinity();
  const T z[] = {-kInfinity, kInfinity, 0, std::numeric_limits<T>::quiet_NaN()};
  T a[4];
  for (const Activation activation : {Activation::Relu, Activation::LeakyRelu, Activation::Sigmoid, Activation::Tanh}) {
    activate(activation, z, 4, a);
    CHECK(std::isnan(a[3]));
    CHECK_FALSE(allFinite(a, 4));
  }
  CHECK(std::vector(a, a + 3) == std::vector<T>{-1, 1, 0});
  activate(Activation::Sigmoid, z, 4, a);
  CHECK(a[0] < 1e-37);
  CHECK(std::vector(a + 1, a + 3) == std::vector<T>{1, 0.5});
  activate(Activation::Linear, z, 4, a);
  saturate(a, 4);
  CHECK(allFinite(a, 4));
}

TEST_CASE("softmax subtracts the largest logit") {
  for (const double shift : {0.0, 1000.0, -1000.0}) {
    const double z[] = {shift + 1, shift + 2, shift + 3, 0};
    double p[4];
    softmax<double>({z, 4}, 1, 3, {p, 4});
    CHECK_NEAR(p[0], 0.09003057317038046, 1e-16);
    CHECK_NEAR(p[1], 0.24472847105479767, 1e-16);
    CHECK_NEAR(p[2], 0.6652409557748219, 3e-16);
    CHECK(p[3] == 0);
  }
}
