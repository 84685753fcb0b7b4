#include "nn/forward.h"

#include "math/activation.h"
#include "math/product.h"

namespace thetalab {

using namespace simd;

namespace {

template <class T>
void convolve(const Stage& stage, const Parameters<T>& parameters, const T* image, T* scratch, T* z) {
  const Rows<T> patches{scratch, stage.patchStride};
  for (int first = 0; first < stage.out.pixels(); first += stage.strip) {
    const int count = std::min(stage.strip, stage.out.pixels() - first);
    gatherPatches(stage.window, image, first, count, patches);
    multiply<T>({count,
                 stage.columns,
                 stage.depth,
                 patches.data,
                 patches.stride,
                 1,
                 parameters.weights(stage),
                 parameters.biases(stage),
                 {z + first * stage.columns, stage.columns}});
  }
}

/// One draw gives sixteen random bits to each lane of a vector.
template <class T>
void drawKept(const Stage& stage, Rng& rng, int count, T* kept) {
  using Draws [[gnu::vector_size(2 * kLanes<T>)]] = std::uint16_t;
  const Vec<T> threshold = splat(static_cast<T>(stage.layer.rate * 65536));
  const Vec<T> scale = splat(static_cast<T>(1 / (1 - stage.layer.rate)));
  for (int i = 0; i < count; i += kLanes<T>) {
    const std::uint64_t bits = rng.next();
    Draws draws;
    __builtin_memcpy(&draws, &bits, sizeof draws);
    store(kept + i, where(__builtin_convertvector(draws, Vec<T>) >= threshold, scale));
  }
}

template <class T>
void clearPadding(const Plane& plane, Rows<T> a, int rows) {
  const int last = plane.pitch - kLanes<T>;
  const Mask<T> real = firstLanes<T>(plane.shape.channels - last);
  for (int row = 0; row < rows; ++row) {
    for (int i = last; i < plane.width; i += plane.pitch) store(a[row] + i, where(real, load(a[row] + i)));
  }
}

template <class T>
void passWithoutWeights(const Stage& stage, int index, Workspace<T>& space, int rows, Rng* dropout) {
  const Rows<T> in = space.a[index];
  const Rows<T> out = space.a[index + 1];
  if (stage.layer.kind == LayerKind::Pool) {
    for (int row = 0; row < rows; ++row) maxPool(stage.window, in[row], out[row]);
  } else if (dropout == nullptr) {
    copyVectors(in.data, rows * in.stride, out.data);
  } else {
    drawKept(stage, *dropout, rows * in.stride, space.kept[index + 1].data);
    multiplyVectors(in.data, space.kept[index + 1].data, rows * in.stride, out.data);
  }
}

template <class T>
void pass(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows, Rng* dropout,
          bool saturates) {
  for (int i = 0, count = plan.stageCount(); i < count; ++i) {
    const Stage& stage = plan.stages[i];
    if (!stage.layer.hasParameters()) {
      passWithoutWeights(stage, i, space, rows, dropout);
      continue;
    }
    const Rows<T> in = space.a[i];
    const Rows<T> a = space.a[i + 1];
    const Rows<T> z = space.z[i + 1].data == nullptr ? a : space.z[i + 1];
    if (stage.layer.kind == LayerKind::Dense) {
      multiply<T>({rows, stage.columns, stage.depth, in.data, in.stride, 1, parameters.weights(stage),
                   parameters.biases(stage), z, stage.padding()});
    } else {
      for (int row = 0; row < rows; ++row) convolve(stage, parameters, in[row], space.patches, z[row]);
    }
    if (saturates) saturate(z.data, rows * z.stride);
    if (stage.layer.activation == Activation::Softmax) {
      softmax(z.view(), rows, stage.layer.units, a);
    } else {
      activate(stage.layer.activation, z.data, rows * z.stride, a.data);
    }
    if (stage.clearsPadding) clearPadding(stage.out, a, rows);
  }
}

}  // namespace

template <class T>
void forward(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows, Rng* dropout) {
  pass(plan, parameters, space, rows, dropout, false);
}

template <class T>
void forwardFinite(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows) {
  forward(plan, parameters, space, rows);
  if (allFinite(space.z.back().data, rows * space.z.back().stride)) return;
  saturate(space.a[0].data, rows * space.a[0].stride);
  pass(plan, parameters, space, rows, nullptr, true);
}

template void forward(const Plan&, const Parameters<float>&, Workspace<float>&, int, Rng*);
template void forward(const Plan&, const Parameters<double>&, Workspace<double>&, int, Rng*);
template void forwardFinite(const Plan&, const Parameters<float>&, Workspace<float>&, int);
template void forwardFinite(const Plan&, const Parameters<double>&, Workspace<double>&, int);

}  // namespace thetalab
