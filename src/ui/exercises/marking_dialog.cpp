#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using lesson::Mark;
using lesson::Outcome;

constexpr int kOutcome = 2;  ///< its column
constexpr float kTwoColumnsFrom = 640;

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

std::string remarkOf(const Mark& mark) { return std::string(trimmed(concat(mark.flags, " ", mark.remark))); }

std::string verdictOf(const Mark& mark) { return concat(nameOf(mark), ": ", titleOf(mark.outcome), "."); }

void drawTable(Ui& ui, Flow& flow, const app::Marking& marking) {
  Table contents{{{"line", 44},
                  {"name", 150, Align::Left},
                  {"result", 108, Align::Left},
                  {"network", 82, Align::Left},
                  {scoreTitle(marking.marks), 88},
                  {"remark", 330, Align::Left}},
                 static_cast<int>(marking.order.size())};
  contents.cell = [&](int row, int column, const Rect& cell) {
    const Mark& mark = marking.marks[marking.order[row]];
    if (column == kOutcome && mark.outcome != Outcome::Unmet) {
      ui.paint.fill(cell.inset(0, 2), (mark.outcome == Outcome::Met ? ui.theme.good : ui.theme.bad).faded(0.14F), 5);
    }
    const std::string cells[] = {grouped(mark.line), nameOf(mark),  std::string(titleOf(mark.outcome)),
                                 mark.network,       scoreOf(mark), remarkOf(mark)};
    return cells[column];
  };
  contents.choose = [&](int row) { ui.emit(app::ChooseMark{row}); };
  contents.chosenRow = marking.chosenRow();
  table(ui, flow, {"marking.table", "Marks", "Shows this hand-in's whole remark, and lets you open it."}, contents);
}

void drawChosen(Ui& ui, Flow& flow, const app::Marking& marking) {
  if (marking.chosen < 0) {
    const std::string skipped =
        concat(" Left out: ", counted(marking.skipped, "link"), " that repeated another, or your own.");
    return note(ui, flow, concat("Choose a row to read its remark and open it.", marking.skipped > 0 ? skipped : ""));
  }
  const Mark& mark = marking.marks[marking.chosen];
  Rect line = flow.take(ui.theme.control, 2);
  const Control open{"marking.open", "Open this hand-in", "Shows it in the lab. Undo brings back your own."};
  if (mark.work && button(ui, line.cutRight(buttonWidth(ui, open.name), 8), open)) {
    ui.emit(app::ChooseMark{marking.chosenRow(), true});
  }
  label(ui, line, shortened(verdictOf(mark), ui.theme.strong, line.width), ui.theme.strong);
  paragraph(ui, flow, remarkOf(mark), ui.theme.body);
}

void drawSummary(Ui& ui, Flow& flow, const app::Marking& marking) {
  const auto met = std::ranges::count(marking.marks, Outcome::Met, &Mark::outcome);
  Rect line = flow.take(ui.isNarrow() ? 20 : ui.theme.control, 6);
  Rect tools = ui.isNarrow() ? flow.take(ui.theme.control, 6) : line.cutRight(330, 8);
  label(ui, line,
        marking.isBusy ? concat("Marking ", counted(marking.links, "link"), "…")
                       : concat(met, " of ", marking.marks.size(), " met the goal"),
        ui.theme.heading);
  const Control save{"marking.save", "Save as CSV", "Saves this table for a spreadsheet.", !marking.isBusy};
  const Rect saveRoom = tools.cutRight(buttonWidth(ui, save.name, true), 8);
  constexpr Name kOrders[] = {{"pasted", "As pasted"}, {"name", "By name"}};
  if (const auto order = segmented(ui, tools, {"marking.order", "Order", "Sorts the table and its CSV."}, kOrders,
                                   marking.isByName ? 1 : 0)) {
    ui.emit(app::SortMarks{*order == 1});
  }
  if (button(ui, saveRoom, save, {ButtonLook::Kind::Primary, Icon::Download})) ui.emit(app::SaveMarks{});
}

/// The table scrolls within `room`, so that the chosen row's remark stays in sight below it.
void drawMarks(Ui& ui, Flow& flow, const app::Marking& marking, float room) {
  const float chosenHeight = ui.theme.control + (ui.isNarrow() ? 66 : 30);
  const float whole = ui.theme.row * (marking.order.size() + 1) + 32;
  const Rect rect = flow.take(std::min(whole, std::max(room - chosenHeight - 8, 5 * ui.theme.row)));
  scrollArea(ui, rect.inset(-ui.theme.margin, 0), {"marking.list", "List of marks"}, [&](Flow& inside) {
    inside.skip(-10);
    drawTable(ui, inside, marking);
  });
  horizontalRule(ui, {rect.x, rect.bottom(), rect.width, 1});
  const float end = flow.y + chosenHeight;
  drawChosen(ui, flow, marking);
  flow.y = std::max(flow.y, end);
}

/// Returns whether one of them is chosen.
bool chooseKept(Ui& ui, Flow& flow, const app::Marking& marking) {
  if (!ui.state.saving.entries) return false;
  std::vector<const app::SavedEntry*> kept;
  std::vector<std::string> options;
  int current = -1;
  for (const app::SavedEntry& entry : *ui.state.saving.entries) {
    if (entry.keeping != app::Keeping::Exercise) continue;
    if (entry.id == marking.ownId) current = static_cast<int>(kept.size());
    kept.push_back(&entry);
    options.push_back(
        shortened(concat(entry.title, ", ", entry.when, ": ", entry.summary), ui.theme.body, flow.width - 40));
  }
  if (kept.empty()) return false;
  const int pasted = static_cast<int>(kept.size());
  options.emplace_back("Another, from its link");
  const Control control{"marking.kept", "Kept exercises", "The exercises that you have set in this browser."};
  if (const auto chosen =
          select(ui, flow.take(ui.theme.control, 6), control, options, current < 0 ? pasted : current)) {
    ui.emit(*chosen == pasted ? app::Action(app::SetOwnCopy{}) : app::OpenSaved{kept[*chosen]->id, app::Use::Marking});
  }
  return current >= 0;
}

