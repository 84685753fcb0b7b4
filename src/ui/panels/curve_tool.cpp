#include "ui/panels/panels.h"
#include "ui/plots/learning_curves.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void curveTool(Ui& ui, Rect rect) {
  const app::RunRecord& record = ui.state.run.record;
  if (record.curve.empty()) {
    Flow middle{rect.x, std::round(rect.centre().y), rect.width};
    lessonInvitation(ui, middle);
    const bool trains = app::accessTo(ui.state, "run.train") == Access::Free;
    return emptyState(ui, middle.y > rect.centre().y + 1 ? rect.cutTop(rect.height - 48) : rect,
                      trains ? "Press Train, and watch the cost fall here." : "Learning curves appear here.");
  }
  rect = rect.inset(ui.theme.margin, 6);
  // The controls go beside the plots, or above them where the room is tall or narrow.
  const bool isBeside = rect.width > 520;
  const float height = ui.theme.compactControl;
  Rect room = isBeside ? rect.cutRight(kScaleChoiceWidth, 14) : rect.cutTop(height, 6);
  const auto next = [&](float width) {
    return isBeside ? room.cutTop(height, 4) : room.cutLeft(std::min(width, room.width), 10);
  };

  const Control pin{"curve.pin", "Pin", "Keeps this run, to lay the next ones over it.",
                    ui.state.results.evaluation.has_value()};
  if (button(ui, next(66), pin, {.icon = Icon::Pin})) {
    ui.emit(app::PinRun{});
    ui.emit(app::Choose{"compare.view", 0});
    ui.emit(app::ShowTool{"compare"});
  }
  CurvesLook look{"curve"};
  scaleChoice(ui, next(kScaleChoiceWidth), look.id);
  ui.paint.textIn(isBeside ? room.cutTop(16) : room.cutLeft(46), "Rewind", ui.theme.caption);
  const int last = static_cast<int>(record.checkpoints.size());
  const int current = record.nearestCheckpoint(record.progress.epochs);
  const Control scrub{"curve.scrub", "Rewind",
                      "Goes back and forth through the weights that this run passed. Clicking a plot does too.",
                      last > 0};
  if (const auto index = slider(ui, next(room.width), scrub, current, NumberRange::count(0, last)))
    ui.emit(app::Scrub{static_cast<int>(*index)});
  if (current < last) look.marker = record.progress.epochs;
  if (const auto epochs = learningCurves(ui, rect, {presentCurves(ui)}, look); epochs && !ui.state.run.spell) {
    ui.emit(app::Scrub{record.nearestCheckpoint(*epochs)});
  }
}

}  // namespace thetalab::ui
