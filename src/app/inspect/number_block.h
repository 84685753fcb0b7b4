// A labelled matrix for the screen: a view of activations, or of one layer's part of a flat parameter vector.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/parameter_layout.h"

namespace thetalab::app {

struct State;

struct NumberBlock {
  enum class Kind : std::uint8_t {
    Theta,    ///< [b | Wᵀ], (units, inputs + 1)
    Weights,  ///< W, (inputs, units)
    Biases,   ///< b, (1, units)
    Units,    ///< (examples, the layer's units)
    Plain,    ///< one column
  };

  std::string id;       ///< such as "Theta1" or "z2"
  std::string symbol;   ///< such as "Θ⁽¹⁾"
  std::string formula;  ///< what it equals, or nothing
  Kind kind = Kind::Plain;
  int rows = 1;
  int columns = 1;
  SharedArray<double> values;  ///< by rows or, for parameters, the whole flat vector
  int layer = 0;
  const char* letter = "";  ///< heads each column of units
  int firstExample = -1;    ///< −1 if the rows are not rows of the data
  LayerLayout placed;

  bool holdsParameters() const { return kind <= Kind::Biases; }
  ParameterPlace placeAt(int row, int column) const;
  /// In `values`.
  int indexAt(int row, int column) const;
  double at(int row, int column) const { return values[indexAt(row, column)]; }
  std::string rowLabel(const State& state, int row) const;
  std::string columnLabel(const State& state, int column) const;
  /// "z₂⁽²⁾ of row 3", "∂J/∂Θ⁽¹⁾₁₂".
  std::string cellName(const State& state, int row, int column) const;
};

/// Θ, or W and b, of every layer that has parameters, in the chosen notation. `prefix` begins each symbol.
std::vector<NumberBlock> parameterBlocks(const State& state, const Weights& values, const char* prefix = "");

/// "a₂⁽³⁾", or in an image "a r4 c7 ch2".
std::string columnLabel(const State& state, int layer, int index, const char* letter);
/// A short name for what a layer's weight `from` multiplies.
std::string sourceLabel(const State& state, int layer, int from);

}  // namespace thetalab::app
