#include "app/digit_evidence.h"
#include "ui/digits/pad_parts.h"
#include "ui/plots/tiles.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kCaption = 18;

double shareOf(const app::PadReading* reading, int digit) {
  return reading == nullptr ? 0 : std::clamp(reading->probabilities[digit], 0.0, 1.0);
}

/// Never 100%, which no network can promise.
std::string sureness(double share) { return share >= 0.995 ? ">99%" : percent(share, 0); }

void drawDigit(Ui& ui, Rect rect, const app::PadReading* reading) {
  const Theme& theme = ui.theme;
  const std::string digit = reading != nullptr ? concat(reading->digit) : "";
  Node node{.role = "status", .rect = rect, .value = digit};
  node.set("aria-live", "off");
  const Control control{"pad.answer", "Answer", "The digit whose output is the largest, and that output."};
  if (!ui.add(control, std::move(node)).shown) return;
  const Rect caption = rect.cutBottom(kCaption);
  const TextStyle large{rect.height >= 70 ? 72.0F : 52.0F, theme.outline, true};
  if (reading == nullptr) return ui.paint.textIn(rect, "?", large, Align::Centre);
  const int meant = ui.state.pad.content.label.value_or(reading->unmovedDigit);
  const bool isWrong = meant != reading->digit;
  ui.paint.textIn(rect, digit, large.in(isWrong ? theme.bad : theme.accent), Align::Centre);
  const std::string words = isWrong ? concat(ui.state.pad.content.label ? "should be " : "was ", meant)
                                    : sureness(shareOf(reading, reading->digit));
  label(ui, caption, words, isWrong ? theme.caption.in(theme.bad) : theme.caption, Align::Centre);
}

/// Draws the caption and an empty tile, and returns the tile.
Rect drawFrame(Ui& ui, Rect rect, const Control& control, std::string_view caption) {
  label(ui, rect.cutBottom(kCaption), caption, ui.theme.caption, Align::Centre);
  const float side = std::min(rect.width, rect.height);
  const Rect tile = rect.centred(side, side);
  picture(ui, tile, control, "");
  ui.paint.fill(tile, ui.theme.wash, 3);
  return tile;
}

const Matrix& evidenceOf(const app::State& state, const app::PadReading& reading) {
  static Memo<Matrix, Matrix> memo;  // every reading has pixels of its own
  return memo.get(reading.pixels, [&] {
    const int output = (reading.digit - app::digitOfOutput(state.document, 0) + kDigitCount) % kDigitCount;
    return app::evidenceFor(state.document, reading.pixels, output);
  });
}

}  // namespace

void padAnswer(Ui& ui, const Rect& rect) {
  const app::PadReading* reading = app::padReading(ui.state);
  const Shape image = *app::imageOf(ui.state.document);
  const auto third = [&](int index) {
    if (rect.width > rect.height) return rect.column(index, 3, 8);
    const float pitch = std::floor((rect.height + 4) / 3);
    return Rect{rect.x, rect.y + index * pitch, rect.width, pitch - 4};
  };
  drawDigit(ui, third(0), reading);
  const Rect seen = drawFrame(
      ui, third(1), {"pad.pixels", "What the network sees", "The very pixels that the network receives as its inputs."},
      concat("sees ", image.width, " × ", image.height));
  if (reading != nullptr) drawImage(ui, seen, reading->pixels.doubles().span(), image);
  if (!ui.shows("pad.evidence")) return;
  const Rect why =
      drawFrame(ui, third(2),
                {"pad.evidence", "Which pixels drove the answer",
                 "Blue ink counts for the answer and orange ink against it: each pixel times its gradient."},
                reading != nullptr ? concat("why ", reading->digit) : "why");
  if (reading != nullptr && ui.inSight(why))
    drawChannel(ui, why, evidenceOf(ui.state, *reading).doubles().span(), image, 0);
}

void padBars(Ui& ui, const Rect& rect) {
  const Theme& theme = ui.theme;
  const app::PadReading* reading = app::padReading(ui.state);
  group(ui, rect, {"pad.outputs", "The ten outputs"}, [&] {
    for (int digit = 0; digit < kDigitCount; ++digit) {
      Rect cell = rect.column(digit, kDigitCount, 4);
      const double share = shareOf(reading, digit);
      const bool isAnswer = reading != nullptr && reading->digit == digit;
      const std::string output = reading != nullptr ? shown(reading->probabilities[digit], 3) : "empty";
      const Control control{concat("pad.sample.", digit), concat("Sample of ", digit),
                            concat("The output for ", digit, " is ", output, ". Press for a sample of this digit."),
                            ui.state.data.rows.has_value()};
      const Response response = ui.add(control, {.role = "button", .rect = cell});
      if (response.clicked) ui.emit(app::PadNextSample{digit});
      ui.paint.textIn(cell.cutBottom(20), concat(digit), isAnswer ? theme.heading.in(theme.accent) : theme.body,
                      Align::Centre);
      ui.paint.fill(cell, response.hovered ? theme.accent.faded(0.14F) : theme.ink.faded(0.06F), 5);
      const float height = std::round(cell.height * static_cast<float>(share));
      if (height < 1) continue;
      const Rect bar = cell.cutBottom(height);
      ui.paint.fill(bar, isAnswer ? theme.accent : theme.muted.faded(0.55F), std::min(5.0F, height / 2));
      const bool isInside = cell.height < 16;
      const TextStyle style{10.5F, isInside ? (isAnswer ? theme.onAccent : theme.ink) : theme.muted};
      ui.paint.textIn({bar.x, bar.y - (isInside ? -1 : 15), bar.width, 15}, fixed(std::min(100 * share, 99.0), 0),
                      style, Align::Centre);
    }
  });
}

}  // namespace thetalab::ui
