#include "ui/digits/pad_parts.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kRadius = 14;
/// As shares of the pad's side.
constexpr float kPenWidth = 0.05F;
constexpr float kCornerCut = 0.02F;

/// Replaces each corner by a short parabola, which rounds a quick hand's polygon and leaves a 7 its point.
std::vector<Vec> smoothed(const Stroke& stroke, const Rect& rect) {
  std::vector<Vec> points;
  for (std::size_t i = 0; i < stroke.size(); ++i) {
    const Vec corner = rect.at(stroke[i].x, stroke[i].y);
    if (i == 0 || i + 1 == stroke.size()) {
      points.push_back(corner);
      continue;
    }
    const auto cutTowards = [&](PadPoint neighbour) {
      const Vec along = rect.at(neighbour.x, neighbour.y) - corner;
      return along * std::min(0.4F, kCornerCut * rect.width / (along.length() + 1e-3F));
    };
    const Vec before = cutTowards(stroke[i - 1]);
    const Vec after = cutTowards(stroke[i + 1]);
    for (const float t : {0.0F, 0.33F, 0.67F, 1.0F}) {
      points.push_back(corner + before * ((1 - t) * (1 - t)) + after * (t * t));
    }
  }
  return points;
}

/// With round ends and corners.
void drawStrokes(Ui& ui, const Rect& rect, const Strokes& strokes, const Pen& pen) {
  for (const Stroke& stroke : strokes) {
    const std::vector<Vec> points = smoothed(stroke, rect);
    Vec from;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (i > 0 && i + 1 < points.size() && (points[i] - from).length() < pen.width / 6) continue;
      if (i > 0) ui.paint.line(from, points[i], pen);
      ui.paint.disc(from = points[i], pen.width / 2, pen.color);
    }
  }
}

void drawEmpty(Ui& ui, const Rect& rect) {
  const Theme& theme = ui.theme;
  Strokes three{{}};
  // Two arcs, each from its top left round to its bottom left.
  for (int step = 0; step <= 40; ++step) {
    const bool isUpper = step <= 20;
    const float angle = isUpper ? -2.6F + step * 0.2085F : -1.57F + (step - 20) * 0.21F;
    const float radius = isUpper ? 0.1F : 0.12F;
    three[0].push_back({0.48F + 1.15F * radius * std::cos(angle), (isUpper ? 0.28F : 0.5F) + radius * std::sin(angle)});
  }
  drawStrokes(ui, rect, three, {theme.paper.towards(theme.accent, 0.16F), kPenWidth * rect.width});
  Rect lines{rect.x, std::round(rect.at(0, 0.72F).y), rect.width, 40};
  label(ui, lines.cutTop(22), "Draw a digit here", theme.heading, Align::Centre);
  label(ui, lines, "any size, anywhere", theme.caption, Align::Centre);
}

void drawSample(Ui& ui, const Rect& rect, const app::PadSample& sample) {
  std::vector<float> cells(sample.pixels.columns());
  sample.pixels.readRow(0, cells.data());
  ui.paint.field(rect, {sample.side, sample.side, cells, FieldImage::Look::Tint, 1, ui.theme.ink}, kRadius);
}

/// What the user should know before trusting the answer, or is waiting for.
std::string statusOf(const app::State& state) {
  if (const auto asset = assetOf(state.document.data); asset && state.data.downloads.contains(asset->path)) {
    return concat("Loading ", asset->title, ": ",
                  percent(1.0 * state.data.downloads.at(asset->path) / asset->bytes, 0));
  }
  const auto& evaluation = state.results.evaluation;
  const bool guesses = evaluation && evaluation->train.accuracy.value_or(1) < 0.25;
  if (!guesses || state.run.spell) return "";
  return concat("It only guesses so far.", app::accessTo(state, "run.train") == Access::Free ? " Press Train." : "");
}

void handleKey(Ui& ui, const std::string& key) {
  if (key == "Enter" || key == " ") ui.emit(app::PadNextSample{});
  if (key == "Delete" || key == "Backspace") ui.emit(app::PadClear{});
}

void handlePointer(Ui& ui, const Rect& rect, const Response& response, bool erases) {
  // Where the eraser last was. A quick one leaves gaps between its positions, which are filled in.
  static Vec last;
  Stroke points;
  const auto add = [&](Vec place) {
    const Vec shares = rect.sharesOf(place);
    points.push_back({std::clamp(shares.x, 0.0F, 1.0F), std::clamp(shares.y, 0.0F, 1.0F)});
  };
  if (response.wentDown) last = ui.input.pressedAt;
  for (const Vec place : ui.input.trail) {
    const int steps = erases ? static_cast<int>((place - last).length() / (app::kEraserRadius * rect.width / 2)) : 0;
    for (int step = 1; step < steps; ++step) add(last + (place - last) * (static_cast<float>(step) / steps));
    add(last = place);
  }
  if (!points.empty()) ui.emit(app::PadStroke{std::move(points), response.wentDown, erases});
}

}  // namespace

void padSurface(Ui& ui, const Rect& rect) {
  const Theme& theme = ui.theme;
  const app::PadContent& content = ui.state.pad.content;
  const app::PadReading* reading = app::padReading(ui.state);
  const bool erases = ui.state.view.choice("pad.eraser") != 0;
  const Control control{"pad.surface", "Drawing pad",
                        "Draw with a mouse, pen or finger. On a keyboard, Enter shows a sample and Delete clears."};
  const Response response =
      surface(ui, rect, control, reading != nullptr ? concat("read as ", reading->digit) : "empty");
  if (!response.shown) return;
  if (response.held) handlePointer(ui, rect, response, erases);
  if (response.wentUp && reading != nullptr) ui.emit(app::PadAnnounce{});
  handleKey(ui, response.key);
  if (!ui.inSight(rect)) return;

  ui.paint.fill(rect, theme.paper, kRadius);
  ui.paint.pushClip(rect.inset(1));
  if (content.isEmpty()) drawEmpty(ui, rect);
  if (content.sample) drawSample(ui, rect, *content.sample);
  drawStrokes(ui, rect, content.strokes, {theme.ink, kPenWidth * rect.width});
  if (erases && (response.hovered || response.held)) {
    ui.paint.ring(ui.input.pointer, app::kEraserRadius * rect.width, {theme.accent, 1.5F});
  }
  label(ui, {rect.x, rect.y + 8, rect.width, 16}, statusOf(ui.state), theme.caption, Align::Centre);
  ui.paint.popClip();
  ui.paint.outline(rect, response.hovered || response.held ? Pen{theme.accent, 1.5F} : Pen{theme.outline}, kRadius);
}

}  // namespace thetalab::ui
