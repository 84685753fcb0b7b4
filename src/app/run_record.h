#pragma once

#include <span>
#include <vector>

#include "engine/messages.h"

namespace thetalab::app {

struct Checkpoint {
  engine::Progress progress;
  Weights weights;
};

/// What training has done since the weights were drawn or opened. Undo restores it with its document.
struct RunRecord {
  Weights start;
  engine::Progress progress;
  SharedArray<engine::CurvePoint> curve;
  /// Weights along the way, oldest first, for scrubbing back. Like the curve, they are thinned to stay bounded.
  std::vector<Checkpoint> checkpoints;

  /// 0 is the start, and i is `checkpoints[i - 1]`.
  Checkpoint checkpoint(int index) const;
  int nearestCheckpoint(double epochs) const;

  void add(const engine::Snapshot& snapshot);
  /// Forgets all that came after this point.
  void cutAt(const engine::Progress& point);
};

}  // namespace thetalab::app
