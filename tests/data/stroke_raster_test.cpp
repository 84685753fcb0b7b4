#include "data/stroke_raster.h"

#include "support/checks.h"

using namespace thetalab;

namespace {

constexpr Shape kMnist = {28, 28, 1};

Strokes seven(float left, float top, float size) {
  return {{{left, top}, {left + 0.6F * size, top}, {left + 0.2F * size, top + size}}};
}

struct Ink {
  double mass = 0;
  double column = 0;  ///< of the centre of mass
  double row = 0;
};

Ink inkOf(const std::vector<double>& pixels, int side = 28) {
  Ink ink;
  for (int i = 0; i < side * side; ++i) {
    const auto [row, column] = std::div(i, side);
    ink = {ink.mass + pixels[i], ink.column + pixels[i] * column, ink.row + pixels[i] * row};
  }
  return {ink.mass, ink.column / ink.mass, ink.row / ink.mass};
}

}  // namespace

TEST_CASE("a drawing is fitted into 20 pixels and centred by mass, whatever its size and place") {
  const std::vector<double> large = rasterise(seven(0.2F, 0.1F, 0.8F), kMnist);
  const std::vector<double> small = rasterise(seven(0.9F, 0.02F, 0.05F), kMnist);
  for (int i = 0; i < kMnist.size(); ++i) CHECK_NEAR(large[i], small[i], 1e-3);
  CHECK_NEAR(inkOf(large).column, 14, 0.1);
  CHECK_NEAR(inkOf(large).row, 14, 0.1);
  // A bar with round ends, 20 long and 2.4 wide.
  CHECK_NEAR(inkOf(rasterise({{{0.5F, 0}, {0.5F, 1}}}, kMnist)).mass, 17.6 * 2.4 + 3.1416 * 1.2 * 1.2, 0.5);
}

TEST_CASE("other sizes hold the same picture") {
  const Strokes strokes = seven(0.2F, 0.1F, 0.8F);
  const double mass = inkOf(rasterise(strokes, kMnist)).mass;
  for (const int side : {8, 20, 56}) {
    const Ink ink = inkOf(rasterise(strokes, Shape::flat(side * side)), side);
    CHECK_NEAR(ink.mass / (side * side), mass / 784, 0.003);
    CHECK_NEAR(ink.row, 14.5 * side / 28 - 0.5, 0.15);
  }
  CHECK(rasterise(strokes, {28, 28, 3})[3 * 406 + 2] == rasterise(strokes, kMnist)[406]);
  CHECK_REFUSED(rasterise(strokes, Shape::flat(4)), "square image");
}

TEST_CASE("without centring the pad is the image, and a turn and a shift come afterwards") {
  const Strokes dot = {{{0.5F, 0.25F}}};
  const Ink plain = inkOf(rasterise(dot, kMnist, {.centre = false}));
  CHECK_NEAR(plain.column, 13.5, 1e-9);
  CHECK_NEAR(plain.row, 6.5, 1e-9);
  const Ink moved = inkOf(rasterise(dot, kMnist, {.centre = false, .shiftX = -2, .shiftY = 3, .rotation = 90}));
  CHECK_NEAR(moved.column, 20.5 - 2, 1e-9);
  CHECK_NEAR(moved.row, 13.5 + 3, 1e-9);
}

TEST_CASE("nothing, a dot and far-off ink are all drawn") {
  CHECK(inkOf(rasterise({{}}, kMnist)).mass == 0);
  CHECK_NEAR(inkOf(rasterise({{{0.1F, 0.1F}}}, kMnist)).row, 14, 0.1);
  CHECK(inkOf(rasterise({{{3e38F, 3e38F}, {2e38F, 3e38F}}}, kMnist, {.centre = false})).mass == 0);
  CHECK_REFUSED(rasterise({{{NAN, 0}}}, kMnist), "not a finite number");
}

TEST_CASE("the eraser cuts strokes at its edge") {
  const Strokes line = {{{0, 0.5F}, {1, 0.5F}}};
  CHECK(erased(line, {0.5F, 0.5F}, 0.25F) == Strokes{{{0, 0.5F}, {0.25F, 0.5F}}, {{0.75F, 0.5F}, {1, 0.5F}}});
  CHECK(erased(line, {0, 0.5F}, 0.25F) == Strokes{{{0.25F, 0.5F}, {1, 0.5F}}});
  CHECK(erased(line, {0.5F, 0}, 0.25F) == line);
  CHECK(erased(line, {0.5F, 0.5F}, 1).empty());
  CHECK(erased({{{0.5F, 0.5F}}}, {0.5F, 0.6F}, 0.25F).empty());
}
