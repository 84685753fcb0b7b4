#include "ui/plots/decision_map.h"

#include "ui/plots/axis.h"
#include "ui/plots/line_plot.h"
#include "ui/plots/scatter.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kRadius = 6;
constexpr float kStrength = 0.5F;
/// Steepens a field until only its sign is left, but for a seam that stays smooth.
constexpr float kDiscreteGain = 30;
/// A wider label would not fit to the left of the map, and goes inside it.
constexpr float kWidestTick = 32;
constexpr int kTickDigits = 6;

void drawSignField(Ui& ui, const MapFrame& frame, const app::OutputMap& map, const MapLook& look) {
  const app::Plane& plane = frame.plane;
  std::vector<float> cells(map.outputs.rows());
  for (int place = 0; place < std::ssize(cells); ++place) {
    cells[place] =
        static_cast<float>(std::clamp((map.outputs.at(place, look.output) - plane.middle) / plane.reach, -1.0, 1.0));
  }
  ui.paint.field(frame.rect,
                 {.columns = map.side,
                  .rows = map.side,
                  .values = cells,
                  .gain = look.isDiscrete ? kDiscreteGain : 1,
                  .smooth = true,
                  .contour = plane.classes > 0,
                  .strength = plane.classes > 0 ? kStrength : 0.8F},
                 kRadius);
}

/// Each class is tinted by how far its output leads the others'.
void drawClassFields(Ui& ui, const MapFrame& frame, const app::OutputMap& map, const MapLook& look) {
  const int classes = map.outputs.columns();
  const int places = map.outputs.rows();
  const SharedArray<double> outputs = map.outputs.doubles();
  std::vector<float> leads(outputs.size());
  for (int place = 0; place < places; ++place) {
    const auto row = outputs.span().subspan(place * classes, classes);
    double best[2];
    std::ranges::partial_sort_copy(row, best, std::greater());
    for (int k = 0; k < classes; ++k)
      leads[k * places + place] = static_cast<float>(row[k] - best[row[k] == best[0] ? 1 : 0]);
  }
  ui.paint.fill(frame.rect, ui.theme.wash, kRadius);
  for (int k = 0; k < classes; ++k) {
    ui.paint.field(frame.rect,
                   {map.side, map.side, std::span(leads).subspan(k * places, places), FieldImage::Look::Tint,
                    look.isDiscrete ? kDiscreteGain : 1, ui.theme.seriesColor(k).faded(kStrength), true, true},
                   kRadius);
  }
}

/// A map has at most two inputs, and its numeric targets have an output each, so a column's index is its unit's.
Units unitsIn(const Ui& ui, std::vector<ColumnCoding> GivenRows::* side, int index) {
  const auto* rows = std::get_if<GivenRows>(&ui.state.document.data);
  if (rows == nullptr || index >= std::ssize(rows->*side)) return {};
  const ColumnCoding& coding = (rows->*side)[index];
  return {coding.mean, coding.scale};
}

std::vector<double> ticksOf(double low, double high, float length) {
  if (low > -1 && low < 0 && high > 1 && high < 2) return {0, 1};
  Axis axis;
  axis.include(low);
  axis.include(high);
  axis.settle(static_cast<int>(length / 60), false);
  return axis.ticks();
}

