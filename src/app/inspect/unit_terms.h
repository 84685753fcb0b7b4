// The products that add up to one unit's z, to its δ, and to one parameter's gradient, in a traced example.
#pragma once

#include <vector>

#include "nn/trace.h"

namespace thetalab::app {

/// One activation. A dense layer's units are the channels of a 1 × 1 image.
struct Spot {
  int layer = 0;
  int channel = 0;
  int row = 0;
  int column = 0;
};

struct Term {
  double left = 0;
  double right = 0;
  int index = 0;  ///< says where it comes from
};

/// g′(z), from a = g(z).
double slopeOf(Activation activation, double a);

class UnitTerms {
 public:
  /// `x` is the traced example's one row. All but it must outlive this.
  UnitTerms(const Architecture& network, const ParameterLayout& layout, const Weights& weights, Matrix x,
            const Trace& trace)
      : network_(network), layout_(layout), weights_(weights), x_(std::move(x)), trace_(trace) {}

  /// Its column in the layer's z, a and δ.
  int indexOf(const Spot& spot) const;
  /// Weight × input, indexed by the weight's `from`. For pooling, 1 × each value of the window.
  std::vector<Term> incoming(const Spot& spot) const;
  /// Weight × δ of the next layer, indexed by that δ's column. They add up to ∂L/∂a. Not for the output layer.
  std::vector<Term> outgoing(const Spot& spot) const;
  /// Input × δ at each position where the parameter is used, indexed by the position.
  std::vector<Term> gradient(const ParameterPlace& place) const;

 private:
  /// The column of the layer's input that weight `from` meets at this spot, or −1 in the padding.
  int sourceOf(const Spot& spot, int from) const;
  const Matrix& inputOf(int layer) const { return layer == 0 ? x_ : trace_.layers[layer - 1].a; }

  const Architecture& network_;
  const ParameterLayout& layout_;
  const Weights& weights_;
  Matrix x_;
  const Trace& trace_;
};

}  // namespace thetalab::app
