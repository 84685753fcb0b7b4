#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using lesson::Mark;
using lesson::Outcome;

constexpr int kOutcome = 2;  ///< its column
constexpr const char* kChosenRow = "marking.table";

/// On held-out rows, where there are any.
std::string scoreOf(const Mark& mark) {
  if (!mark.evaluation) return "";
  const Score& score = app::decidingScore(*mark.evaluation);
  return score.accuracy ? percent(*score.accuracy) : shown(score.loss);
}

std::string scoreTitle(const std::vector<Mark>& marks) {
  for (const Mark& mark : marks) {
    if (mark.evaluation)
      return concat(mark.evaluation->test ? "test " : "", mark.evaluation->train.accuracy ? "accuracy" : "loss");
  }
  return "accuracy";
}

std::string nameOf(const Mark& mark) { return mark.student.empty() ? "(no name)" : mark.student; }

void drawTable(Ui& ui, Flow& flow, const std::vector<Mark>& marks, int chosen) {
  Table contents{{{"line", 36},
                  {"name", 150, Align::Left},
                  {"result", 108, Align::Left},
                  {"network", 90, Align::Left},
                  {scoreTitle(marks), 88},
                  {"remark", 330, Align::Left}},
                 static_cast<int>(marks.size())};
  contents.cell = [&](int row, int column, const Rect& cell) {
    const Mark& mark = marks[row];
    if (column == kOutcome && mark.outcome != Outcome::Unmet) {
      ui.paint.fill(cell.inset(0, 2), (mark.outcome == Outcome::Met ? ui.theme.good : ui.theme.bad).faded(0.14F), 5);
    }
    const std::string cells[] = {grouped(mark.line), nameOf(mark),  std::string(titleOf(mark.outcome)),
                                 mark.network,       scoreOf(mark), mark.remark};
    return cells[column];
  };
  contents.choose = [&](int row) { ui.emit(app::Choose{kChosenRow, row}); };
  contents.chosenRow = chosen;
  table(ui, flow, {kChosenRow, "Marks", "Shows this hand-in's whole remark, and lets you open it."}, contents);
}

void drawChosen(Ui& ui, Flow& flow, const Mark& mark) {
  paragraph(ui, flow, concat(nameOf(mark), ": ", titleOf(mark.outcome), ". ", mark.remark), ui.theme.body);
  if (mark.fragment.empty()) return;
  if (ButtonRow(ui, flow).add(
          {"marking.open", "Open this hand-in", "Shows it in the lab. Undo brings back your own."})) {
    ui.emit(app::OpenSource{mark.fragment});
  }
}

void drawMarks(Ui& ui, Flow& flow, const app::Marking& marking) {
  const auto met = std::ranges::count(marking.marks, Outcome::Met, &Mark::outcome);
  Rect line = flow.take(ui.theme.control);
  const Control save{"marking.save", "Save as CSV", "Saves this table for a spreadsheet.", !marking.progress};
  const Rect saveRoom = line.cutRight(buttonWidth(ui, save.name, true), 8);
  label(ui, line,
        marking.progress ? concat("Marking ", counted(marking.links, "link"), "…")
                         : concat(met, " of ", marking.marks.size(), " met the goal"),
        ui.theme.heading);
  if (button(ui, saveRoom, save, {ButtonLook::Kind::Primary, Icon::Download})) ui.emit(app::SaveMarks{});
  const int chosen = ui.state.view.choice(kChosenRow, -1);
  drawTable(ui, flow, marking.marks, chosen);
  if (chosen >= 0 && chosen < std::ssize(marking.marks)) drawChosen(ui, flow, marking.marks[chosen]);
  if (marking.skipped == 0) return;
  note(ui, flow, concat("Left out: ", counted(marking.skipped, "link"), " that repeated another, or your own."));
}

}  // namespace

void markingDialog(Ui& ui, Flow& flow) {
  const app::Marking& marking = ui.state.marking;
  const Theme& theme = ui.theme;
  const Control own{"marking.own", "Your exercise", "Its data, goal and locks are the ones that count."};
  heading(ui, flow, own.name);
  if (const auto link = textArea(ui, flow.take(54), own, marking.ownLink, "Paste the link that you gave the class")) {
    ui.emit(app::SetOwnCopy{*link});
  }
  if (!marking.failure.empty()) callout(ui, flow, marking.failure, theme.bad);
  if (marking.own && marking.own->exercise) {
    const Exercise& exercise = *marking.own->exercise;
    note(ui, flow,
         concat("“", shortened(replaced(exercise.prompt, "\n", " "), theme.caption, 400),
                "” Goal: ", describe(lesson::parseGoal(exercise.goal))));
  }
  flow.skip(6);
  const Control handIns{"marking.hand-ins", "Hand-ins",
                        "Paste mails, a chat or a column of cells: the links are picked out."};
  heading(ui, flow, handIns.name);
  if (const auto text = textArea(ui, flow.take(84, 14), handIns, marking.handIns,
                                 "Paste the class's links, with any text around them")) {
    ui.emit(app::SetHandIns{*text});
  }
  if (marking.links == 0) {
    note(ui, flow,
         marking.handIns.empty() ? "Each hand-in is scored again here, from its weights, on your own data."
                                 : "There is no link to an experiment in this text. Each has #lab= in it.");
  } else if (!marking.own) {
    note(ui, flow, concat("Found ", counted(marking.links, "link"), ". Paste your own above to mark them."));
  } else if (marking.failure.empty()) {
    drawMarks(ui, flow, marking);
  }
}

}  // namespace thetalab::ui
