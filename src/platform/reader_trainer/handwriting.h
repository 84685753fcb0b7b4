#pragma once

#include "base/rng.h"
#include "data/strokes.h"

namespace thetalab::reader {

/// One of the digit's forms, as some hand might write it with a pen or a mouse. It is about 1 high, about the origin.
Strokes writeDigit(int digit, Rng& rng);

}  // namespace thetalab::reader
