#include "nn/objective.h"

#include <cmath>

#include "base/error.h"

namespace thetalab {
namespace {

template <class T>
class ObjectiveIn final : public Objective, BatchGradient<T>::Sink {
 public:
  ObjectiveIn(const Architecture& network, const Split& rows, const FrozenMask& frozen, const BatchOptions& options)
      : plan_(network, simd::kLanes<T>),
        batch_(plan_, rows, rows.rows(), frozen, options),
        parameters_(plan_, batch_.schedule().transposedFrom),
        padded_(plan_.size),
        gradient_(plan_.parameterCount),
        rows_(rows.rows()) {}

  void begin(std::span<const double> weights) override {
    parameters_.load(plan_, weights);
    batch_.begin({nullptr, 0, rows_});
  }

  bool advance(Budget& budget) override {
    if (!batch_.advance(parameters_, *this, budget)) return false;
    unpad(plan_, padded_.data(), gradient_);
    return true;
  }

  const Plan& plan() const override { return plan_; }
  const Tally& tally() const override { return batch_.tally(); }
  std::span<double> gradient() override { return gradient_; }

 private:
  void take(const Share& share, T* gradient) override {
    copyVectors(gradient, share.count, padded_.data() + share.first);
  }

  Plan plan_;
  BatchGradient<T> batch_;
  Parameters<T> parameters_;
  Buffer<T> padded_;
  std::vector<double> gradient_;
  int rows_;
};

}  // namespace

std::unique_ptr<Objective> Objective::make(const Architecture& network, const Split& rows, Precision precision,
                                           const FrozenMask& frozen, const BatchOptions& options) {
  require(rows.rows() > 0, "There are no training rows.");
  requireFit(network, rows);
  if (precision == Precision::Single) return std::make_unique<ObjectiveIn<float>>(network, rows, frozen, options);
  return std::make_unique<ObjectiveIn<double>>(network, rows, frozen, options);
}

void requireFiniteGradient(std::span<const double> gradient) {
  require(std::ranges::all_of(gradient, [](double value) { return std::abs(value) < 1e150; }),
          "The gradient is too large to compute. Use smaller weights or inputs.");
}

}  // namespace thetalab
