#include "data/point_set.h"

#include <algorithm>

#include "model/limits.h"
#include "support/checks.h"

using namespace thetalab;

TEST_CASE("the random numbers are seedrandom's") {
  SeedRandom random("0.59704");
  CHECK(random.uniform() == 0.3720885891366738);
  CHECK(random.uniform() == 0.5777042295963245);
}

TEST_CASE("patterns of several classes are balanced, one-hot and within the plane") {
  for (const PointPattern pattern : {PointPattern::Blobs, PointPattern::Rings, PointPattern::Pinwheel}) {
    for (int classes = 3; classes <= limits::kPointClasses; ++classes) {
      const Dataset data =
          buildDataset(PointSet{.pattern = pattern, .classes = classes, .noise = 50, .trainPercent = 100});
      CHECK(taskOf(data.train, data.test) == Task::Classes);
      int inLastClass = 0;
      for (int row = 0; row < data.train.rows(); ++row) inLastClass += data.train.y.at(row, classes - 1);
      CHECK(inLastClass == 600 / classes);
      CHECK(std::ranges::max(data.train.x.doubles()) <= kPlaneReach);
    }
  }
}

TEST_CASE("features come in Playground's order") {
  const PointSet set{.features = 0b1011110};
  std::vector<double> inputs(5);
  writeFeatures(set, 2, -3, inputs.data());
  CHECK(inputs == std::vector<double>{-3, 4, 9, -6, std::sin(-3)});
  CHECK(inputName(set, 3) == "xy");
}

TEST_CASE("painting keeps the split, and erasing takes only what it touches") {
  PointSet set{.pattern = PointPattern::Blank, .trainPercent = 80};
  set = withPointPainted(set, -9, 0, 1);
  CHECK(buildDataset(set).train.x.row(0) == std::vector<double>{-6, 0});
  for (int i = 1; i < 10; ++i) set = withPointPainted(set, i * 0.5, 0, i % 2);
  CHECK(buildDataset(set).test.rows() == 2);
  CHECK(buildDataset(withTrainPercent(set, 50)).test.rows() == 5);
  CHECK(pointsOf(withPointsErased(set, 2, 0, 0.6)).size() == 7);
  CHECK(withPointsErased(set, 2, 3, 0.6) == set);
  CHECK(pointsOf(withPointPainted(PointSet(), 0, 0, 0)).size() == 501);
  CHECK_REFUSED(withPointPainted(set, 0, 0, 2), "has 2 classes");
}
