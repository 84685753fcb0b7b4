#pragma once

#include <memory>
#include <span>

#include "model/training_settings.h"
#include "nn/loss.h"

namespace thetalab {

/// Tallies a network's loss and accuracy over rows. Resumable, and reusable for other weights and rows.
class Scorer {
 public:
  static std::unique_ptr<Scorer> make(const Architecture& network, Precision precision);
  virtual ~Scorer() = default;

  virtual void load(std::span<const double> weights) = 0;
  /// The rows must fit the network. Each one's class goes to `predicted`, if that is given.
  virtual void begin(const Split& data, const RowRange& rows, Task judged, std::int32_t* predicted = nullptr) = 0;
  /// True once the tally is whole.
  virtual bool advance(Budget& budget) = 0;

  virtual const Plan& plan() const = 0;
  virtual const Tally& tally() const = 0;
};

/// `count` different rows out of `rows`, spread evenly but out of step with any pattern in their order.
std::vector<int> sampleRows(int rows, int count);

}  // namespace thetalab
