#include "nn/schedule.h"

#include <algorithm>

#include "nn/backward.h"

namespace thetalab {

using simd::divideUp;
using simd::roundUp;

namespace {

constexpr int kLargeBatch = 512;
constexpr int kShareSize = 16'384;
constexpr int kSummingBlocks = 8;  // in a chunk whose blocks all sum their own rows

/// Large enough to reuse the weights, and small enough to give several threads a block each.
int passRowsFor(const Plan& plan, int batch) {
  constexpr Work kNotWorthSplitting = 150'000;
  int rows = batch;
  if (batch >= kLargeBatch) {
    rows = 128;
  } else if (batch >= 8 && batch * plan.rowWork > kNotWorthSplitting) {
    rows = roundUp(divideUp(batch, batch >= 128 ? 4 : 2), 4);
  }
  return std::min(rows, plan.blockLimit());
}

/// A block's sums cross from one core's cache to another's to be added up, so it should hold as many rows as still
/// leave every thread a block and a pause prompt.
int summingBlockRows(const Plan& plan, int batch, int passRows) {
  constexpr Work kMostWork = 12'000'000;
  const int chunks = static_cast<int>(batch * plan.rowWork / (kSummingBlocks * kMostWork)) + 1;
  return std::max(passRows, roundUp(divideUp(batch, chunks * kSummingBlocks), 4));
}

bool isFrozen(const LayerLayout& layout, const FrozenMask& frozen) {
  if (frozen.empty()) return false;
  return std::ranges::all_of(frozen.span().subspan(layout.offset, layout.count()), [](auto flag) { return flag != 0; });
}

Summing summingOf(const Stage& stage, int batch, int passRows, const FrozenMask& frozen) {
  if (!stage.layer.hasParameters() || isFrozen(stage.layout, frozen)) return Summing::Never;
  if (stage.layer.kind == LayerKind::Conv) return Summing::ByBlock;
  const bool hasManyRows = batch >= kLargeBatch && passRows >= 64 && stage.size() <= 2 * kShareSize;
  return hasManyRows ? Summing::ByBlock : Summing::ByShare;
}

/// Cuts large stages into pieces, and joins small neighbours.
std::vector<Share> sharesOf(const Plan& plan, const std::vector<Summing>& summing) {
  std::vector<Share> shares;
  const int most = std::clamp(plan.size / 2, 2048, kShareSize);
  for (int i = 0; i < plan.stageCount(); ++i) {
    const Stage& stage = plan.stages[i];
    if (summing[i] == Summing::Never) continue;
    const int rows = stage.paddedDepth + 1;
    const int even =
        std::max(stage.size() >= 8 * most ? 64 : 32, roundUp(divideUp(rows, divideUp(stage.size(), most)), 16));
    const int height = stage.layer.kind == LayerKind::Conv ? rows : even;
    for (int first = 0, end = 0; first < rows; first = end) {
      end = first + height >= stage.paddedDepth ? rows : first + height;
      const int start = stage.offset + first * stage.stride;
      const int count = (end - first) * stage.stride;
      const bool joins =
          !shares.empty() && shares.back().first + shares.back().count == start && shares.back().count + count <= most;
      if (!joins) shares.push_back({start});
      shares.back().count += count;
      shares.back().pieces.push_back({i, first, end});
    }
  }
  return shares;
}

}  // namespace

Schedule::Schedule(const Plan& plan, int batch, const FrozenMask& frozen)
    : passRows(passRowsFor(plan, batch)), blockRows(passRows), lowestPlane(plan.stageCount()) {
  Work keptPerRow = 0;
  bool convolves = false;
  for (int i = 0; i < plan.stageCount(); ++i) {
    const Stage& stage = plan.stages[i];
    const bool isConv = stage.layer.kind == LayerKind::Conv;
    summing.push_back(summingOf(stage, batch, passRows, frozen));
    blockSumOffset.push_back(blockSumSize);
    if (summing[i] == Summing::ByBlock) blockSumSize += roundUp(isConv ? convolutionSumSize(stage) : stage.size(), 16);
    if (summing[i] == Summing::ByShare) keptPerRow += stage.in.stride + stage.out.stride;
    if (summing[i] != Summing::Never) lowestPlane = std::min(lowestPlane, i + 1);
    convolves = convolves || (isConv && i >= lowestPlane);
  }
  if (keptPerRow == 0 && batch >= kLargeBatch) blockRows = summingBlockRows(plan, batch, passRows);
  constexpr Work kChunkNumbers = 4'000'000;
  const Work fitting = kChunkNumbers / (keptPerRow * blockRows + blockSumSize + 1);
  const int wanted = keptPerRow > 0 ? std::max(4, 256 / blockRows) : kSummingBlocks;
  chunkBlocks = std::min(divideUp(batch, blockRows), static_cast<int>(std::clamp<Work>(fitting, 1, wanted)));
  shares = sharesOf(plan, summing);
  for (const Share& share : shares) largestShare = std::max(largestShare, share.count);
  constexpr int kWorthTransposing = 8;
  transposedFrom = batch >= kWorthTransposing || convolves ? lowestPlane : plan.stageCount();
}

}  // namespace thetalab
