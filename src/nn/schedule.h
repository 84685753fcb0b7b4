// How the work of one batch is cut up. It depends on the network and the batch size alone, never on the number of
// threads or on where a run is paused, and so neither does the order of any sum.
//
// A batch is taken a chunk of rows at a time, in two phases. First each block of the chunk's rows goes forward and
// back. Then each share of the parameters sums its gradient over the chunk. Blocks are independent, and so are shares.
#pragma once

#include <cstdint>
#include <vector>

#include "nn/plan.h"

namespace thetalab {

/// Where a stage's gradient is summed.
enum class Summing : std::uint8_t {
  Never,    ///< it has no parameters, or all are frozen
  ByBlock,  ///< each block sums its own rows, and the share adds these up: best with many rows for each weight
  ByShare,  ///< the blocks keep the stage's A and δ, and the share forms Aᵀδ
};

/// Rows [first, end) of a stage's parameters.
struct Piece {
  int stage;
  int first;
  int end;
};

/// A run of the padded parameters, small enough to be summed and updated while it is in the cache.
struct Share {
  int first = 0;
  int count = 0;
  std::vector<Piece> pieces;
};

struct Schedule {
  Schedule(const Plan& plan, int batch, const FrozenMask& frozen);

  int chunkRows() const { return blockRows * chunkBlocks; }

  int passRows;   ///< go forward and back at once
  int blockRows;  ///< are one task, of one pass or several
  int chunkBlocks = 1;
  std::vector<Summing> summing;     ///< one for each stage
  std::vector<int> blockSumOffset;  ///< of each stage that sums by block, within a block's sums
  int blockSumSize = 0;
  std::vector<Share> shares;
  int largestShare = 0;
  int lowestPlane;     ///< the last that needs a δ
  int transposedFrom;  ///< the first stage for which Wᵀ is worth keeping
};

}  // namespace thetalab
