#include "platform/reader_trainer/handwriting.h"

#include <algorithm>

#include "base/text.h"
#include "platform/reader_trainer/forms.h"
#include "platform/reader_trainer/warp.h"

namespace thetalab::reader {
namespace {

using Path = std::vector<Point>;

constexpr Distortion kHand = {.rotation = 0.09, .slant = 0.17, .aspect = 0.24, .elastic = 0.026};
/// The middle of a form, in its own units.
constexpr Point kMiddle = {30, 50};
constexpr double kFormHeight = 100;

bool chance(Rng& rng, double share) { return rng.uniform() < share; }

Point pointOf(std::string_view text) {
  const std::size_t comma = text.find(',');
  return Point{*parseNumber(text.substr(0, comma)), *parseNumber(text.substr(comma + 1))} - kMiddle;
}

/// A Catmull-Rom spline through the knots, added to `path`.
void appendCurve(Path& path, const Path& knots, int stepsPerKnot) {
  const auto knot = [&](int i) { return knots[std::clamp<int>(i, 0, std::ssize(knots) - 1)]; };
  for (int i = 0; i + 1 < std::ssize(knots); ++i) {
    const Point chord = knot(i + 1) - knot(i);
    const Point leaving = (knot(i + 1) - knot(i - 1)) * 0.5;
    const Point arriving = (knot(i + 2) - knot(i)) * 0.5;
    for (int step = 0; step < stepsPerKnot; ++step) {
      const double t = static_cast<double>(step) / stepsPerKnot;
      path.push_back(knot(i) + chord * (t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
                     arriving * (t * t * (1 - t)));
    }
  }
  path.push_back(knots.back());
}

/// The form's strokes, with each knot a little out of place.
std::vector<Path> traced(std::string_view form, Rng& rng) {
  const double unsteadiness = rng.uniform(0.8, 3.6);
  const int stepsPerKnot = chance(rng, 0.1) ? 1 : 5;  // a quick mouse leaves straight lines
  std::vector<Path> paths(1);
  Path knots;
  Point strokeOffset;
  while (!form.empty()) {
    const std::string_view word = form.substr(0, form.find(' '));
    form.remove_prefix(std::min(word.size() + 1, form.size()));
    if (word == "|?" && chance(rng, 0.5)) break;
    if (word == ";") {
      appendCurve(paths.back(), knots, stepsPerKnot);
      knots = {knots.back()};
    } else if (word.starts_with('|')) {
      appendCurve(paths.back(), std::exchange(knots, {}), stepsPerKnot);
      paths.emplace_back();
      strokeOffset = randomOffset(rng, 3);
    } else {
      const Point first = pointOf(word.substr(0, word.find('~')));
      const Point second = pointOf(word.substr(word.find('~') + 1));
      const Point chosen = first + (second - first) * rng.uniform();
      knots.push_back(chosen + strokeOffset + randomOffset(rng, unsteadiness));
    }
  }
  appendCurve(paths.back(), knots, stepsPerKnot);
  return paths;
}

/// A pen lands and lifts early, late or with a flick.
void roughenEnd(Path& path, Rng& rng) {
  const Point lastStep = path.back() - path[path.size() - 2];
  if (chance(rng, 0.12)) {
    path.push_back(path.back() + randomOffset(rng, 5));
  } else if (path.size() > 10 && chance(rng, 0.3)) {
    path.resize(path.size() - 1 - rng.below(2));
  } else if (path.size() > 10 && chance(rng, 0.3)) {
    path.push_back(path.back() + lastStep * rng.uniform(0, 2));
  }
}

}  // namespace

Strokes writeDigit(int digit, Rng& rng) {
  const auto choices = std::ranges::equal_range(forms(), digit, {}, &Form::digit);
  std::vector<Path> paths = traced(choices[rng.below(std::ssize(choices))].path, rng);
  const Warp warp(rng, kHand);
  const double lean = rng.uniform(0, 0.12);     // most hands lean to the right
  const double breadth = rng.uniform(1, 1.25);  // the forms are drawn rather narrow
  const double tremor = chance(rng, 0.2) ? rng.uniform(0, 1.3) : 0;
  Strokes strokes;
  for (Path& path : paths) {
    for (int end = 0; end < 2; ++end) {
      roughenEnd(path, rng);
      std::ranges::reverse(path);
    }
    Stroke& stroke = strokes.emplace_back();
    for (const Point point : path) {
      const Point placed = warp((point + randomOffset(rng, tremor)) * (1 / kFormHeight));
      stroke.push_back({static_cast<float>(breadth * placed.x - lean * placed.y), static_cast<float>(placed.y)});
    }
  }
  return strokes;
}

}  // namespace thetalab::reader
