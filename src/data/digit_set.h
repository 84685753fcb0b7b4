// The built-in digits. An asset holds 28 × 28 bytes for each training image and then each test image, followed by a
// byte for each of their labels. `web/tools/steps/30_digits.ts` writes it.
#pragma once

#include "data/data_spec.h"

namespace thetalab {

constexpr int kDigitCount = 10;
/// The course's digits are this many pixels square.
constexpr int kCourseSide = 20;

/// How many training images the source has.
int trainingImageCount(DigitSource source);

void validate(const DigitSet& set);
DataOutline outlineOf(const DigitSet& set);
Asset assetOf(DigitSource source);
/// At side 28 the rows are pixels that share the asset's memory, unless they are sampled or joined by drawings. At side
/// 20 the course's digits are doubles, and MNIST's are floats.
Dataset buildDigits(const DigitSet& set, const Bytes& asset);

}  // namespace thetalab
