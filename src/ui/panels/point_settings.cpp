#include "data/point_set.h"
#include "model/limits.h"
#include "ui/panels/panels.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr int kPerLine = 5;

/// The set switched to another pattern. Those made for several classes begin with three.
PointSet withPattern(PointSet set, PointPattern pattern) {
  set.pattern = pattern;
  set.classes = takesClassCount(pattern) && pattern != PointPattern::Blank ? std::max(set.classes, 3) : 2;
  set.painted.reset();
  return set;
}

void drawThumbnail(Ui& ui, const Rect& rect, PointPattern pattern) {
  static std::map<PointPattern, std::pair<SharedArray<LabelledPoint>, bool>> samples;
  if (!samples.contains(pattern)) {
    const PointSet set = withPattern({}, pattern);
    samples[pattern] = {pointsOf(set), classCount(set) == 0};
  }
  const auto& [points, isRegression] = samples[pattern];
  if (points.empty()) return drawIcon(ui.paint, Icon::Pencil, rect.centre(), ui.theme.muted);
  const std::size_t count = std::min<std::size_t>(points.size(), isRegression ? 260 : 150);
  for (const LabelledPoint& point : points.slice(0, count)) {
    const Vec shares{static_cast<float>(0.5 + point.x / (2 * kPlaneReach)),
                     static_cast<float>(0.5 - point.y / (2 * kPlaneReach))};
    const Color colour =
        isRegression ? ui.theme.sign(1.5 * point.label) : ui.theme.seriesColor(static_cast<int>(point.label));
    const Vec centre = rect.inset(4).at(std::clamp(shares.x, 0.0F, 1.0F), std::clamp(shares.y, 0.0F, 1.0F));
    ui.paint.fill(Rect::around(centre, 2, 2), colour);
  }
}

void drawPatterns(Ui& ui, Flow& flow, const PointSet& set) {
  const auto names = namesOf(PointPattern{});
  const float side = std::min(std::floor((flow.width - 5 * (kPerLine - 1)) / kPerLine), 56.0F);
  Rect line;
  for (int i = 0; i < std::ssize(names); ++i) {
    const auto pattern = static_cast<PointPattern>(i);
    if (i % kPerLine == 0) line = flow.take(side, 5);
    const Rect tile = line.column(i % kPerLine, kPerLine, 5);
    const std::string title(names[i].title);
    const Control control{concat("data.pattern.", names[i].id), title,
                          concat(title, ": a pattern of points to learn.")};
    if (button(ui, tile, control, {.label = ""})) changeData(ui, "Change the pattern", withPattern(set, pattern));
    drawThumbnail(ui, tile, pattern);
    if (pattern == set.pattern) ui.paint.outline(tile, {ui.theme.accent, 2}, ui.theme.radius);
  }
  flow.skip(4);
}

void drawFeatures(Ui& ui, Flow& flow, const PointSet& set) {
  const auto names = namesOf(Feature{});
  Rect line = flow.take(ui.theme.compactControl);
  float slack = line.width - 3 * (kFeatureCount - 1);
  for (const Name& name : names) slack -= textWidth(name.title, ui.theme.body);
  for (int i = 0; i < kFeatureCount; ++i) {
    const bool on = set.features[i];
    const Control control{concat("data.feature.", names[i].id), concat("Input ", names[i].title),
                          "Gives the network this function of a point as an input.", !on || set.features.count() > 1};
    const Rect place = line.cutLeft(std::floor(textWidth(names[i].title, ui.theme.body) + slack / kFeatureCount), 3);
    if (!button(ui, place, control, {.label = std::string(names[i].title), .on = on})) continue;
    PointSet next = set;
    next.features.flip(i);
    changeData(ui, "Change the inputs", next);
  }
}

}  // namespace

void pointSettings(Ui& ui, Flow& flow, const PointSet& set) {
  if (ui.shows("data.pattern")) drawPatterns(ui, flow, set);
  if (ui.shows("data.feature")) drawFeatures(ui, flow, set);
  PointSet next = set;
  if (takesClassCount(set.pattern)) {
    // Painted points keep their classes, so those must stay.
    double least = 2;
    for (const LabelledPoint& point : set.painted.value_or(SharedArray<LabelledPoint>()))
      least = std::max(least, point.label + 1);
    const Control classes{"data.classes", "Classes", "With three or more, the network has one output for each."};
    next.classes =
        static_cast<int>(stepperRow(ui, flow, classes, set.classes, NumberRange::count(least, limits::kPointClasses))
                             .value_or(set.classes));
  }
  const Control noise{"data.noise", "Noise", "Jitters the points, so that no boundary gets them all right.",
                      !set.painted};
  next.noise = sliderRow(ui, flow, noise, set.noise, {0, 50, 5}, "%").value_or(set.noise);
  const Control split{"data.split", "Training share", "The rest of the points are held out, to test on."};
  if (const auto share = sliderRow(ui, flow, split, set.trainPercent, {10, 100, 5}, "%"))
    next = withTrainPercent(set, *share);
  if (ButtonRow(ui, flow).add({"data.regenerate", "New points", "Draws the pattern afresh, without any painting."},
                              {.icon = Icon::Dice})) {
    next.seed = shortest(std::floor(parseNumber(set.seed).value_or(0)) + 1);
    next.painted.reset();
  }
  if (next != set) changeData(ui, "Change the points", next);
}

}  // namespace thetalab::ui
