// One forward and backward pass, cut into the stages that a student works through. The view's choices "steps.stage"
// and "steps.scope" (0 for one example, 1 for a batch) say what is on show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/inspect/number_block.h"
#include "app/selection.h"

namespace thetalab::app {

struct PassStage {
  enum class Kind : std::uint8_t { Inputs, Forward, Loss, Backward, Gradients, Update };

  Kind kind = Kind::Inputs;
  int layer = 0;
  std::string title;
};

std::vector<PassStage> stagesOf(const Architecture& network);
int currentStage(const State& state);
std::optional<Wavefront> wavefrontOf(const State& state);

struct Pass {
  Split rows;
  Trace trace;
  Weights gradient;  ///< of the mean loss over these rows, plus the penalties
  Weights updated;   ///< after plain gradient descent on that; frozen weights stay
  double penalty = 0;
};

Pass passOver(const State& state, const Split& rows);

struct SteppedRows {
  Split rows;
  int first = -1;  ///< −1 for an example from outside the data
};

/// The example on show or, for a batch, the stretch of rows that holds it. None while the data load.
std::optional<SteppedRows> steppedRows(const State& state);
/// The pass over those rows, which must exist. Valid until the state changes.
const Pass& steppedPass(const State& state);
std::vector<NumberBlock> blocksOf(const State& state, const PassStage& stage);

/// The learning rate, after decay.
double presentRate(const State& state);
/// Whether Step subtracts exactly the rate times the cost's gradient.
bool stepIsPlainDescent(const State& state);
/// Whether Step makes the stepped pass's own update.
bool stepRepeatsPass(const State& state);

}  // namespace thetalab::app
