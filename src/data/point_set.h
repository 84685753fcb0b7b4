#pragma once

#include <span>
#include <vector>

#include "data/data_spec.h"
#include "data/seedrandom.h"

namespace thetalab {

/// Points lie within ±this on both axes.
constexpr double kPlaneReach = 6;

/// Whether `PointSet::classes` applies to the pattern.
bool takesClassCount(PointPattern pattern);

/// Training points first, then test points, each in the order of the data set's rows.
SharedArray<LabelledPoint> pointsOf(const PointSet& set);
/// 0 for a regression.
int classCount(const PointSet& set);
/// Writes the network's inputs at a point: one for each feature that is switched on.
void writeFeatures(const PointSet& set, double x, double y, double* out);

/// The pattern's points, shuffled and split. It leaves `random` where TensorFlow Playground goes on to draw weights.
std::vector<LabelledPoint> generatePoints(const PointSet& set, SeedRandom& random);
/// The set with one more point, which joins the training or the test points so as to keep `trainPercent`.
PointSet withPointPainted(const PointSet& set, double x, double y, double label);
/// The set without the points within `radius` of (x, y). It is `set` itself if there are none.
PointSet withPointsErased(const PointSet& set, double x, double y, double radius);
/// The set with another share for training. Painted points are dealt out again.
PointSet withTrainPercent(const PointSet& set, double trainPercent);

void validate(const PointSet& set);
DataOutline outlineOf(const PointSet& set);
Dataset buildPoints(const PointSet& set);

}  // namespace thetalab
