#include "nn/batch_gradient.h"

#include "nn/augment.h"
#include "nn/forward.h"

namespace thetalab {
namespace {

constexpr Work kWorkPerUpdate = 16;
constexpr Work kWorkPerTask = 2000;
constexpr int kColumnsWorthFetching = 128;

/// Zeroes the padding of a piece's gradient, which no product writes.
template <class T>
void clearGaps(const Stage& stage, const Piece& piece, T* gradient) {
  for (int row = piece.first; row < piece.end; ++row, gradient += stage.stride) {
    const int written = row < stage.depth || row == stage.paddedDepth ? stage.columns : 0;
    zeroVectors(gradient + written, stage.stride - written);
  }
}

/// Shuffled rows come from main memory. Wasm has no prefetch, but reading one byte of each cache line puts many more
/// lines on their way at once than copying does.
void fetchRows(const Matrix& from, const RowRange& rows) {
  constexpr std::size_t kLine = 64;
  const std::size_t bytes = from.columns() * sizeOf(from.element());
  for (int row = 0; row < rows.count; ++row) {
    const volatile std::uint8_t* in = from.bytes().data() + rows[row] * bytes;
    for (std::size_t at = 0; at < bytes; at += kLine) static_cast<void>(+in[at]);
  }
}

}  // namespace

template <class T>
BatchGradient<T>::BatchGradient(const Plan& plan, Split data, int batch, const FrozenMask& frozen,
                                const BatchOptions& options)
    : plan_(plan),
      data_(std::move(data)),
      options_(options),
      schedule_(plan, batch, frozen),
      backward_{schedule_.lowestPlane, options.noise.has_value(), options.skipsSlopes},
      augments_(options.noise && options.noise->augment.any() && options.noise->image.isImage()),
      readsInPlace_(!augments_ && plan.stages[0].layer.kind == LayerKind::Dense &&
                    schedule_.summing[0] == Summing::ByBlock),
      inputs_(plan.stages.size()),
      deltas_(plan.stages.size()),
      // One more than there are blocks, for the running total over chunks.
      blockSums_(static_cast<std::size_t>(schedule_.blockSumSize) * (schedule_.chunkBlocks + 1)),
      reusesGradient_(batch <= schedule_.chunkRows() && schedule_.shares.size() > 2) {
  if (!reusesGradient_) gradients_.emplace_back(plan.size);
  for (int i = 0; i < plan.stageCount(); ++i) {
    if (schedule_.summing[i] != Summing::ByShare) continue;
    inputs_[i] = Buffer<T>(schedule_.chunkRows() * plan.stages[i].in.stride);
    deltas_[i] = Buffer<T>(schedule_.chunkRows() * plan.stages[i].out.stride);
  }
  if (options.talliesUnits) tally_.unitLosses.resize(plan.output().layer.units);
  blockTallies_.assign(schedule_.chunkBlocks, tally_);
}

template <class T>
void BatchGradient<T>::hire(int threads) {
  while (std::ssize(spaces_) < threads) spaces_.emplace_back(plan_, schedule_.passRows, Purpose::Train);
  while (reusesGradient_ && std::ssize(gradients_) < threads) gradients_.emplace_back(schedule_.largestShare);
}

template <class T>
bool BatchGradient<T>::advance(const Parameters<T>& parameters, Sink& sink, Budget& budget) {
  if (std::ssize(spaces_) < budget.threads()) hire(budget.threads());
  while (chunkStart_ < rows_.count) {
    const int rows = std::min(schedule_.chunkRows(), rows_.count - chunkStart_);
    const int blocks = rows <= schedule_.blockRows ? 1 : simd::divideUp(rows, schedule_.blockRows);
    const auto pass = [&](int block, int thread) { passBlock(parameters, block, spaces_[thread]); };
    if (!budget.run(nextBlock_, blocks, 2 * plan_.rowWork * schedule_.blockRows + kWorkPerTask, pass)) return false;

    const auto sum = [&](int index, int thread) {
      const Share& share = schedule_.shares[index];
      T* gradient = reusesGradient_ ? gradients_[thread].data() : gradients_[0].data() + share.first;
      sumShare(share, rows, blocks, gradient);
      if (chunkStart_ + rows == rows_.count) sink.take(share, gradient);
    };
    const Work shareWork = schedule_.largestShare * (std::min(rows, 64) + kWorkPerUpdate);
    if (!budget.run(nextShare_, static_cast<int>(schedule_.shares.size()), shareWork, sum)) return false;

    for (int block = 0; options_.judged && block < blocks; ++block) tally_.add(blockTallies_[block]);
    chunkStart_ += rows;
    nextBlock_ = nextShare_ = 0;
  }
  return true;
}

template <class T>
void BatchGradient<T>::loadPass(const RowRange& rows, Workspace<T>& space, Rng& rng) const {
  loadRows(data_.y, rows, plan_.output().out, space.targets);
  if (readsInPlace_) {
    const auto own = rowsInPlace<T>(data_.x, rows);
    space.a[0] = own ? Rows<T>{const_cast<T*>(own->data), own->stride} : space.inputs;  // nothing writes to plane 0
    if (own) return;
  }
  if (rows.order != nullptr && data_.x.columns() >= kColumnsWorthFetching) fetchRows(data_.x, rows);
  if (!augments_) return loadRows(data_.x, rows, plan_.plane(0), space.a[0]);
  for (int i = 0; i < rows.count; ++i) {
    loadAugmented(data_.x, rows[i], options_.noise->image, options_.noise->augment, rng, space.a[0][i]);
    spreadChannels(plan_.plane(0), space.a[0][i]);
  }
}

template <class T>
void BatchGradient<T>::passBlock(const Parameters<T>& parameters, int block, Workspace<T>& space) {
  const int first = block * schedule_.blockRows;
  const RowRange rows = rows_.part(chunkStart_ + first, schedule_.blockRows);
  for (int i = 0, count = plan_.stageCount(); i < count; ++i) {
    if (inputs_[i].empty()) continue;
    space.a[i].data = inputs_[i].data() + first * space.a[i].stride;
    space.delta[i + 1].data = deltas_[i].data() + first * space.delta[i + 1].stride;
  }
  if (options_.judged) blockTallies_[block].clear();
  for (int done = 0; done < rows.count; done += schedule_.passRows) {
    const RowRange passing = rows.part(done, schedule_.passRows);
    Rng rng(options_.noise ? options_.noise->seed : 0, key_ + chunkStart_ + first + done);
    loadPass(passing, space, rng);
    forward(plan_, parameters, space, passing.count, options_.noise ? &rng : nullptr);
    if (options_.judged) tallyRows(plan_, space, passing.count, *options_.judged, blockTallies_[block]);
    backward(plan_, parameters, space, passing.count, T(1) / static_cast<T>(rows_.count), backward_);
    if (schedule_.blockSumSize > 0) sumOwnRows(block, passing.count, done > 0, space);
  }
}

template <class T>
void BatchGradient<T>::sumOwnRows(int block, int rows, bool accumulate, Workspace<T>& space) {
  for (int i = 0; i < plan_.stageCount(); ++i) {
    const Stage& stage = plan_.stages[i];
    if (schedule_.summing[i] != Summing::ByBlock) continue;
    if (stage.layer.kind == LayerKind::Conv) {
      sumConvolutionGradient(plan_, i, space, rows, accumulate, blockSums(block, i));
    } else {
      sumDenseGradient(stage, space.a[i].view(), space.delta[i + 1].view(), rows, 0, stage.paddedDepth + 1, accumulate,
                       blockSums(block, i));
    }
  }
}

template <class T>
void BatchGradient<T>::sumShare(const Share& share, int rows, int blocks, T* gradient) {
  for (const Piece& piece : share.pieces) {
    const Stage& stage = plan_.stages[piece.stage];
    if (reusesGradient_) clearGaps(stage, piece, gradient);
    sumPiece(piece, rows, blocks, gradient);
    gradient += (piece.end - piece.first) * stage.stride;
  }
}

template <class T>
void BatchGradient<T>::sumPiece(const Piece& piece, int rows, int blocks, T* gradient) {
  const Stage& stage = plan_.stages[piece.stage];
  const bool accumulate = chunkStart_ > 0;
  if (schedule_.summing[piece.stage] == Summing::ByShare) {
    return sumDenseGradient<T>(stage, {inputs_[piece.stage].data(), stage.in.stride},
                               {deltas_[piece.stage].data(), stage.out.stride}, rows, piece.first, piece.end,
                               accumulate, gradient);
  }
  const bool isConv = stage.layer.kind == LayerKind::Conv;
  const int start = piece.first * stage.stride;
  const int count = isConv ? convolutionSumSize(stage) : (piece.end - piece.first) * stage.stride;
  T* total = isConv ? blockSums(schedule_.chunkBlocks, piece.stage) : gradient;
  if (!accumulate) copyVectors(blockSums(0, piece.stage) + start, count, total);
  for (int block = accumulate ? 0 : 1; block < blocks; ++block) {
    addVectors(blockSums(block, piece.stage) + start, count, total);
  }
  if (isConv && chunkStart_ + rows == rows_.count) finishConvolutionGradient(stage, total, gradient);
}

template class BatchGradient<float>;
template class BatchGradient<double>;

}  // namespace thetalab
