#include "math/windows.h"

namespace thetalab {

using namespace simd;

namespace {

/// Visits positions in runs along a row of the output, as visit(patch, count, top, left, isInside). A run that reaches
/// into the padding has one position.
template <class Visit>
inline void forEachRun(const Window& w, int first, int count, Visit visit) {
  const int lastInside = w.width + w.padding < w.size ? -1 : (w.width + w.padding - w.size) / w.stride;
  int y = first / w.across;
  int x = first % w.across;
  for (int patch = 0; patch < count;) {
    const int top = y * w.stride - w.padding;
    const int left = x * w.stride - w.padding;
    const bool isInside = top >= 0 && top + w.size <= w.height && left >= 0 && x <= lastInside;
    const int run = isInside ? std::min(lastInside + 1 - x, count - patch) : 1;
    visit(patch, run, top, left, isInside);
    patch += run;
    x += run;
    if (x == w.across) {
      x = 0;
      ++y;
    }
  }
}

/// Visits the part of each row of a window that lies on the image, as visit(offset in patch, offset in image, count).
template <class Visit>
inline void forEachSegment(const Window& w, int top, int left, Visit visit) {
  const int from = std::max(0, -left);
  const int to = std::min(w.size, w.width - left);
  if (from >= to) return;
  for (int row = std::max(0, -top); row < std::min(w.size, w.height - top); ++row) {
    visit((row * w.size + from) * w.pitch, ((top + row) * w.width + left + from) * w.pitch, (to - from) * w.pitch);
  }
}

template <class T>
inline void addExactly(const T* from, int count, T* to) {
  const int whole = count & -kLanes<T>;
  addVectors(from, whole, to);
#pragma clang loop vectorize(disable) unroll(disable)
  for (int i = whole; i < count; ++i) to[i] += from[i];
}

/// `Size` is the window's side where that is known at compile time, and otherwise 0.
template <class T, int Size>
void poolWindows(const Window w, const T* image, T* pooled) {
  const int size = Size > 0 ? Size : w.size;
  const int line = w.width * w.pitch;
  for (int y = 0; y < w.down; ++y) {
    for (int channel = 0; channel < w.pitch; channel += kLanes<T>) {
      const T* corner = image + y * size * line + channel;
      T* out = pooled + y * w.across * w.pitch + channel;
      for (int x = 0; x < w.across; ++x, corner += size * w.pitch, out += w.pitch) {
        Vec<T> largest = load(corner);
        for (int i = 0; i < size; ++i) {
          for (int j = i == 0 ? 1 : 0; j < size; ++j) largest = atLeast(largest, load(corner + i * line + j * w.pitch));
        }
        store(out, largest);
      }
    }
  }
}

template <class T, int Size>
void unpoolWindows(const Window w, const T* image, const T* pooled, const T* pooledDelta, T* imageDelta) {
  const int size = Size > 0 ? Size : w.size;
  const int line = w.width * w.pitch;
  for (int y = 0; y < w.down; ++y) {
    for (int channel = 0; channel < w.pitch; channel += kLanes<T>) {
      int corner = y * size * line + channel;
      int out = y * w.across * w.pitch + channel;
      for (int x = 0; x < w.across; ++x, corner += size * w.pitch, out += w.pitch) {
        const Vec<T> largest = load(pooled + out);
        Vec<T> unclaimed = load(pooledDelta + out);
        for (int i = 0; i < size; ++i) {
          for (int j = 0; j < size; ++j) {
            const int at = corner + i * line + j * w.pitch;
            const Mask<T> holdsIt = load(image + at) == largest;
            store(imageDelta + at, where(holdsIt, unclaimed));
            unclaimed = where(~holdsIt, unclaimed);
          }
        }
      }
    }
  }
}

}  // namespace

template <class T>
void gatherPatches(const Window& window, const T* image, int first, int count, Rows<T> patches) {
  const Window w = window;
  const int segment = w.size * w.pitch;
  const int step = w.stride * w.pitch;
  forEachRun(w, first, count, [&](int patch, int run, int top, int left, bool isInside) {
    if (!isInside) {
      zeroVectors(patches[patch], w.size * segment);
      forEachSegment(w, top, left, [&](int to, int from, int n) { addExactly(image + from, n, patches[patch] + to); });
      return;
    }
    // A vector that runs past the end of a segment is overwritten by the next segment.
    for (int row = 0; row < w.size; ++row) {
      for (int i = 0; i < segment; i += kLanes<T>) {
        const T* from = image + ((top + row) * w.width + left) * w.pitch + i;
        T* to = patches[patch] + row * segment + i;
#pragma unroll 2
        for (int x = 0; x < run; ++x, from += step, to += patches.stride) store(to, load(from));
      }
    }
  });
}

template <class T>
void scatterPatches(const Window& window, Rows<const T> patches, int first, int count, T* image) {
  const Window w = window;
  forEachRun(w, first, count, [&](int patch, int run, int top, int left, bool) {
    forEachSegment(w, top, left, [&](int from, int to, int n) {
      for (int x = 0; x < run; ++x) addExactly(patches[patch + x] + from, n, image + to + x * w.stride * w.pitch);
    });
  });
}

template <class T>
void maxPool(const Window& window, const T* image, T* pooled) {
  (window.size == 2 ? poolWindows<T, 2> : poolWindows<T, 0>)(window, image, pooled);
}

template <class T>
void unpool(const Window& window, const T* image, const T* pooled, const T* pooledDelta, T* imageDelta) {
  (window.size == 2 ? unpoolWindows<T, 2> : unpoolWindows<T, 0>)(window, image, pooled, pooledDelta, imageDelta);
  const int line = window.width * window.pitch;
  const int covered = window.across * window.size * window.pitch;
  for (int y = 0; y < window.height; ++y) {
    const int from = y < window.down * window.size ? covered : 0;
    zeroVectors(imageDelta + y * line + from, line - from);
  }
}

template void gatherPatches(const Window&, const float*, int, int, Rows<float>);
template void gatherPatches(const Window&, const double*, int, int, Rows<double>);
template void scatterPatches(const Window&, Rows<const float>, int, int, float*);
template void scatterPatches(const Window&, Rows<const double>, int, int, double*);
template void maxPool(const Window&, const float*, float*);
template void maxPool(const Window&, const double*, double*);
template void unpool(const Window&, const float*, const float*, const float*, float*);
template void unpool(const Window&, const double*, const double*, const double*, double*);

}  // namespace thetalab
