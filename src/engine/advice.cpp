#include "engine/advice.h"

#include <cmath>

#include "base/text.h"
#include "nn/scorer.h"

namespace thetalab::engine {
namespace {

double largestOf(const Matrix& values) {
  double largest = 0;
  for (const int row : sampleRows(values.rows(), 1 + 100'000 / values.columns())) {
    for (const double value : values.row(row)) largest = std::max(largest, std::abs(value));
  }
  return largest;
}

/// Empty if the data are of a comfortable size.
std::string adviseOnScale(const Split& train) {
  constexpr double kLarge = 20;
  const double input = largestOf(train.x);
  const double target = largestOf(train.y);
  if (std::max(input, target) < kLarge) return {};
  return concat(" The ", input >= target ? "inputs" : "targets", " reach ", significant(std::max(input, target), 3),
                ", which makes every gradient large: scaling them to about ±1 will help.");
}

}  // namespace

std::string adviseOnDivergence(const TrainingSettings& settings, const Split& train, const Progress& progress) {
  if (searchesLines(settings.optimizer)) {
    return "Training diverged: the gradient at these weights is too large to compute. Try smaller starting weights." +
           adviseOnScale(train);
  }
  const std::string what =
      concat("Training diverged at step ", grouped(progress.steps + 1), ", and the last finite weights were kept. ");
  const std::string rate = significant(settings.rate, 3);
  // Each step multiplies a weight by 1 − rate · λ / m.
  if (settings.rate * settings.lambda / train.rows() > 2 && settings.lambda > train.rows()) {
    return concat(what, "With λ = ", significant(settings.lambda, 3), " and a learning rate of ", rate,
                  ", the penalty throws each weight further past zero than it began. Reset, and lower one of them.");
  }
  return concat(what, "A learning rate of ", rate, " overshoots, so the weights grew without limit. Reset, and try ",
                significant(std::min(settings.rate / 10, 0.1), 2), " or less.", adviseOnScale(train));
}

}  // namespace thetalab::engine
