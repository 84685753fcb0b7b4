#pragma once

#include <span>
#include <vector>

#include "data/data_spec.h"

namespace thetalab {

/// Points lie within ±this on both axes.
constexpr double kPlaneReach = 6;

/// Training points first, then test points, each in the order of the data set's rows.
SharedArray<LabelledPoint> pointsOf(const PointSet& set);
/// 0 for a regression.
int classCount(const PointSet& set);
/// Writes the network's inputs at a point: one for each feature that is switched on.
void writeFeatures(const PointSet& set, double x, double y, double* out);

}  // namespace thetalab
