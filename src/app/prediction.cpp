#include "app/prediction.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "app/state.h"
#include "base/error.h"

namespace thetalab::app {

template <class T>
void predictRows(const State& state, std::span<const T> inputs, int columns, std::span<double> outputs) {
  const int wanted = state.document.network.input.size();
  if (columns != wanted) fail("Each row needs ", counted(wanted, "input"), ", but these have ", columns, ".");
  // x · 0 is 0 for a finite x and NaN otherwise, so one vectorised sum checks them all.
  if ((Eigen::Map<const Eigen::ArrayX<T>>(inputs.data(), inputs.size()) * T{0}).sum() != 0) {
    const auto at = std::ranges::find_if(inputs, [](T value) { return !std::isfinite(value); }) - inputs.begin();
    fail("rows[", at / columns, "][", at % columns, "] must be a finite number.");
  }
  predictorOf(state).predict(inputs, outputs);
}

template void predictRows(const State&, std::span<const float>, int, std::span<double>);
template void predictRows(const State&, std::span<const double>, int, std::span<double>);

}  // namespace thetalab::app
