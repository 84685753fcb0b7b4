// Activations and their derivatives. Counts are whole vectors.
#pragma once

#include "math/buffer.h"
#include "model/architecture.h"

namespace thetalab {

/// a = g(z), for any activation but softmax. The two may be the same memory.
template <class T>
void activate(Activation activation, const T* z, int count, T* a);

/// δ ⊙= g′(z), worked out from a = g(z).
template <class T>
void scaleBySlope(Activation activation, const T* a, int count, T* delta);

/// Each row of p becomes the softmax of the first `units` of that row of z, padded with zeros to a whole vector.
/// The two may be the same memory.
template <class T>
void softmax(Rows<const T> z, int rows, int units, Rows<T> p);

/// Holds values to a size at which a layer's sums and a squared error stay finite. NaN becomes 0.
template <class T>
void saturate(T* values, int count);

template <class T>
bool allFinite(const T* values, int count);

}  // namespace thetalab
