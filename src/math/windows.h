// A window that slides over one image: the patches of a convolution, and max pooling.
#pragma once

#include "math/buffer.h"

namespace thetalab {

struct Window {
  int height = 0;  ///< of the image
  int width = 0;
  int pitch = 0;  ///< numbers stored for each pixel
  int size = 0;
  int stride = 1;
  int padding = 0;
  int down = 0;  ///< positions of the window
  int across = 0;
};

/// Copies what the window covers at positions [first, first + count) into one row of `patches` each, which turns a
/// convolution into a matrix product. Up to a vector after each patch is overwritten with other finite numbers.
template <class T>
void gatherPatches(const Window& window, const T* image, int first, int count, Rows<T> patches);

/// The adjoint of `gatherPatches`: adds each patch back onto the pixels that it covers.
template <class T>
void scatterPatches(const Window& window, Rows<const T> patches, int first, int count, T* image);

/// The pitch is whole vectors.
template <class T>
void maxPool(const Window& window, const T* image, T* pooled);

/// Gives each pooled δ to the first pixel of its window that holds the maximum, and 0 to every other pixel.
template <class T>
void unpool(const Window& window, const T* image, const T* pooled, const T* pooledDelta, T* imageDelta);

}  // namespace thetalab
