#pragma once

#include <cstdint>
#include <optional>

#include "data/dataset.h"
#include "nn/parameters.h"
#include "nn/workspace.h"

namespace thetalab {

/// Measures the mean loss with one parameter moved, in double, a budget at a time.
class LossProbe {
 public:
  struct Reading {
    double loss = 0;
    /// A hash of which ReLUs are on and which pixels win their pools. Where it changes, the loss has a kink.
    std::uint64_t branch = 0;
  };

  LossProbe(const Architecture& network, const Weights& weights, Split rows);

  /// Call again with the same arguments until there is a reading.
  std::optional<Reading> read(int index, double change, Budget& budget);

 private:
  void noteBranches(int rows);
  void noteWinners(const Stage& stage, const double* image, const double* pooled);
  void note(bool taken) { sum_.branch = (sum_.branch ^ (taken ? 1 : 2)) * 0x100000001b3; }

  ParameterLayout layout_;
  Plan plan_;
  Parameters<double> parameters_;
  Split rows_;
  Workspace<double> space_;
  int nextBlock_ = 0;
  Reading sum_;
};

}  // namespace thetalab
