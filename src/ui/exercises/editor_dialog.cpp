#include "model/limits.h"
#include "ui/exercises/exercises.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using lesson::ControlGroup;
using lesson::ExerciseDraft;
using lesson::Measure;

/// In the order of the enum.
constexpr const char* kGroupHelp[lesson::kControlGroups] = {
    "The rows and their targets. Hand-ins are always scored on your own data.",
    "Which of x, y, their squares and so on the network is given.",
    "Adding, removing and resizing hidden layers.",
    "Each layer's activation, and the kind of output.",
    "Dragging, typing and freezing weights. Hidden also takes their numbers off the diagram.",
    "The optimiser, its rate, the seed and the rest.",
    "Lock these for an exercise that is done by hand.",
    "The tools under the diagram, apart from the learning curve.",
};

void editCap(Ui& ui, Flow& flow, lesson::Cap cap, std::optional<int>& most) {
  const std::string id = concat("exercise-editor.", idOf(cap));
  const std::string things = lowercase(titleOf(cap));
  Rect row = flow.take(ui.theme.control, 6);
  const Rect room = row.cutRight(std::min(132.0F, row.width - 170), 4);
  if (checkbox(ui, row, {id, concat("Limit the ", things), "Makes a small network part of the goal."},
               most.has_value())) {
    const int usual[lesson::kCaps] = {2, 1, ui.state.layout.count};
    most = most ? std::nullopt : std::optional(usual[static_cast<int>(cap)]);
  }
  if (!most) return;
  const Control control{id + ".most", concat("Most ", things), "The goal is not met with more than this."};
  most =
      static_cast<int>(stepper(ui, room, control, *most, NumberRange::count(0, limits::kParameters)).value_or(*most));
}

void editGoal(Ui& ui, Flow& flow, ExerciseDraft& draft) {
  heading(ui, flow, "Goal");
  const Control measure{"exercise-editor.measure", "Judged by", "What a student's network must achieve."};
  draft.measure = enumRow(ui, flow, measure, draft.measure).value_or(draft.measure);
  if (lesson::isLoss(draft.measure)) {
    const Control most{"exercise-editor.loss", "At most", "The highest loss that meets the goal."};
    draft.mostLoss = stepperRow(ui, flow, most, draft.mostLoss, NumberRange::ladder(1e9)).value_or(draft.mostLoss);
  } else if (draft.measure != Measure::EveryRowRight) {
    const Control least{"exercise-editor.accuracy", "At least (%)", "The lowest accuracy that meets the goal."};
    if (const auto typed = stepperRow(ui, flow, least, 100 * draft.leastAccuracy, {0, 100})) {
      // By way of its digits, since 97.3 / 100 is not the number 0.973, which 973 rows of 1,000 must reach.
      draft.leastAccuracy = parseNumber(fixed(*typed / 100, 8)).value_or(1);
    }
  }
  for (int cap = 0; cap < lesson::kCaps; ++cap) editCap(ui, flow, static_cast<lesson::Cap>(cap), draft.caps[cap]);
  const std::string_view obstacle = obstacleTo(draft.measure, ui.state.document);
  if (!obstacle.empty()) return callout(ui, flow, obstacle, ui.theme.bad);
  callout(ui, flow, describe(lesson::parseGoal(goalOf(draft))), ui.theme.accent);
}

void editControls(Ui& ui, Flow& flow, ExerciseDraft& draft) {
  heading(ui, flow, "Students' controls");
  for (int index = 0; index < lesson::kControlGroups; ++index) {
    const auto group = static_cast<ControlGroup>(index);
    if (group == ControlGroup::Features && !std::holds_alternative<PointSet>(ui.state.document.data)) continue;
    const Control control{concat("exercise-editor.", idOf(group)), std::string(titleOf(group)), kGroupHelp[index]};
    Access& access = draft.access[index];
    if (const auto chosen =
            segmented(ui, formRow(ui, flow, control.name), control, namesOf(access), static_cast<int>(access))) {
      access = static_cast<Access>(*chosen);
    }
  }
}

void editStart(Ui& ui, Flow& flow, std::optional<bool>& freshWeights) {
  constexpr Name kStarts[] = {{"present", "As now"}, {"fresh", "Fresh"}};
  const Control control{"exercise-editor.start", "Starting weights",
                        "Fresh weights, drawn from the seed, keep your own answer out of the link."};
  if (const auto chosen =
          segmented(ui, formRow(ui, flow, control.name), control, kStarts, app::givesFreshWeights(ui.state) ? 1 : 0)) {
    freshWeights = *chosen == 1;
  }
}

}  // namespace

void exerciseButtons(Ui& ui, Flow& flow, const char* dialog) {
  flow.skip(8);
  heading(ui, flow, "For a class");
  ButtonRow buttons(ui, flow);
  if (buttons.add(
          {concat(dialog, ".exercise"), ui.state.document.draft.empty() ? "Make an exercise" : "Edit the exercise",
           "Adds a prompt, a goal and locks to this experiment."},
          {.icon = Icon::Pencil})) {
    ui.emit(app::BeginExercise{});
  }
  if (buttons.add({concat(dialog, ".marking"), "Mark hand-ins", "Checks the links that a class has handed in."},
                  {.icon = Icon::Check})) {
    ui.emit(app::BeginMarking{});
  }
}

void exerciseEditorDialog(Ui& ui, Flow& flow) {
  constexpr float kTwoColumnsFrom = 640;
  const app::Exercises& now = ui.state.exercises;
  app::ReviseExercise next{now.draft, now.freshWeights};
  const bool isWide = flow.width >= kTwoColumnsFrom;
  const Rect top{flow.x, flow.y, flow.width, 0};
  Flow left = Flow::from(isWide ? top.column(0, 2, 36) : top);
  heading(ui, left, "Prompt");
  const Control prompt{"exercise-editor.prompt", "Prompt", "What students read, above the goal."};
  next.draft.prompt = textArea(ui, left.take(84, 14), prompt, now.draft.prompt, "Make this network compute XOR.")
                          .value_or(now.draft.prompt);
  editGoal(ui, left, next.draft);
  Flow right = isWide ? Flow::from(top.column(1, 2, 36)) : Flow{left.x, left.y + 6, left.width};
  editControls(ui, right, next.draft);
  right.skip(8);
  editStart(ui, right, next.freshWeights);
  if (next.draft != now.draft || next.freshWeights != now.freshWeights) ui.emit(next);

  flow.y = std::max(left.y, right.y) + 8;
  ButtonRow buttons(ui, flow);
  if (buttons.add({"exercise-editor.copy", "Copy exercise link", "Makes the link to give to the class."},
                  {ButtonLook::Kind::Primary, Icon::Copy})) {
    ui.emit(app::CopyExercise{});
  }
  if (buttons.add({"exercise-editor.file", "Download as a file", "Holds the same as the link, at any size."},
                  {.icon = Icon::Download})) {
    ui.emit(app::DownloadExercise{});
  }
  if (buttons.add({"exercise-editor.try", "Try it as a student", "Opens the exercise here. Undo comes back."})) {
    ui.emit(app::TryExercise{});
  }
  copiedLink(ui, flow, "exercise-editor.link", "Exercise link", "Put it on a course page, or give out the file.");
  localLinkWarning(ui, flow);
  note(ui, flow,
       "Your own copy stays unlocked. What you copy or download is kept in Files, to edit and to mark against.");
}

}  // namespace thetalab::ui
