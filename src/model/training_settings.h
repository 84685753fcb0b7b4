#pragma once

#include <cstdint>

#include "base/names.h"

namespace thetalab {

enum class Optimizer : std::uint8_t { Sgd, Momentum, RmsProp, Adam, ConjugateGradient, Lbfgs };
enum class Precision : std::uint8_t { Single, Double };
/// How starting weights are drawn.
enum class StartScheme : std::uint8_t {
  Course,  ///< weights and biases from U(−0.12, 0.12)
  Glorot,  ///< weights from U(−ε, ε) with ε = √6 / √(L_in + L_out); biases 0
  He,      ///< weights from N(0, 2 / L_in); biases 0
  Zeros,
  Range,  ///< weights and biases from U(low, high)
};

std::span<const Name> namesOf(Optimizer);
std::span<const Name> namesOf(Precision);
std::span<const Name> namesOf(StartScheme);

/// These use every row in each step and find their own step length, so rate, decay and batch do not apply.
inline bool searchesLines(Optimizer optimizer) {
  return optimizer == Optimizer::ConjugateGradient || optimizer == Optimizer::Lbfgs;
}

struct StartingWeights {
  StartScheme scheme = StartScheme::Glorot;
  double low = -1;
  double high = 1;
  bool operator==(const StartingWeights&) const = default;
};

/// The largest random change made to a training image each time that it is used.
struct Augmentation {
  double shift = 0;     ///< pixels
  double rotation = 0;  ///< degrees
  double scale = 0;     ///< 0.1 scales by 0.9 to 1.1

  bool any() const { return shift > 0 || rotation > 0 || scale > 0; }
  bool operator==(const Augmentation&) const = default;
};

/// When a run that the Train button began ends by itself.
struct StopRule {
  int epochs = 0;       ///< after this many more; 0 for no limit
  double accuracy = 0;  ///< on reaching this training accuracy; 0 for no target
  bool converged = false;
  bool operator==(const StopRule&) const = default;
};

/// With m training rows, the cost is J = loss + lambda / (2m) Σ W² + l1 / m Σ |W|. Biases are left out of both sums.
struct TrainingSettings {
  Optimizer optimizer = Optimizer::Sgd;
  double rate = 0.1;
  double decay = 0;  ///< in epoch e, counted from 0, the rate is rate / (1 + decay · e)
  int batch = 32;    ///< 0, or more than there are rows, is the full batch
  double lambda = 0;
  double l1 = 0;
  bool shuffle = true;
  Precision precision = Precision::Single;
  StartingWeights start;
  Augmentation augment;
  StopRule stop;
  bool operator==(const TrainingSettings&) const = default;
};

/// Throws, naming the setting, if one is out of range.
void validate(const TrainingSettings& settings);

}  // namespace thetalab