void drawOwn(Ui& ui, Flow& flow, const app::Marking& marking) {
  const Control own{"marking.own", "Your exercise", "Its data, goal and locks are the ones that count."};
  heading(ui, flow, own.name);
  if (!chooseKept(ui, flow, marking)) {
    if (const auto link =
            textArea(ui, flow.take(36, 6), own, marking.ownLink, "Paste the link that you gave the class")) {
      ui.emit(app::SetOwnCopy{*link});
    }
  }
  if (!marking.failure.empty()) callout(ui, flow, marking.failure, ui.theme.bad);
  if (!marking.own || !marking.own->exercise) return;
  const Exercise& exercise = *marking.own->exercise;
  note(ui, flow,
       concat("“", shortened(replaced(exercise.prompt, "\n", " "), ui.theme.caption, 300),
              "” Goal: ", describe(lesson::parseGoal(exercise.goal))));
}

void drawHandIns(Ui& ui, Flow& flow, const app::Marking& marking) {
  const Control handIns{"marking.hand-ins", "Hand-ins",
                        "Paste mails, a chat or a column of cells: the links are picked out."};
  const Control add{"marking.files", "Add files", "Takes experiment files, and text files with links in them."};
  const Control clear{"marking.clear", "Clear", "Forgets all the hand-ins."};
  Rect line{flow.x, flow.y - 4, flow.width, ui.theme.compactControl};
  const Rect addRoom = line.cutRight(buttonWidth(ui, add.name));
  const Rect clearRoom = line.cutRight(buttonWidth(ui, clear.name));
  Flow title{flow.x, flow.y, line.width};
  heading(ui, title, handIns.name);
  flow.y = title.y;
  const bool hasTaken = !marking.taken.empty();
  if ((hasTaken || !marking.handIns.empty()) && button(ui, clearRoom, clear, {ButtonLook::Kind::Quiet})) {
    ui.emit(app::ClearHandIns{});
  }
  if (button(ui, addRoom, add, {ButtonLook::Kind::Quiet})) ui.emit(app::PickFiles{});
  const std::string hint = hasTaken
                               ? concat("Holding ", counted(marking.links, "link"), ". Paste or drop any more here")
                               : "Paste the class's links, with any text around them, or drop their files";
  if (const auto text = textArea(ui, flow.take(72), handIns, marking.handIns, hint)) ui.emit(app::SetHandIns{*text});
}

/// To the nearest hand-in that can be opened, up or down the table.
void stepButton(Ui& ui, const Rect& rect, int direction) {
  const app::Marking& marking = ui.state.marking;
  const auto isRow = [&](int row) { return row >= 0 && row < std::ssize(marking.order); };
  int row = marking.chosenRow() + direction;
  while (isRow(row) && !marking.marks[marking.order[row]].work) row += direction;
  const bool isNext = direction > 0;
  const Control control{isNext ? "marking.next" : "marking.previous", isNext ? "Next hand-in" : "Previous hand-in",
                        "Opens it in place of this one.", isRow(row)};
  if (iconButton(ui, rect, control, isNext ? Icon::ChevronRight : Icon::ChevronLeft))
    ui.emit(app::ChooseMark{row, true});
}

}  // namespace

void openedMark(Ui& ui, Flow& flow) {
  const app::Marking& marking = ui.state.marking;
  const Mark& mark = marking.marks[marking.chosen];
  Rect line = flow.take(ui.theme.control, 6);
  const Control back{"marking.back", "All marks", "Goes back to the table of hand-ins."};
  if (button(ui, line.cutLeft(buttonWidth(ui, back.name)), back)) ui.emit(app::BeginMarking{});
  Rect steps = line.cutRight(2 * ui.theme.control + 84);
  stepButton(ui, steps.cutLeft(ui.theme.control), -1);
  label(ui, steps.cutLeft(84), concat(marking.chosenRow() + 1, " of ", marking.order.size()), ui.theme.body,
        Align::Centre);
  stepButton(ui, steps, 1);
  callout(ui, flow, concat(verdictOf(mark), " ", remarkOf(mark)),
          mark.outcome == Outcome::Met ? ui.theme.good : ui.theme.negative);
}

void markingDialog(Ui& ui, Flow& flow) {
  const app::Marking& marking = ui.state.marking;
  const float bottom = flow.y + ui.screen.height - (ui.isNarrow() ? 96 : 136);
  const bool isWide = flow.width >= kTwoColumnsFrom;
  const Rect top{flow.x, flow.y, flow.width, 0};
  Flow left = Flow::from(isWide ? top.column(0, 2, 28) : top);
  drawOwn(ui, left, marking);
  Flow right = isWide ? Flow::from(top.column(1, 2, 28)) : left;
  drawHandIns(ui, right, marking);
  flow.y = std::max(left.y, right.y) + 4;
  if (marking.links == 0) {
    note(ui, flow,
         marking.handIns.empty() && marking.taken.empty()
             ? "Each hand-in is scored again here, from its weights, on your own data."
             : "There is no link to an experiment in this text. Each has #lab= in it.");
  } else if (!marking.own) {
    note(ui, flow, concat("Found ", counted(marking.links, "link"), ". Paste your own above to mark them."));
  } else if (marking.failure.empty()) {
    drawSummary(ui, flow, marking);
    drawMarks(ui, flow, marking, bottom - flow.y);
  }
}

}  // namespace thetalab::ui
