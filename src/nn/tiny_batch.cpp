#include "nn/tiny_batch.h"

#include "math/activation.h"
#include "math/unit_functions.h"
#include "math/weight_step.h"

namespace thetalab {

using namespace simd;

namespace {

/// Each step of a tiny network waits on the one before, and a number that is stored and read back takes as long as
/// three additions. So the vector that a layer finishes with is also handed to the next layer in registers.
template <class T, int Height>
class Passes {
 public:
  using Span = typename TinyBatch<T>::Span;
  /// One vector of a plane, for each row.
  using Column = std::array<Vec<T>, Height>;
  static constexpr int kStep = kLanes<T>;
  static constexpr int kStride = TinyBatch<T>::kMostActivations;

  Passes(const T* weights, T* planes) : a{planes, kStride}, delta(a.from(Height)), weights_(weights) {}

  [[gnu::always_inline]] static Column read(Rows<T> plane, int place) {
    Column values;
    for (int row = 0; row < Height; ++row) values[row] = load(plane[row] + place);
    return values;
  }

  /// a = g(xW + b), where `lastIn` ends x. Returns the end of a.
  [[gnu::always_inline]] Column forward(const Span& span, const Column& lastIn) const {
    const int stored = span.out - span.in - kStep;
    Column z;
    int column = 0;
#pragma nounroll
    do {
      const T* w = weights_ + span.weights + column;
      z.fill(load(weights_ + span.biases + column));
#pragma nounroll
      for (int k = 0; k != stored; ++k, w += span.columns) {
        for (int row = 0; row < Height; ++row) z[row] += splat(a[row][span.in + k]) * load(w);
      }
#pragma unroll
      for (int lane = 0; lane < kStep; ++lane, w += span.columns) {
        if (lane > 0 && stored + lane == span.depth) break;
        for (int row = 0; row < Height; ++row) z[row] += splat(lastIn[row][lane]) * load(w);
      }
      withActivation<T>(span.activation, [&](auto activate) {
        for (int row = 0; row < Height; ++row) store(a[row] + span.out + column, z[row] = activate(z[row]));
      });
    } while ((column += kStep) != span.columns);
    return z;
  }

  /// Multiplies the δ at a place by g′, and stores it.
  [[gnu::always_inline]] void finishDelta(Activation activation, int place, const Column& outputs, Column& d) const {
    withSlope<T>(activation, [&](auto timesSlope) {
      for (int row = 0; row < Height; ++row) store(delta[row] + place, d[row] = timesSlope(outputs[row], d[row]));
    });
  }

  /// The δ of a span's inputs, (δWᵀ) ⊙ g′, where `lastOut` ends δ. Returns the end of the result.
  [[gnu::always_inline]] Column backward(const Span& span, Activation below, const Column& lastOut) const {
    const int stored = span.columns - kStep;
    const T* w = weights_ + span.weights;
    Column d;
    int place = span.in;
#pragma nounroll
    do {
      for (int row = 0; row < Height; ++row) {
        Vec<T> sums[kStep] = {};
        const auto add = [&](Vec<T> factor, int column) {
          for (int k = 0; k < kStep; ++k) sums[k] += factor * load(w + k * span.columns + column);
        };
#pragma nounroll
        for (int column = 0; column != stored; column += kStep) add(load(delta[row] + span.out + column), column);
        add(lastOut[row], stored);
        d[row] = sumEach(sums);
      }
      finishDelta(below, place, read(a, place), d);
      w += kStep * span.columns;
    } while ((place += kStep) != span.out);
    return d;
  }

  /// Calls take(place, vector) for Aᵀδ and the biases' Σδ, where `d` ends δ.
  template <class Take>
  [[gnu::always_inline]] void sumGradient(const Span& span, Column d, Take take) const {
#pragma nounroll
    for (int column = span.columns - kStep;; column -= kStep, d = read(delta, span.out + column)) {
      Column halves = d;  // even rows and odd rows, as in `sumRows`
      for (int row = 2; row < Height; ++row) halves[row % 2] += d[row];
      take(span.biases + column, Height > 1 ? halves[0] + halves[1 % Height] : d[0]);
      int place = span.weights + column;
      int k = 0;
#pragma nounroll
      do {
        Vec<T> sum = splat(a[0][span.in + k]) * d[0];
        for (int row = 1; row < Height; ++row) sum += splat(a[row][span.in + k]) * d[row];
        take(place, sum);
        place += span.columns;
      } while (++k != span.depth);
      if (column == 0) return;
    }
  }

