#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"

namespace thetalab::ui {

void lessonInvitation(Ui& ui, Flow& flow) {
  const app::Lessons& lessons = ui.state.lessons;
  if (!lessons.progress.empty() || !lessons.course || ui.state.document.exercise || !ui.shows("lessons")) return;
  const lesson::Listing& first = lessons.course->lessons.at(0);
  const Control control{"lessons.first", "New to all this? Start with lesson 1", first.summary};
  const Rect line = flow.take(ui.theme.control);
  if (button(ui, line.centred(buttonWidth(ui, control.name, true), line.height), control, {.icon = Icon::Book})) {
    ui.emit(app::OpenLesson{first.id});
  }
}

}  // namespace thetalab::ui
