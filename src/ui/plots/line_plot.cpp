#include "ui/plots/line_plot.h"

#include "ui/plots/axis.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kLine = 18;
constexpr float kSwatch = 14;

/// 2500 -> "2.5k", to keep ticks short.
std::string tickText(double value) {
  if (std::abs(value) >= 1e3 && std::abs(value) < 1e9) {
    return std::abs(value) >= 1e6 ? shown(value / 1e6, 3) + "M" : shown(value / 1e3, 3) + "k";
  }
  return shown(value, 3);
}

std::string valueText(const LinePlot& plot, double y) { return plot.yIsShare ? percent(y) : shown(y); }

std::string xText(const LinePlot& plot, double x) {
  if (plot.xLabels.empty()) return shown(x);
  return plot.xLabels[std::clamp<int>(std::lround(x), 0, plot.xLabels.size() - 1)];
}

const PlotPoint& nearest(const Series& series, double x) {
  return *std::ranges::min_element(series.points, {}, [x](const PlotPoint& point) { return std::abs(point.x - x); });
}

std::string sentenceOf(const LinePlot& plot) {
  std::vector<std::string> parts;
  for (const Series& series : plot.series) {
    if (series.points.empty() || series.name.empty()) continue;
    const PlotPoint& last = series.points.back();
    parts.push_back(concat(series.name, " goes from ", valueText(plot, series.points[0].y), " to ",
                           valueText(plot, last.y), " at ", plot.xName, " ", xText(plot, last.x)));
  }
  return parts.empty() ? counted(std::ssize(plot.series), "curve") : joined(parts, "; ");
}

struct Frame {
  Rect area;
  Axis x;
  Axis y;

  Vec place(const PlotPoint& point) const { return area.at(x.shareOf(point.x), 1 - y.shareOf(point.y)); }
};

Frame frameOf(const Rect& area, const LinePlot& plot) {
  Frame frame{area, Axis(plot.logX), Axis(plot.logY)};
  for (const Series& series : plot.series) {
    for (const PlotPoint& point : series.points) {
      frame.x.include(point.x);
      frame.y.include(point.y);
    }
  }
  frame.y.include(plot.yIsShare ? 1 : 0);
  if (plot.yIsShare) frame.y.include(0.96);
  if (!plot.xLabels.empty()) {
    frame.x.include(-0.3);
    frame.x.include(plot.xLabels.size() - 0.3);
  }
  frame.x.settle(static_cast<int>(area.width / (plot.xLabels.empty() ? 56 : 32)), false);
  frame.y.settle(std::max(2, static_cast<int>(area.height / 24)), true);
  return frame;
}

void drawAxes(Ui& ui, const Frame& frame, const LinePlot& plot) {
  const Rect& area = frame.area;
  const TextStyle& style = ui.theme.caption;
  for (const double tick : frame.y.ticks()) {
    const float y = std::round(area.at(0, 1 - frame.y.shareOf(tick)).y);
    horizontalRule(ui, {area.x, y, area.width, 1});
    ui.paint.textIn({area.x - 46, y, 40, 0}, plot.yIsShare ? shown(100 * tick, 3) + "%" : tickText(tick), style,
                    Align::Right);
  }
  const Rect under{area.x, area.bottom() + 3, area.width, 16};
  ui.paint.textIn(under, plot.xName, style, Align::Right);
  const float free = under.right() - textWidth(plot.xName, style) - 8;
  for (const double tick : frame.x.ticks()) {
    const float x = std::round(area.at(frame.x.shareOf(tick), 0).x);
    if (!plot.xLabels.empty() && std::abs(tick - std::round(tick)) > 0.01) continue;
    const std::string text = plot.xLabels.empty() ? tickText(tick) : xText(plot, tick);
    ui.paint.fill({x, area.bottom(), 1, 4}, ui.theme.outline);
    if (x + textWidth(text, style) / 2 < free) ui.paint.textIn({x, under.y + 1, 0, 16}, text, style, Align::Centre);
  }
}

