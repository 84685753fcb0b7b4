// `thetalab.predict`, apart from the other methods because a call must cost next to nothing.
#pragma once

#include <span>

namespace thetalab::app {

struct State;

/// inputs (rows, columns) -> outputs (rows, output units). T is float or double.
/// Throws if the rows do not fit the network or hold a number that is not finite.
template <class T>
void predictRows(const State& state, std::span<const T> inputs, int columns, std::span<double> outputs);

}  // namespace thetalab::app
