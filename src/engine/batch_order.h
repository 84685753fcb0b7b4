#pragma once

#include <numeric>
#include <vector>

#include "base/rng.h"
#include "nn/workspace.h"

namespace thetalab::engine {

/// Which rows make up each batch, epoch after epoch. A short last batch is used as it is.
class BatchOrder {
 public:
  BatchOrder(int rows, std::int64_t epoch, Rng rng) : rows_(rows), epoch_(epoch), rng_(rng) {}

  std::int64_t epoch() const { return epoch_; }
  int leftInEpoch() const { return rows_ - position_; }

  /// The coming batch, which stays the same until `pass` is called.
  [[gnu::always_inline]] RowRange peek(int batch, bool shuffle) {
    const int count = std::min(batch, leftInEpoch());
    if (!shuffle || batch >= rows_) return {nullptr, position_, count};
    if (order_.empty()) {
      order_.resize(rows_);
      std::iota(order_.begin(), order_.end(), 0);
    }
    // Fisher-Yates, a batch at a time, so that no epoch begins with a long wait.
    for (drawn_ = std::max(drawn_, position_); drawn_ < position_ + count; ++drawn_) {
      std::swap(order_[drawn_], order_[drawn_ + rng_.below(rows_ - drawn_)]);
    }
    return {order_.data(), position_, count};
  }

  void pass(int count) {
    position_ += count;
    if (position_ < rows_) return;
    position_ = drawn_ = 0;
    ++epoch_;
  }

 private:
  int rows_;
  std::int64_t epoch_;
  Rng rng_;
  std::vector<int> order_;
  int position_ = 0;
  int drawn_ = 0;
};

}  // namespace thetalab::engine
