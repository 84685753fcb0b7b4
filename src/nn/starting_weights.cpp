#include "nn/starting_weights.h"

#include <cmath>

#include "base/rng.h"

namespace thetalab {
namespace {

constexpr double kCourseEpsilon = 0.12;
constexpr std::uint64_t kFirstLayerStream = 100;

double draw(Rng& rng, const StartingWeights& start, bool isBias, int fanIn, int fanOut) {
  switch (start.scheme) {
    case StartScheme::Course:
      return rng.uniform(-kCourseEpsilon, kCourseEpsilon);
    case StartScheme::Glorot:
      return isBias ? 0 : rng.uniform(-1, 1) * std::sqrt(6.0 / (fanIn + fanOut));
    case StartScheme::He:
      return isBias ? 0 : rng.normal() * std::sqrt(2.0 / fanIn);
    case StartScheme::Range:
      return rng.uniform(start.low, start.high);
    case StartScheme::Zeros:
      break;
  }
  return 0;
}

}  // namespace

Weights drawWeights(const Architecture& network, const StartingWeights& start, std::uint32_t seed) {
  const ParameterLayout layout = layoutOf(network);
  std::vector<double> values(layout.count);
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    const LayerLayout& placed = layout.layers[i];
    // An input of a convolution feeds every position of every filter.
    const int fanOut = layer.kind == LayerKind::Conv ? layer.size * layer.size * layer.units : layer.units;
    Rng rng(seed, kFirstLayerStream + i);
    for (int k = 0; k < placed.count(); ++k) {
      // Rounded to single precision, so that a run in either precision starts from the very weights on screen.
      values[placed.offset + k] = static_cast<float>(draw(rng, start, k >= placed.weightCount(), placed.fanIn, fanOut));
    }
  }
  return values;
}

}  // namespace thetalab