void drawSeries(Ui& ui, const Frame& frame, const Series& series) {
  std::vector<Vec> places;
  for (const PlotPoint& point : series.points) {
    if (!frame.x.takes(point.x) || !frame.y.takes(point.y)) continue;
    // Points closer than a pixel add nothing but spikes at the joins.
    const Vec place = frame.place(point);
    if (series.dots || places.empty() || (place - places.back()).length() >= 1) places.push_back(place);
  }
  if (series.line) ui.paint.polyline(places, series.pen);
  if (series.dots || places.size() == 1) {
    for (const Vec place : places) ui.paint.disc(place, 3, series.pen.color);
  }
}

/// Room for any of a series' values, so that the legend does not jump as the pointer moves.
float widestValue(const LinePlot& plot, const Series& series, const TextStyle& style) {
  const auto [least, most] = std::ranges::minmax(series.points, {}, &PlotPoint::y);
  if (plot.yIsShare) return textWidth(percent(most.y < 0.999 ? 0.5 : 1), style);
  return textWidth(least.y >= 0.1 && most.y < 1e4 ? "0.0000" : "0.000000", style);
}

/// Lays the title and legend out like words from the top of `rect`, and returns their height. Draws only given `at`.
float legend(Ui& ui, const Rect& rect, const std::string& title, const LinePlot& plot, std::optional<double> at) {
  const TextStyle& style = ui.theme.caption;
  const TextStyle titleStyle{style.size, ui.theme.ink, true};
  Vec pen{rect.x, rect.y + kLine / 2};
  if (at) ui.paint.text(pen, title, titleStyle);
  pen.x += textWidth(title, titleStyle) + 12;
  for (const Series& series : plot.series) {
    if (series.name.empty() || series.points.empty()) continue;
    const std::string name = shortened(series.name, style, rect.width - 80);
    const float width = kSwatch + 4 + textWidth(name + " ", style) + widestValue(plot, series, style);
    if (pen.x + width > rect.right()) pen = {rect.x, pen.y + kLine};
    if (at) {
      ui.paint.line(pen, pen + Vec{kSwatch, 0}, {series.pen.color, 2, series.pen.dashed});
      ui.paint.text(pen + Vec{kSwatch + 4, 0}, concat(name, " ", valueText(plot, nearest(series, *at).y)), style);
    }
    pen.x += width + 6;
  }
  return pen.y + kLine / 2 - rect.y;
}

}  // namespace

std::optional<double> linePlot(Ui& ui, const Rect& rect, const Control& control, const LinePlot& plot) {
  const Response response = picture(ui, rect, control, sentenceOf(plot));
  if (!response.shown) return std::nullopt;
  Rect area = rect;
  area.cutTop(legend(ui, rect, control.name, plot, std::nullopt), 10);
  area.cutLeft(42);
  area.cutBottom(20);
  area.height = std::max(area.height, 10.0F);
  const Frame frame = frameOf(area, plot);
  drawAxes(ui, frame, plot);
  const bool pointed = response.hovered || response.clicked;
  const double pointedX = frame.x.valueAt(std::clamp(area.sharesOf(ui.input.pointer).x, 0.0F, 1.0F));
  const std::optional<double> marked = pointed ? pointedX : plot.marker;
  if (marked && frame.x.takes(*marked)) {
    ui.paint.fill({std::round(area.at(frame.x.shareOf(*marked), 0).x), area.y, 1, area.height}, ui.theme.muted);
  }
  for (const Series& series : plot.series) drawSeries(ui, frame, series);
  legend(ui, rect, control.name, plot, marked.value_or(frame.x.valueAt(1)));
  if (pointed) {
    const std::string text = concat(plot.xName, " ", xText(plot, pointedX));
    const Rect tag = Rect(area).cutTop(kLine).cutRight(textWidth(text, ui.theme.caption) + 10);
    ui.paint.fill(tag, ui.theme.wash, 4);
    ui.paint.textIn(tag, text, ui.theme.caption, Align::Centre);
  }
  return response.clicked ? std::optional(pointedX) : std::nullopt;
}

}  // namespace thetalab::ui
