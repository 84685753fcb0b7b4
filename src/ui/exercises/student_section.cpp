#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using lesson::Verdict;

void drawVerdict(Ui& ui, Rect rect, Verdict verdict) {
  const Theme& theme = ui.theme;
  const char* unknown = ui.state.run.spell ? "Pause to check" : "Checking…";
  const char* text = verdict == Verdict::Met ? "Goal met" : (verdict == Verdict::Unmet ? "Not met yet" : unknown);
  const TextStyle style = verdict == Verdict::Met ? theme.strong.in(theme.good) : theme.caption;
  label(ui, rect, text, style, Align::Right);
  if (verdict != Verdict::Met) return;
  drawIcon(ui.paint, Icon::Check, {rect.right() - textWidth(text, style) - 12, rect.centre().y}, theme.good);
}

void offerEarlierWork(Ui& ui, Flow& flow) {
  const app::SavedEntry* earlier = app::earlierWork(ui.state);
  if (earlier == nullptr) return;
  paragraph(ui, flow, concat("This is a fresh start. Your work of ", earlier->when, " is still here."),
            ui.theme.strong);
  if (ButtonRow(ui, flow).add({"exercise.resume", "Go on with my work", "Opens what you last did on this exercise."},
                              {ButtonLook::Kind::Primary, Icon::Folder})) {
    ui.emit(app::OpenSaved{earlier->id});
  }
}

}  // namespace

void localLinkWarning(Ui& ui, Flow& flow) {
  if (!app::linksStayHere(ui.state)) return;
  callout(ui, flow,
          "This lab is a file on your computer, so a click on its links opens nothing elsewhere. Others can paste a "
          "link into their own lab.",
          ui.theme.negative);
}

void copiedLink(Ui& ui, Flow& flow, const char* id, const char* name, const char* ifLong) {
  const std::string_view link = app::currentLink(ui.state);
  if (link.empty()) return;
  textField(ui, flow.take(ui.theme.control), {id, name, "The link that was just copied."}, std::string(link));
  if (link.size() <= app::kChatCharacters) return;
  callout(ui, flow,
          concat("It has ", counted(std::ssize(link), "character"), ", so a chat or a mail may cut it. ", ifLong),
          ui.theme.negative);
}

void exerciseSection(Ui& ui, Flow& flow) {
  const std::optional<Exercise>& exercise = ui.state.document.exercise;
  const bool isMarked = app::showsChosenMark(ui.state);
  if (isMarked) openedMark(ui, flow);
  if (!exercise) return;
  const Theme& theme = ui.theme;
  const Control control{"exercise", "Exercise",
                        "A task from your instructor. Your hand-in is a link that holds your name and your network."};
  section(ui, flow, control, [&](Rect beside) {
    const app::GoalStatus& status = app::statusOf(ui.state, exercise->goal);
    drawVerdict(ui, beside, status.verdict);
    offerEarlierWork(ui, flow);
    paragraph(ui, flow, exercise->prompt, theme.body);
    callout(ui, flow, concat("Goal: ", status.goal), status.verdict == Verdict::Met ? theme.good : theme.accent);
    if (isMarked) return;
    Rect line = flow.take(theme.control);
    const Rect handIn = line.cutRight(buttonWidth(ui, "Hand in", true), 6);
    const Control name{"exercise.name", "Your name", "Goes into your hand-in, and nowhere else."};
    if (const auto typed = textField(ui, line, name, exercise->student, name.name)) ui.emit(app::NameStudent{*typed});
    const auto kind = status.verdict == Verdict::Met ? ButtonLook::Kind::Primary : ButtonLook::Kind::Plain;
    if (button(ui, handIn, {"exercise.hand-in", "Hand in", "Copies a link to your work, to send to your instructor."},
               {kind, Icon::Copy})) {
      ui.emit(app::HandIn{});
    }
    copiedLink(ui, flow, "exercise.link", "Hand-in link", "Paste it into a text file, and attach that.");
    note(ui, flow, status.shortfall);
  });
}

}  // namespace thetalab::ui
