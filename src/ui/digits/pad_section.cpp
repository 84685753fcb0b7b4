#include "app/digit_confusion.h"
#include "ui/digits/pad_parts.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kGap = 12;
constexpr float kBars = 68;
/// The answer and its two pictures, as a column beside the pad or a row beneath it.
constexpr float kAnswerColumn = 84;
constexpr float kAnswerRow = 88;
constexpr float kLeastSide = 160;
/// The lab's own bars, the heading, the outputs and the buttons, all of which should be in sight with the pad.
constexpr float kHeightOfTheRest = 330;

void drawPadAndAnswer(Ui& ui, Flow& flow) {
  const float height = std::max(ui.screen.height - kHeightOfTheRest - (ui.hasPaneTabs() ? 52 : 0), kLeastSide);
  const float besideSide = std::floor(std::min(flow.width - kAnswerColumn - kGap, height));
  const float aboveSide = std::floor(std::min(flow.width, std::max(height - kAnswerRow, kLeastSide)));
  if (besideSide < kLeastSide || aboveSide > besideSide + 40) {
    padSurface(ui, flow.take(aboveSide).centred(aboveSide, aboveSide));
    padAnswer(ui, flow.take(kAnswerRow));
    return;
  }
  Rect row = flow.take(besideSide, 10);
  padSurface(ui, row.cutLeft(besideSide, kGap));
  padAnswer(ui, row);
}

void drawButtons(Ui& ui, Flow& flow) {
  const app::Pad& pad = ui.state.pad;
  const Rect row = flow.take(ui.theme.control, 10);
  const auto press = [&](int place, const Control& control, const char* text, Icon icon, std::optional<bool> on = {}) {
    const Rect rect = row.column(place, 4, 6);
    return button(ui, rect, control, {.icon = rect.width >= 80 ? icon : Icon::None, .label = text, .on = on});
  };
  const bool hasInk = !pad.content.isEmpty();
  if (press(0, {"pad.clear", "Clear", "Empties the pad.", hasInk}, "Clear", Icon::Trash)) ui.emit(app::PadClear{});
  if (press(1, {"pad.undo", "Undo stroke", "Takes back the last change to the pad.", !pad.undo.empty()}, "Undo",
            Icon::Undo)) {
    ui.emit(app::PadUndo{});
  }
  const bool erases = ui.state.view.choice("pad.eraser") != 0;
  if (press(2, {"pad.eraser", "Eraser", "Rub out part of the digit, and see what it becomes.", hasInk || erases},
            "Eraser", Icon::Eraser, erases)) {
    ui.emit(app::Choose{"pad.eraser", erases ? 0 : 1});
  }
  if (press(3,
            {"pad.sample", "Sample", "Shows a digit from the data. Press a bar for a sample of that digit.",
             ui.state.data.rows.has_value()},
            "Sample", Icon::Dice)) {
    ui.emit(app::PadNextSample{});
  }
}

/// Three short sliders in a row, each under its name and value.
void drawPlacing(Ui& ui, Flow& flow, const Rect& beside) {
  const app::PadContent& content = ui.state.pad.content;
  RasterOptions options = content.options;
  const Control centre{"pad.centre", "Centre it",
                       "Fits and centres a drawing as the training digits were. Without that, size and place matter.",
                       !content.sample};
  Rect corner = beside;
  if (checkbox(ui, corner.cutRight(textWidth(centre.name, ui.theme.body) + 28), centre, options.centre)) {
    options.centre = !options.centre;
  }
  const Rect row = flow.take(16 + ui.theme.compactControl, 6);
  const auto slide = [&](int place, const char* title, const Control& control, double& value, double reach, double step,
                         const char* unit) {
    if (!ui.shows(control.id)) return;
    Rect cell = row.column(place, 3, kGap);
    Rect line = cell.cutTop(16).inset(2, 0);
    const std::string amount = concat(shown(value), unit);
    const TextStyle style = value == 0 ? ui.theme.caption : ui.theme.caption.in(ui.theme.accent);
    ui.paint.textIn(line.cutRight(textWidth(amount, style)), amount, style);
    ui.paint.textIn(line, title, ui.theme.caption);
    value = slider(ui, cell, control, value, {-reach, reach, step}).value_or(value);
  };
  const int reach = std::max(app::imageOf(ui.state.document)->width * 2 / 7, 2);
  slide(0, "Across",
        {"pad.shift.x", "Shift across", "Moves the digit by whole pixels. To a dense layer it is a new picture."},
        options.shiftX, reach, 1, " px");
  slide(1, "Down",
        {"pad.shift.y", "Shift down", "Moves the digit by whole pixels. Convolution and pooling mind this less."},
        options.shiftY, reach, 1, " px");
  slide(2, "Rotate", {"pad.rotation", "Rotate", "Turns the digit clockwise. What does a 6 become?"}, options.rotation,
        180, 5, "°");
  if (options != content.options) ui.emit(app::PadPlace{options});
}

