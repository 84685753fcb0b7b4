#pragma once

#include <span>

#include "formats/import/arrays/array.h"
#include "formats/import/offer.h"

namespace thetalab::importing {

/// Theta1, theta, W1, b1, or PyTorch's fc1.weight and fc1.bias.
bool isNamedAsWeights(const Array& array);
/// The means and scales of a network's inputs.
bool isNamedAsScaling(const Array& array);
/// Weights, scaling, or a description such as `activations`: whatever comes with a network and is no example.
bool belongsToNetwork(const Array& array);
/// Whether any array is named as weights, other than the b of Ax = b.
bool holdsWeights(std::span<const Array> arrays);
/// The layers that such arrays make. Throws, naming what is missing or what does not fit.
OfferedWeights weightsOf(std::span<const Array> arrays, Notes& notes);

}  // namespace thetalab::importing
