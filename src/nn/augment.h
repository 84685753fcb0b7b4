#pragma once

#include "base/matrix.h"
#include "base/rng.h"
#include "model/architecture.h"
#include "model/training_settings.h"

namespace thetalab {

/// Writes one row of `images` shifted, turned and scaled about its centre, each by a uniformly random amount within
/// `limits`. Sampling is bilinear, and what comes in from outside the image is 0.
template <class T>
void loadAugmented(const Matrix& images, int row, const Shape& shape, const Augmentation& limits, Rng& rng, T* out);

}  // namespace thetalab
