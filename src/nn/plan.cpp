#include "nn/plan.h"

#include <algorithm>

namespace thetalab {

using simd::roundUp;

namespace {

constexpr int kVectorBytes = 16;
constexpr Work kWorkPerActivation = 16;

/// Rows a large power of two apart fall into a few sets of the cache and evict each other, so these get an extra line.
int strideFor(int width, int lanes) { return width / lanes % 32 == 0 ? width + 4 * lanes : width; }

Plane planeOf(const Shape& shape, int pitch, int lanes) {
  const int width = roundUp(shape.height * shape.width * pitch, lanes);
  return {shape, pitch, width, strideFor(width, lanes)};
}

bool slides(const Layer& layer) { return layer.kind == LayerKind::Conv || layer.kind == LayerKind::Pool; }

/// Inputs stay as they come, unless they are pooled, which works on whole vectors of channels.
Plane inputPlane(const Architecture& network, int lanes) {
  const auto first = std::ranges::find_if(network.layers, [](const Layer& l) { return l.kind != LayerKind::Dropout; });
  const int channels = network.input.channels;
  return planeOf(network.input, first->kind == LayerKind::Pool ? roundUp(channels, lanes) : channels, lanes);
}

void placeParameters(Stage& stage, Plan& plan) {
  constexpr int kStripBytes = 24 * 1024;
  stage.depth = stage.in.placeOf(stage.layout.fanIn - 1) + 1;
  stage.paddedDepth = roundUp(stage.depth, plan.lanes);
  stage.columns = stage.out.pitch;
  stage.stride = strideFor(stage.columns, plan.lanes);
  stage.offset = plan.size;
  stage.transposedStride = strideFor(stage.paddedDepth, plan.lanes);
  stage.transposedOffset = plan.transposedSize;
  plan.size += stage.size();
  plan.transposedSize += stage.columns * stage.transposedStride;
  plan.rowWork += Work{stage.out.pixels()} * stage.depth * stage.columns;
  if (stage.layer.kind != LayerKind::Conv) return;
  stage.patchStride = strideFor(roundUp(stage.depth + plan.lanes - 1, plan.lanes), plan.lanes);
  const int fitting = std::clamp(kStripBytes / (stage.patchStride / plan.lanes * kVectorBytes), 64, 256);
  const int strips = simd::divideUp(stage.out.pixels(), stage.depth > 16'384 ? 4 : fitting);
  stage.strip = roundUp(simd::divideUp(stage.out.pixels(), strips), 4);
}

}  // namespace

Plan::Plan(const Architecture& network, int lanes) : loss(network.loss), lanes(lanes) {
  const ParameterLayout layout = layoutOf(network);
  const bool hasImages = std::ranges::any_of(network.layers, slides);
  parameterCount = layout.count;
  Plane plane = inputPlane(network, lanes);
  rowWork = 4 * Work{plane.width};
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    const Shape& shape = layout.layers[i].output;
    Stage stage{layer, layout.layers[i], plane};
    stage.out = planeOf(shape, layer.hasParameters() ? roundUp(layer.units, lanes) : plane.pitch, lanes);
    if (slides(layer)) {
      stage.window = {plane.shape.height, plane.shape.width, plane.pitch,  layer.size,
                      layer.stride,       layer.padding,     shape.height, shape.width};
    }
    if (layer.hasParameters()) placeParameters(stage, *this);
    // A sigmoid turns the padding to ½. Between the pixels of an image, the next layer would learn weights for it.
    stage.clearsPadding = hasImages && layer.activation == Activation::Sigmoid && stage.out.pitch != shape.channels;
    rowWork += kWorkPerActivation * stage.out.width;
    plane = stage.out;
    stages.push_back(stage);
  }
  rowWork *= 4 / lanes;
}

int Plan::blockLimit() const {
  constexpr Work kBlockBytes = 384 * 1024;
  constexpr Work kBlockWork = 50'000'000;
  Work vectors = 0;
  for (int i = 0; i <= stageCount(); ++i) vectors += plane(i).stride / lanes;
  // Dense layers need several rows at a time to make reading their weights worthwhile. An image brings its own.
  const bool hasImages = std::ranges::any_of(stages, [](const Stage& stage) { return slides(stage.layer); });
  const Work cached = std::max<Work>(kBlockBytes / (vectors * kVectorBytes), hasImages ? 4 : 16);
  const auto rows = static_cast<int>(std::clamp<Work>(std::min(cached, kBlockWork / rowWork), 1, 128));
  return rows < 4 ? rows : rows & -4;
}

}  // namespace thetalab
