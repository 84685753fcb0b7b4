#include "nn/scorer.h"

#include "nn/forward.h"

namespace thetalab {
namespace {

template <class T>
class ScorerIn final : public Scorer {
 public:
  explicit ScorerIn(const Architecture& network)
      : plan_(network, simd::kLanes<T>), parameters_(plan_), blockRows_(std::min(plan_.blockLimit(), 64)) {}

  void load(std::span<const double> weights) override { parameters_.load(plan_, weights); }

  void begin(const Split& data, const RowRange& rows, Task judged, std::int32_t* predicted) override {
    data_ = data;
    rows_ = rows;
    judged_ = judged;
    predicted_ = predicted;
    chunkStart_ = nextBlock_ = 0;
    tally_.clear();
  }

  bool advance(Budget& budget) override {
    while (std::ssize(spaces_) < budget.threads()) spaces_.emplace_back(plan_, blockRows_, Purpose::Predict);
    while (chunkStart_ < rows_.count) {
      const int blocks = std::min(kChunkBlocks, simd::divideUp(rows_.count - chunkStart_, blockRows_));
      const auto score = [&](int block, int thread) { scoreBlock(block, spaces_[thread]); };
      if (!budget.run(nextBlock_, blocks, plan_.rowWork * std::min(blockRows_, rows_.count), score)) return false;
      for (int block = 0; block < blocks; ++block) tally_.add(blockTallies_[block]);
      chunkStart_ += blocks * blockRows_;
      nextBlock_ = 0;
    }
    return true;
  }

  const Plan& plan() const override { return plan_; }
  const Tally& tally() const override { return tally_; }

 private:
  static constexpr int kChunkBlocks = 32;

  void scoreBlock(int block, Workspace<T>& space) {
    const int first = chunkStart_ + block * blockRows_;
    const RowRange rows = rows_.part(first, blockRows_);
    loadRows(data_.x, rows, plan_.plane(0), space.a[0]);
    loadRows(data_.y, rows, plan_.output().out, space.targets);
    forwardFinite(plan_, parameters_, space, rows.count);
    blockTallies_[block].clear();
    tallyRows(plan_, space, rows.count, judged_, blockTallies_[block],
              predicted_ == nullptr ? nullptr : predicted_ + first);
  }

  Plan plan_;
  Parameters<T> parameters_;
  int blockRows_;
  std::vector<Workspace<T>> spaces_;
  Tally blockTallies_[kChunkBlocks];
  Tally tally_;

  Split data_;
  RowRange rows_;
  Task judged_ = Task::Regression;
  std::int32_t* predicted_ = nullptr;
  int chunkStart_ = 0;
  int nextBlock_ = 0;
};

}  // namespace

std::unique_ptr<Scorer> Scorer::make(const Architecture& network, Precision precision) {
  if (precision == Precision::Single) return std::make_unique<ScorerIn<float>>(network);
  return std::make_unique<ScorerIn<double>>(network);
}

std::vector<int> sampleRows(int rows, int count) {
  std::vector<int> sample(std::min(rows, count));
  Rng rng(0);
  const auto edge = [&](int i) { return static_cast<int>(std::int64_t{i} * rows / std::ssize(sample)); };
  for (int i = 0; i < std::ssize(sample); ++i) sample[i] = edge(i) + rng.below(edge(i + 1) - edge(i));
  return sample;
}

}  // namespace thetalab
