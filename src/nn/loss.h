// What the rows of a block cost, after `forward` and with their targets loaded.
#pragma once

#include <optional>
#include <vector>

#include "data/dataset.h"
#include "nn/workspace.h"

namespace thetalab {

/// Sums over some rows.
struct Tally {
  std::int64_t rows = 0;
  std::int64_t right = 0;
  double loss = 0;
  /// Each output's part of the loss. Kept only if it has been given a size, and never for a softmax.
  std::vector<double> unitLosses;

  void clear();
  void add(const Tally& other);
  double meanLoss() const { return rows == 0 ? 0 : loss / static_cast<double>(rows); }
  std::optional<double> accuracy(Task judged) const;
};

/// Always finite: a loss that overflows is given as a number that is merely enormous.
template <class T>
double rowLoss(const Plan& plan, const Workspace<T>& space, int row, double* unitLosses = nullptr);

/// Adds the rows to `tally`, and writes each one's class to `predicted` if that is given.
template <class T>
void tallyRows(const Plan& plan, Workspace<T>& space, int rows, Task judged, Tally& tally,
               std::int32_t* predicted = nullptr);

/// Throws, naming the cause, unless the rows have the network's numbers of inputs and outputs.
void requireFit(const Architecture& network, const Split& rows);

}  // namespace thetalab