  const Rows<T> a;
  const Rows<T> delta;

 private:
  const T* weights_;
};

}  // namespace

template <class T>
bool TinyBatch<T>::suits(const Plan& plan, int batch) {
  int activations = plan.plane(0).width;
  for (const Stage& stage : plan.stages) {
    if (stage.layer.kind != LayerKind::Dense || stage.stride != stage.columns) return false;
    activations += stage.columns;
  }
  return batch <= kMostRows && activations <= kMostActivations;
}

template <class T>
TinyBatch<T>::TinyBatch(const Plan& plan, const Split& data)
    : outputUnits_(plan.output().layer.units),
      exampleSize_(plan.plane(0).width + plan.output().columns),
      examples_(static_cast<std::size_t>(exampleSize_) * data.rows()),
      planes_(2 * kMostRows * kMostActivations),
      gradient_(plan.size) {
  for (const Stage& stage : plan.stages) {
    const int in = spans_.empty() ? 0 : spans_.back().out;
    spans_.push_back({in, in + stage.paddedDepth, stage.depth, stage.columns, stage.offset, stage.biasOffset(),
                      stage.layer.activation});
  }
  for (int rows = 1; rows <= kMostRows; ++rows) outputDeltas_.emplace_back(plan, T(1) / static_cast<T>(rows));
  const Rows<T> examples{examples_.data(), exampleSize_};
  loadRows(data.x, {nullptr, 0, data.rows()}, plan.plane(0), examples);
  loadRows(data.y, {nullptr, 0, data.rows()}, plan.output().out, examples.from(0, spans_[0].out));
}

template <class T>
template <int Height>
bool TinyBatch<T>::pass(const T* weights, const RowRange& rows, T* next, T rate) {
  const Passes<T, Height> passes(weights, planes_.data());
  const Span* first = spans_.data();
  const Span* top = &spans_.back();
  typename Passes<T, Height>::Column last;
  const T* targets[Height];
  for (int row = 0; row < Height; ++row) {
    const T* example = examples_.data() + rows[row] * exampleSize_;
    int i = 0;
#pragma nounroll
    do {
      store(passes.a[row] + i, last[row] = load(example + i));
    } while ((i += kLanes<T>) != first->out);
    targets[row] = example + i;
  }
  for (const Span* span = first; span <= top; ++span) last = passes.forward(Span(*span), last);

  const Rows<T> outputs = passes.a.from(0, top->out);
  const int end = top->out + top->columns - kLanes<T>;
  if (top->activation == Activation::Softmax) {
    softmax(outputs.view(), Height, outputUnits_, outputs);
    last = passes.read(passes.a, end);
  }
  const OutputDelta<T>& outputDelta = outputDeltas_[Height - 1];
  auto d = last;
  for (int row = 0; row < Height; ++row) {
    d[row] = outputDelta.write(outputs[row], last[row], targets[row], passes.delta[row] + top->out);
  }
  passes.finishDelta(outputDelta.slope(), end, last, d);
  for (int row = 0; row < Height && end != top->out; ++row) {
    scaleBySlope(outputDelta.slope(), outputs[row], end - top->out, passes.delta[row] + top->out);
  }

  Mask<T> sound = ~Mask<T>{};
  const auto take = [&, gradient = gradient_.data(), rates = splat(rate)](int place, Vec<T> slope) {
    if (next == nullptr) return store(gradient + place, slope);
    stepWeights(weights + place, rates * slope, next + place, sound);
  };
  for (const Span* span = top;; --span) {
    const Span here = *span;
    const auto above = d;
    if (span != first) d = passes.backward(here, span[-1].activation, above);
    passes.sumGradient(here, above, take);
    if (span == first) return all<T>(sound);
  }
}

template class TinyBatch<float>;
template class TinyBatch<double>;

}  // namespace thetalab
