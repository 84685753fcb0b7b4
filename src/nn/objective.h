#pragma once

#include <memory>
#include <span>

#include "nn/batch_gradient.h"

namespace thetalab {

/// The mean loss over some rows and its gradient, as a function of a network's flat weights. Resumable.
class Objective {
 public:
  /// Layers that are wholly frozen get a zero gradient, which saves their work. Throws if the rows do not fit.
  static std::unique_ptr<Objective> make(const Architecture& network, const Split& rows, Precision precision,
                                         const FrozenMask& frozen = {}, const BatchOptions& options = {});
  virtual ~Objective() = default;

  virtual void begin(std::span<const double> weights) = 0;
  /// True once the results are ready.
  virtual bool advance(Budget& budget) = 0;

  virtual const Plan& plan() const = 0;
  /// Kept only if the options asked for it.
  virtual const Tally& tally() const = 0;
  /// Not always finite. The caller may change it.
  virtual std::span<double> gradient() = 0;
};

/// Throws unless every entry is finite.
void requireFiniteGradient(std::span<const double> gradient);

}  // namespace thetalab
