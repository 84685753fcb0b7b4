// The columns in a product's last vector, when at least half of that vector is padding. Vectors then run down C's
// columns instead of along its rows, so that no lane is wasted. Terms are summed in the same order.
#pragma once

#include "math/product.h"

namespace thetalab {

/// Computes the last vector of C for as many of the first rows as suit, and returns how many that was.
template <class T>
int multiplyLastColumns(const Product<T>& product);

}  // namespace thetalab
