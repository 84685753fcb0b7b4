// The regularising terms of the cost: λ / (2m) Σ W² + l1 / m Σ |W|, without the biases.
#pragma once

#include <cmath>
#include <span>

#include "model/training_settings.h"
#include "nn/plan.h"

namespace thetalab {

class Penalty {
 public:
  Penalty(const TrainingSettings& settings, int trainingRows)
      : l2_(settings.lambda / std::max(trainingRows, 1)), l1_(settings.l1 / std::max(trainingRows, 1)) {}

  bool any() const { return l2_ > 0 || l1_ > 0; }
  /// The slope that the L1 term has on either side of 0.
  double kink() const { return l1_; }
  double of(double weight) const { return 0.5 * l2_ * weight * weight + l1_ * std::abs(weight); }

  /// The slope of |W| at 0 is taken as 0.
  template <class T>
  void addGradient(const T* weights, int count, T* gradient) const {
    const auto l2 = static_cast<T>(l2_);
    const auto l1 = static_cast<T>(l1_);
    for (int i = 0; i < count; ++i) {
      gradient[i] += l2 * weights[i] + ((weights[i] > 0 ? l1 : 0) - (weights[i] < 0 ? l1 : 0));
    }
  }

  /// These two take a network's flat weights.
  double of(const Plan& plan, std::span<const double> weights) const {
    if (!any()) return 0;
    double sum = 0;
    for (const Stage& stage : plan.stages) {
      for (const double weight : weights.subspan(stage.layout.offset, stage.layout.weightCount())) sum += of(weight);
    }
    return sum;
  }

  void addGradient(const Plan& plan, std::span<const double> weights, std::span<double> gradient) const {
    if (!any()) return;
    for (const Stage& stage : plan.stages) {
      const int offset = stage.layout.offset;
      addGradient(weights.data() + offset, stage.layout.weightCount(), gradient.data() + offset);
    }
  }

 private:
  double l2_;
  double l1_;
};

}  // namespace thetalab