void drawTeaching(Ui& ui, Flow& flow, const DigitSet& digits) {
  const app::PadContent& content = ui.state.pad.content;
  const app::PadReading* reading = app::padReading(ui.state);
  if (!ui.shows("pad.add")) return;
  const bool isDrawn = !content.strokes.empty();
  Rect row = flow.take(ui.theme.control, 6);
  label(ui, row.cutLeft(std::ceil(textWidth("This is a", ui.theme.body)), 8), "This is a",
        ui.theme.body.in(ui.theme.muted));
  std::vector<std::string> names(kDigitCount);
  for (int digit = 0; digit < kDigitCount; ++digit) names[digit] = concat(digit);
  const Control label{"pad.label", "Label", "The digit that you meant, which training will take as the target.",
                      isDrawn};
  const int current = content.label.value_or(reading != nullptr ? reading->unmovedDigit : 0);
  if (const auto chosen = select(ui, row.cutLeft(56, 6), label, names, current, reading != nullptr ? "" : "–")) {
    ui.emit(app::PadLabel{*chosen});
  }
  const Control add{"pad.add", "Add to training data", "Adds your drawing, centred, to the training rows.", isDrawn};
  const bool isRoomy = row.width >= buttonWidth(ui, add.name, true);
  if (button(ui, row, add, {.icon = Icon::Plus, .label = isRoomy ? add.name : "Add to data"}))
    ui.emit(app::PadAddDrawing{});

  const int count = static_cast<int>(digits.drawings.size());
  if (count == 0) return;
  row = flow.take(ui.theme.compactControl, 2);
  const Control remove{"pad.remove", "Remove last", "Takes your latest drawing out of the training data."};
  if (button(ui, row.cutRight(buttonWidth(ui, remove.name)), remove, {ButtonLook::Kind::Quiet})) {
    ui.emit(app::RemoveDrawings{count - 1});
  }
  const Control list{"pad.drawings", count == 1 ? "Your drawing" : concat("Your ", count, " drawings"),
                     "Shows the drawings that you added."};
  if (button(ui, row.cutLeft(std::min(row.width, buttonWidth(ui, list.name, true))), list,
             {ButtonLook::Kind::Quiet, Icon::Grid})) {
    ui.emit(app::ExampleFilter{app::ExampleFilter::Rows::Drawings});
    ui.emit(app::ShowDialog{"examples"});
  }
}

}  // namespace

void padSection(Ui& ui, Flow& flow) {
  if (!app::readsDigits(ui.state.document)) return;
  const Control control{"pad", "Draw a digit",
                        "The network reads your drawing as you make it. The bars are its ten outputs, in per cent. An "
                        "untrained network only guesses, and even a trained one can be sure and wrong."};
  section(ui, flow, control, [&](Rect beside) {
    drawPadAndAnswer(ui, flow);
    padBars(ui, flow.take(kBars, 6));
    drawButtons(ui, flow);
    drawPlacing(ui, flow, beside);
    if (const auto* digits = std::get_if<DigitSet>(&ui.state.document.data)) drawTeaching(ui, flow, *digits);
  });
}

}  // namespace thetalab::ui
