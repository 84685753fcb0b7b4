#include "model/training_settings.h"

#include "base/error.h"
#include "model/limits.h"

namespace thetalab {

std::span<const Name> namesOf(Optimizer) {
  static constexpr Name kNames[] = {{"sgd", "Gradient descent"},  {"momentum", "Momentum"},
                                    {"rmsprop", "RMSProp"},       {"adam", "Adam"},
                                    {"cg", "Conjugate gradient"}, {"lbfgs", "L-BFGS"}};
  return kNames;
}

std::span<const Name> namesOf(Precision) {
  static constexpr Name kNames[] = {{"single", "Single"}, {"double", "Double"}};
  return kNames;
}

std::span<const Name> namesOf(StartScheme) {
  static constexpr Name kNames[] = {
      {"course", "±0.12"}, {"glorot", "±√6 / √(in + out)"}, {"he", "He"}, {"zeros", "Zeros"}, {"range", "A range"}};
  return kNames;
}

void validate(const TrainingSettings& settings) {
  const auto within = [](std::string_view name, double value, double low, double high) {
    require(value >= low, name, " must be at least ", low, ", not ", value, ".");
    require(value <= high, name, " must be at most ", high, ", not ", value, ".");
  };
  within("The learning rate", settings.rate, 0, 1e300);
  within("The rate's decay", settings.decay, 0, 1e6);
  within("The batch size", settings.batch, 0, limits::kRows);
  within("λ (lambda)", settings.lambda, 0, 1e15);
  within("The L1 penalty", settings.l1, 0, 1e15);
  within("The lowest starting weight", settings.start.low, -limits::kWeight, settings.start.high);
  within("The highest starting weight", settings.start.high, settings.start.low, limits::kWeight);
  within("The shift", settings.augment.shift, 0, 100);
  within("The rotation", settings.augment.rotation, 0, 180);
  within("The scaling", settings.augment.scale, 0, 0.9);
  within("The number of epochs", settings.stop.epochs, 0, 1e9);
  within("The target accuracy", settings.stop.accuracy, 0, 1);
}

}  // namespace thetalab
