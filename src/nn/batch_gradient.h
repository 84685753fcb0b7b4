// The gradient of a batch's mean loss, computed in resumable pieces as `schedule.h` describes.
#pragma once

#include <optional>

#include "base/rng.h"
#include "model/training_settings.h"
#include "nn/backward.h"
#include "nn/loss.h"
#include "nn/schedule.h"

namespace thetalab {

/// The random changes that training makes to a batch.
struct Noise {
  Augmentation augment;
  Shape image;
  std::uint64_t seed = 0;
};

struct BatchOptions {
  /// The batches are scored, into `tally()`, if this is given.
  std::optional<Task> judged;
  bool talliesUnits = false;
  bool skipsSlopes = false;
  /// Dropout and augmentation are on if this is given.
  std::optional<Noise> noise;
};

template <class T>
class BatchGradient {
 public:
  /// Takes each share as soon as its gradient is whole, on any thread. `gradient` starts at the share's first.
  class Sink {
   public:
    virtual void take(const Share& share, T* gradient) = 0;

   protected:
    ~Sink() = default;
  };

  /// For batches of up to `batch` rows. The plan must outlive this.
  BatchGradient(const Plan& plan, Split data, int batch, const FrozenMask& frozen, const BatchOptions& options);

  const Schedule& schedule() const { return schedule_; }
  /// Of the last batch.
  const Tally& tally() const { return tally_; }

  /// Abandons any batch in progress. `key` picks the batch's noise.
  void begin(const RowRange& rows, std::uint64_t key = 0) {
    rows_ = rows;
    key_ = key;
    chunkStart_ = nextBlock_ = nextShare_ = 0;
    if (options_.judged) tally_.clear();
  }

  /// True once the sink has had every share. Until then the parameters must not change.
  bool advance(const Parameters<T>& parameters, Sink& sink, Budget& budget);

 private:
  void hire(int threads);
  void loadPass(const RowRange& rows, Workspace<T>& space, Rng& rng) const;
  void passBlock(const Parameters<T>& parameters, int block, Workspace<T>& space);
  void sumOwnRows(int block, int rows, bool accumulate, Workspace<T>& space);
  void sumShare(const Share& share, int rows, int blocks, T* gradient);
  void sumPiece(const Piece& piece, int rows, int blocks, T* gradient);
  T* blockSums(int block, int stage) {
    return blockSums_.data() + block * schedule_.blockSumSize + schedule_.blockSumOffset[stage];
  }

  const Plan& plan_;
  Split data_;
  BatchOptions options_;
  Schedule schedule_;
  BackwardOptions backward_;
  bool augments_;
  /// A narrow first layer spends a tenth of its time on copying the rows, if it does not read them where they lie.
  bool readsInPlace_;
  std::vector<Workspace<T>> spaces_;  ///< one for each thread
  /// For each stage that sums by share, the whole chunk's A and δ.
  std::vector<Buffer<T>> inputs_;
  std::vector<Buffer<T>> deltas_;
  Buffer<T> blockSums_;
  /// When a batch is one chunk, a share's gradient is used at once. Each thread then reuses room for one share, which
  /// stays in its cache. Otherwise there is one buffer, for the whole gradient.
  bool reusesGradient_;
  std::vector<Buffer<T>> gradients_;
  std::vector<Tally> blockTallies_;
  Tally tally_;

  RowRange rows_;
  std::uint64_t key_ = 0;
  int chunkStart_ = 0;
  int nextBlock_ = 0;
  int nextShare_ = 0;
};

}  // namespace thetalab
