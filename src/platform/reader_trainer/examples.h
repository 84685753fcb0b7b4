#pragma once

#include "base/rng.h"
#include "data/dataset.h"

namespace thetalab::reader {

/// Fresh 28 × 28 examples. `writtenShare` of them are synthetic pen strokes, and the rest are distorted rows of
/// `mnist`.
Split makeExamples(const Split& mnist, int count, double writtenShare, Rng& rng);

}  // namespace thetalab::reader