void drawAxes(Ui& ui, const MapFrame& frame) {
  const auto& [rect, plane] = frame;
  const TextStyle& style = ui.theme.caption;
  const TextStyle nameStyle = style.in(ui.theme.ink);
  const Rect under{rect.x, rect.bottom() + 2, rect.width, 16};
  const std::string xName = shortened(plane.xName, style, rect.width / 2);
  ui.paint.textIn(under, xName, nameStyle, Align::Right);
  const Units across = inputUnits(ui, 0);
  for (const double tick : ticksOf(across.of(plane.left), across.of(plane.right), rect.width)) {
    const float x = frame.place(across.coded(tick), 0).x;
    const std::string text = shown(tick, kTickDigits);
    if (x + textWidth(text, style) / 2 + 8 < under.right() - textWidth(xName, style))
      ui.paint.textIn({x, under.y, 0, 16}, text, style, Align::Centre);
  }
  if (plane.yName.empty()) return;
  // A long name goes inside, since the margin is only as wide as a tick.
  const bool fitsMargin = textWidth(plane.yName, style) < 20;
  ui.paint.textIn({rect.x + (fitsMargin ? -5 : 6), rect.y + 1, 0, 16}, shortened(plane.yName, style, rect.width - 12),
                  nameStyle, fitsMargin ? Align::Right : Align::Left);
  const Units up = inputUnits(ui, 1);
  const std::vector<double> ticks = ticksOf(up.of(plane.bottom), up.of(plane.top), rect.height);
  const bool inside =
      std::ranges::any_of(ticks, [&](double tick) { return textWidth(shown(tick, kTickDigits), style) > kWidestTick; });
  for (const double tick : ticks) {
    const float y = frame.place(0, up.coded(tick)).y;
    if (y < rect.y + 22 || (inside && y > rect.bottom() - 8)) continue;
    ui.paint.textIn({rect.x + (inside ? 6 : -5), y, 0, 0}, shown(tick, kTickDigits), inside ? nameStyle : style,
                    inside ? Align::Left : Align::Right);
  }
}

}  // namespace

bool isForPainting(const Ui& ui) {
  const auto* set = std::get_if<PointSet>(&ui.state.document.data);
  return set != nullptr && set->pattern == PointPattern::Blank;
}

MapLook chosenLook(const Ui& ui, int output) {
  const app::View& view = ui.state.view;
  return {output, view.choice("map.test", isForPainting(ui)) != 0, view.choice("map.discrete") != 0};
}

Units inputUnits(const Ui& ui, int input) { return unitsIn(ui, &GivenRows::inputs, input); }

Units outputUnits(const Ui& ui, int output) { return unitsIn(ui, &GivenRows::targets, output); }

Vec MapFrame::place(double x, double y) const {
  return rect.at(static_cast<float>((x - plane.left) / (plane.right - plane.left)),
                 static_cast<float>((plane.top - y) / (plane.top - plane.bottom)));
}

std::pair<double, double> MapFrame::coordinates(Vec point) const {
  const Vec shares = rect.sharesOf(point);
  return {std::lerp(plane.left, plane.right, std::clamp(shares.x, 0.0F, 1.0F)),
          std::lerp(plane.top, plane.bottom, std::clamp(shares.y, 0.0F, 1.0F))};
}

void drawDecisionMap(Ui& ui, const MapFrame& frame, const MapLook& look) {
  if (!ui.inSight(frame.rect.inset(-20))) return;
  const app::OutputMap& map = app::outputMapOf(ui.state, frame.plane);
  (ui.state.data.outline.task == Task::Classes ? drawClassFields : drawSignField)(ui, frame, map, look);
  drawAxes(ui, frame);
  for (const app::PlanePoint& point : frame.plane.points) {
    const Vec centre = frame.place(point.x, point.y);
    if ((look.showsTest || !point.row.isTest) && frame.rect.contains(centre))
      drawPoint(ui, frame.plane, point, centre, look.showsSelection);
  }
}

void drawFittedCurve(Ui& ui, const Rect& rect, const app::Plane& plane, int output) {
  const app::OutputMap& map = app::outputMapOf(ui.state, plane);
  const Units across = inputUnits(ui, 0);
  const Units up = outputUnits(ui, output);
  Series fit{.pen = {ui.theme.accent, 2}};
  for (int i = 0; i < map.side; ++i)
    fit.points.push_back(
        {across.of(std::lerp(plane.left, plane.right, i / (map.side - 1.0))), up.of(map.outputs.at(i, output))});
  Series train{.pen = {ui.theme.positive}, .dots = true, .line = false};
  Series test{.pen = {ui.theme.negative}, .dots = true, .line = false};
  for (const app::PlanePoint& point : plane.points)
    (point.row.isTest ? test : train).points.push_back({across.of(point.x), up.of(point.label)});
  linePlot(ui, rect,
           {"map.picture", "Fit: training points in blue, test in orange",
            "The network's output along its one input, through the data."},
           {plane.xName, {train, test, fit}});
}

}  // namespace thetalab::ui
