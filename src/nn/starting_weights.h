#pragma once

#include <cstdint>

#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

/// Each layer draws from a stream of its own, so editing one layer leaves the others' draws alone.
Weights drawWeights(const Architecture& network, const StartingWeights& start, std::uint32_t seed);

}  // namespace thetalab
