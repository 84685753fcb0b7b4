// From what is on the pad to the network's answer, the diagram and scripts.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/pad.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

/// The sample on a grid of another side, turned about its centre and then shifted, by bilinear sampling.
std::vector<double> resampled(const PadSample& sample, int side, const RasterOptions& options) {
  const double angle = options.rotation * std::numbers::pi / 180;
  const double zoom = static_cast<double>(sample.side) / side;
  const double cosine = zoom * std::cos(angle);
  const double sine = zoom * std::sin(angle);
  const auto at = [&](int row, int column) {
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < sample.side;
    return inside ? sample.pixels.at(0, row * sample.side + column) : 0;
  };
  std::vector<double> pixels(side * side);
  for (int pixel = 0; pixel < side * side; ++pixel) {
    const int pixelRow = pixel / side;
    const double across = pixel % side - (side - 1) / 2.0 - options.shiftX;
    const double down = pixelRow - (side - 1) / 2.0 - options.shiftY;
    const double x = cosine * across + sine * down + (sample.side - 1) / 2.0;
    const double y = cosine * down - sine * across + (sample.side - 1) / 2.0;
    const auto column = static_cast<int>(std::floor(x));
    const auto row = static_cast<int>(std::floor(y));
    pixels[pixel] = std::lerp(std::lerp(at(row, column), at(row, column + 1), x - column),
                              std::lerp(at(row + 1, column), at(row + 1, column + 1), x - column), y - row);
  }
  return pixels;
}

PadReading read(const State& state, const RasterOptions& options) {
  const PadContent& content = state.pad.content;
  const Shape image = *imageOf(state.document);
  PadReading reading;
  reading.pixels = {
      1, image.size(),
      content.sample ? resampled(*content.sample, image.width, options) : rasterise(content.strokes, image, options)};
  const std::vector<double> outputs = predictorOf(state).predict(reading.pixels).row(0);
  for (int i = 0; i < kDigitCount; ++i) reading.probabilities[digitOfOutput(state.document, i)] = outputs[i];
  reading.digit = reading.unmovedDigit = digitOfOutput(state.document, classOf(Task::Classes, outputs));
  return reading;
}

Strokes readScriptedStrokes(const Field& field) {
  constexpr double kMargin = 1;
  require(field && !field.isText() && !field.isNumber(),
          "draw takes a list of strokes, each a list of [x, y] points, such as [[[0.5, 0.2], [0.5, 0.8]]].");
  Strokes strokes;
  std::size_t count = 0;
  for (const Field& item : field.items(limits::kDrawingPoints)) {
    const Matrix points = item.matrix();
    if (points.rows() == 0) continue;
    if (points.columns() != 2) item.reject("must be a list of [x, y] points.");
    count += points.rows();
    require(count <= limits::kDrawingPoints, "A drawing may have up to ", grouped(limits::kDrawingPoints), " points.");
    Stroke& stroke = strokes.emplace_back();
    for (int i = 0; i < points.rows(); ++i) {
      const double x = points.at(i, 0);
      const double y = points.at(i, 1);
      if (std::min(x, y) < -kMargin || std::max(x, y) > 1 + kMargin) {
        item.reject(concat("has the point [", x, ", ", y, "], far off the pad, which runs from 0 to 1."));
      }
      stroke.push_back({static_cast<float>(x), static_cast<float>(y)});
    }
  }
  require(!strokes.empty(), "There is nothing to read: draw needs at least one stroke with a point in it.");
  return strokes;
}

}  // namespace

const PadReading* padReading(const State& state) {
  const Document& document = state.document;
  const PadContent& content = state.pad.content;
  if (content.isEmpty() || !readsDigits(document)) return nullptr;
  return &state.pad.reading.get(content, document.weights, document.network, document.training.precision,
                                digitOfOutput(document, 0), [&] {
                                  PadReading reading = read(state, content.options);
                                  if (content.isMoved())
                                    reading.unmovedDigit = read(state, {content.options.centre}).digit;
                                  return reading;
                                });
}

void drawByScript(Context& context, const Call& call, const Field& request) {
  const Document& document = context.state.document;
  require(readsDigits(document), "The pad needs a network that takes a square image and has ten outputs, but this is ",
          describe(document.network), ". Open digit-reader or course-digits first.");
  perform(PadDraw{readScriptedStrokes(request["strokes"])}, context);
  const PadReading& reading = *padReading(context.state);
  call.resolve(context, Packet(Json{{"digit", reading.digit}, {"probabilities", reading.probabilities}}));
}

void settlePad(Context& context) {
  State& state = context.state;
  Pad& pad = state.pad;
  pad.flows = pad.flows && state.selection.visitor == pad.visitor;
  if (!pad.flows) return;
  const PadReading* reading = padReading(state);
  if (reading == nullptr) {
    pad.visitor.reset();
  } else if (!pad.visitor || pad.visitor->x != reading->pixels) {
    std::vector<double> target(kDigitCount);
    for (int i = 0; i < kDigitCount; ++i) {
      target[i] = digitOfOutput(state.document, i) == pad.content.label.value_or(reading->unmovedDigit) ? 1 : 0;
    }
    pad.visitor = {reading->pixels, {1, kDigitCount, std::move(target)}};
  }
  state.selection.visitor = pad.visitor;
}

}  // namespace thetalab::app
