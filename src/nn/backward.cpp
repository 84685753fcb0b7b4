#include "nn/backward.h"

#include "math/activation.h"
#include "math/product.h"
#include "nn/output_delta.h"

namespace thetalab {

using namespace simd;

namespace {

template <class T>
void writeOutputDelta(const Plan& plan, Workspace<T>& space, int rows, T scale, bool skipsSlope) {
  const OutputDelta<T> outputDelta(plan, scale);
  const Rows<T> a = space.a.back();
  const Rows<T> delta = space.delta.back();
  const int last = plan.output().columns - kLanes<T>;
  for (int row = 0; row < rows; ++row) outputDelta.write(a[row], load(a[row] + last), space.targets[row], delta[row]);
  if (!skipsSlope) scaleBySlope(outputDelta.slope(), a.data, rows * a.stride, delta.data);
}

/// to (rows, paddedDepth) = δ (rows, units) Wᵀ
template <class T>
void throughWeights(const Plan& plan, int index, const Parameters<T>& parameters, Rows<const T> delta, int rows,
                    Rows<T> to) {
  const Stage& stage = plan.stages[index];
  if (index < parameters.transposedFrom) {
    multiplyByTransposed(delta, parameters.weights(stage), rows, stage.paddedDepth, stage.columns, to);
  } else {
    multiply<T>({rows,
                 stage.paddedDepth,
                 stage.layer.units,
                 delta.data,
                 delta.stride,
                 1,
                 parameters.transposedWeights(stage),
                 {},
                 to});
  }
}

template <class T>
void throughConvolution(const Plan& plan, int index, const Parameters<T>& parameters, const T* delta, T* scratch,
                        T* to) {
  const Stage& stage = plan.stages[index];
  const Rows<T> patches{scratch, stage.patchStride};
  zeroVectors(to, stage.in.width);
  for (int first = 0; first < stage.out.pixels(); first += stage.strip) {
    const int count = std::min(stage.strip, stage.out.pixels() - first);
    throughWeights<T>(plan, index, parameters, {delta + first * stage.columns, stage.columns}, count, patches);
    scatterPatches(stage.window, patches.view(), first, count, to);
  }
}

}  // namespace

template <class T>
void backward(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows, T scale,
              const BackwardOptions& options) {
  writeOutputDelta(plan, space, rows, scale, options.skipsSlopes);
  for (int i = plan.stageCount() - 1; i >= options.lowestPlane; --i) {
    const Stage& stage = plan.stages[i];
    const Rows<T> from = space.delta[i + 1];
    const Rows<T> to = space.delta[i];
    if (stage.layer.kind == LayerKind::Dense) {
      throughWeights(plan, i, parameters, from.view(), rows, to);
    } else if (stage.layer.kind == LayerKind::Conv) {
      for (int row = 0; row < rows; ++row) throughConvolution(plan, i, parameters, from[row], space.patches, to[row]);
    } else if (stage.layer.kind == LayerKind::Pool) {
      for (int row = 0; row < rows; ++row)
        unpool(stage.window, space.a[i][row], space.a[i + 1][row], from[row], to[row]);
    } else if (options.dropped) {
      multiplyVectors(from.data, space.kept[i + 1].data, rows * to.stride, to.data);
    } else {
      copyVectors(from.data, rows * to.stride, to.data);
    }
    if (i > 0 && !options.skipsSlopes) {
      scaleBySlope(plan.stages[i - 1].layer.activation, space.a[i].data, rows * to.stride, to.data);
    }
  }
}

template <class T>
void sumDenseGradient(const Stage& stage, Rows<const T> a, Rows<const T> delta, int rows, int first, int end,
                      bool accumulate, T* gradient) {
  const Rows<T> out{gradient, stage.stride};
  if (first < stage.depth) {
    multiply<T>({std::min(end, stage.depth) - first, stage.columns, rows, a.data + first, 1, a.stride, delta,
                 accumulate ? out.view() : Rows<const T>{}, out, stage.padding()});
  }
  if (end > stage.paddedDepth) sumRows(delta, rows, stage.columns, accumulate, out[stage.paddedDepth - first]);
}

template <class T>
void sumConvolutionGradient(const Plan& plan, int index, Workspace<T>& space, int rows, bool accumulate, T* sums) {
  const Stage& stage = plan.stages[index];
  const Rows<T> patches{space.patches, stage.patchStride};
  const Rows<T> out{sums, stage.transposedStride};
  for (int row = 0; row < rows; ++row) {
    for (int first = 0; first < stage.out.pixels(); first += stage.strip) {
      const int count = std::min(stage.strip, stage.out.pixels() - first);
      const T* delta = space.delta[index + 1][row] + first * stage.columns;
      gatherPatches(stage.window, space.a[index][row], first, count, patches);
      multiply<T>({stage.layer.units, stage.paddedDepth, count, delta, 1, stage.columns, patches.view(),
                   accumulate ? out.view() : Rows<const T>{}, out});
      sumRows<T>({delta, stage.columns}, count, stage.columns, accumulate, out[stage.columns]);
      accumulate = true;
    }
  }
}

template <class T>
void finishConvolutionGradient(const Stage& stage, T* sums, T* gradient) {
  const Rows<T> from{sums, stage.transposedStride};
  const Rows<T> to{gradient, stage.stride};
  transpose(from.view(), stage.columns, stage.paddedDepth, to);
  // These rows were summed from whatever followed each patch.
  zeroVectors(to[stage.depth], (stage.paddedDepth - stage.depth) * stage.stride);
  copyVectors(from[stage.columns], stage.columns, to[stage.paddedDepth]);
}

template void backward(const Plan&, const Parameters<float>&, Workspace<float>&, int, float, const BackwardOptions&);
template void backward(const Plan&, const Parameters<double>&, Workspace<double>&, int, double, const BackwardOptions&);
template void sumDenseGradient(const Stage&, Rows<const float>, Rows<const float>, int, int, int, bool, float*);
template void sumDenseGradient(const Stage&, Rows<const double>, Rows<const double>, int, int, int, bool, double*);
template void sumConvolutionGradient(const Plan&, int, Workspace<float>&, int, bool, float*);
template void sumConvolutionGradient(const Plan&, int, Workspace<double>&, int, bool, double*);
template void finishConvolutionGradient(const Stage&, float*, float*);
template void finishConvolutionGradient(const Stage&, double*, double*);

}  // namespace thetalab
