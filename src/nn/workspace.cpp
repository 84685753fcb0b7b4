#include "nn/workspace.h"

#include <cmath>

namespace thetalab {
namespace {

template <class Stored, class T>
[[clang::no_builtin]] void convertRows(const Matrix& from, RowRange rows, Rows<T> to) {
  constexpr int kLanes = simd::kLanes<T>;
  using Narrow [[gnu::vector_size(kLanes * sizeof(Stored))]] = Stored;
  constexpr bool kIsPixel = std::is_same_v<Stored, std::uint8_t>;
  const int columns = from.columns();
  const Stored* first = from.stored<Stored>();
  for (int row = 0; row < rows.count; ++row) {
    const Stored* in = first + static_cast<std::size_t>(rows[row]) * columns;
    T* out = to[row];
    int i = 0;
    for (; i + kLanes <= columns; i += kLanes) {
      Narrow stored;
      __builtin_memcpy(&stored, in + i, sizeof stored);
      const auto values = __builtin_convertvector(stored, simd::Vec<T>);
      simd::store(out + i, kIsPixel ? values / T(255) : values);
    }
#pragma clang loop vectorize(disable) unroll(disable)
    for (; i < columns; ++i) out[i] = kIsPixel ? static_cast<T>(in[i]) / T(255) : static_cast<T>(in[i]);
  }
}

}  // namespace

template <class T>
Workspace<T>::Workspace(const Plan& plan, int rows, Purpose purpose)
    : rows(rows), judged(2 * plan.output().layer.units) {
  const bool trains = purpose != Purpose::Predict;
  int patchRoom = 0;
  for (int i = 0; i <= plan.stageCount(); ++i) {
    const int stride = plan.plane(i).stride;
    const bool isDropout = i > 0 && plan.stages[i - 1].layer.kind == LayerKind::Dropout;
    const bool keepsZ = i == plan.stageCount() || purpose == Purpose::Trace;
    a.push_back(allocate(rows, stride));
    z.push_back(keepsZ ? allocate(rows, stride) : Rows<T>{});
    delta.push_back(trains && (i > 0 || purpose == Purpose::Trace) ? allocate(rows, stride) : Rows<T>{});
    kept.push_back(purpose == Purpose::Train && isDropout ? allocate(rows, stride) : Rows<T>{});
    if (i > 0) patchRoom = std::max(patchRoom, plan.stages[i - 1].strip * plan.stages[i - 1].patchStride);
  }
  inputs = a[0];
  targets = allocate(rows, plan.output().out.stride);
  patches = allocate(1, patchRoom).data;
}

template <class T>
Rows<T> Workspace<T>::allocate(int count, int stride) {
  return {buffers_.emplace_back(static_cast<std::size_t>(count) * stride).data(), stride};
}

template <class T>
void loadRows(const Matrix& from, const RowRange& rows, const Plane& plane, Rows<T> to) {
  if (from.element() == Element::Pixel) {
    convertRows<std::uint8_t>(from, rows, to);
  } else if (from.element() == Element::Float) {
    convertRows<float>(from, rows, to);
  } else {
    convertRows<double>(from, rows, to);
  }
  if (plane.isPacked()) return;
  for (int row = 0; row < rows.count; ++row) spreadChannels(plane, to[row]);
}

template <class T>
void spreadChannels(const Plane& plane, T* row) {
  if (plane.isPacked()) return;
  const int channels = plane.shape.channels;
  for (int pixel = plane.pixels() - 1; pixel >= 0; --pixel) {
    for (int c = plane.pitch - 1; c >= 0; --c) {
      row[pixel * plane.pitch + c] = c < channels ? row[pixel * channels + c] : 0;
    }
  }
}

template <class T>
void readRows(const Plane& plane, Rows<T> from, int rows, double* to) {
  constexpr double kLargest = std::numeric_limits<T>::max();
  for (int row = 0; row < rows; ++row) {
    for (int pixel = 0; pixel < plane.pixels(); ++pixel) {
      const T* values = from[row] + pixel * plane.pitch;
      for (int c = 0; c < plane.shape.channels; ++c) {
        *to++ = std::isnan(values[c]) ? 0 : std::clamp<double>(values[c], -kLargest, kLargest);
      }
    }
  }
}

template struct Workspace<float>;
template struct Workspace<double>;
template void loadRows(const Matrix&, const RowRange&, const Plane&, Rows<float>);
template void loadRows(const Matrix&, const RowRange&, const Plane&, Rows<double>);
template void spreadChannels(const Plane&, float*);
template void spreadChannels(const Plane&, double*);
template void readRows(const Plane&, Rows<float>, int, double*);
template void readRows(const Plane&, Rows<double>, int, double*);

}  // namespace thetalab
