#include "formats/import/adopt/reading.h"

#include <algorithm>
#include <cmath>

#include "data/digit_set.h"
#include "nn/predictor.h"

namespace thetalab::importing {
namespace {

constexpr int kFewestTrialRows = 20;
constexpr int kTrialRows = 100;
/// Trials run on the page's thread.
constexpr std::size_t kMostTrialParameters = 1'000'000;

bool takesSquareImage(const Architecture& network) {
  const Shape& input = network.input;
  return input.isImage() && input.height == input.width && input.channels == 1 &&
         network.layers[0].kind == LayerKind::Dense;
}

Document rearranged(Document document, const Reading& reading) {
  for (Layer& layer : std::span(document.network.layers).first(document.network.layers.size() - 1)) {
    if (reading.hidden && layer.hasParameters()) layer.activation = *reading.hidden;
  }
  if (!reading.byColumn && !reading.zeroLast) return document;
  const ParameterLayout layout = layoutOf(document.network);
  std::vector<double> weights = document.weights.copy();
  const auto rowOf = [&](const LayerLayout& layer, int from) { return weights.begin() + layer.weightIndex(from, 0); };
  const LayerLayout& first = layout.layers.front();
  const int side = reading.byColumn ? document.network.input.width : 0;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < y; ++x) {
      std::swap_ranges(rowOf(first, y * side + x), rowOf(first, y * side + x + 1), rowOf(first, x * side + y));
    }
  }
  const LayerLayout& last = layout.layers.back();
  for (int from = 0; reading.zeroLast && from <= last.fanIn; ++from) {  // the biases are the row after W
    std::rotate(rowOf(last, from), rowOf(last, from + 1) - 1, rowOf(last, from + 1));
  }
  document.weights = std::move(weights);
  return document;
}

/// The share of rows that are wrong or, for a regression, of the variance that is unexplained.
double errorOf(const Document& document, const Split& sample, Task task) {
  const Matrix outputs = Predictor(document.network, document.weights, Precision::Single).predict(sample.x);
  double error = 0;
  double spread = 0;
  for (int row = 0; row < sample.rows(); ++row) {
    if (task == Task::Regression) {
      error += std::pow(outputs.at(row, 0) - sample.y.at(row, 0), 2);
      spread += std::pow(sample.y.at(row, 0) - sample.y.at((row + sample.rows() / 2) % sample.rows(), 0), 2) / 2;
    } else {
      error += isRight(task, outputs.row(row), sample.y.row(row)) ? 0 : 1;
      spread += 1;
    }
  }
  return error / spread;
}

Reading bestOf(const Document& document, const Split& examples, const Reading& usual,
               const std::vector<std::optional<Activation>>& activations) {
  if (examples.rows() < kFewestTrialRows || document.weights.size() > kMostTrialParameters) return usual;
  std::vector<int> rows(std::min(kTrialRows, examples.rows()));
  for (int i = 0; i < std::ssize(rows); ++i)
    rows[i] = static_cast<int>(std::int64_t{i} * examples.rows() / std::ssize(rows));
  const Split sample{examples.x.select(rows), examples.y.select(rows)};
  const Task task = taskOf(sample, {});
  const bool isImage = takesSquareImage(document.network);
  const bool readsDigits = isImage && document.network.output().units == kDigitCount;

  Reading best = usual;
  const double usualError = errorOf(rearranged(document, usual), sample, task);
  double bar = std::min({0.2, usualError / 2, usualError - 0.1});  // untrained weights must not win by luck
  for (int order = 0; order < (readsDigits ? 4 : isImage ? 2 : 1) && bar > 0; ++order) {
    for (const std::optional<Activation> hidden : activations) {
      const Reading reading{(order & 1) != 0, (order & 2) != 0, hidden};
      const double error = errorOf(rearranged(document, reading), sample, task);
      if (error < bar) best = reading, bar = error;
    }
  }
  return best;
}

}  // namespace

Reading bestReading(const Document& document, const Split& examples, const Reading& usual) {
  return bestOf(document, examples, usual, {std::nullopt, Activation::Relu, Activation::Sigmoid, Activation::Tanh});
}

Reading bestPixelOrder(const Document& document, const Split& examples) {
  return bestOf(document, examples, {}, {std::nullopt});
}

void applyReading(Adoption& adoption, const Reading& reading) {
  adoption.document = rearranged(adoption.document, reading);
  if (reading.byColumn) {
    adoption.notes.emplace_back("The weights are rearranged to take pixels row by row.");
  }
  if (reading.zeroLast) adoption.notes.emplace_back("The last output, the course's label 10, becomes the digit 0.");
}

}  // namespace thetalab::importing
