#include "app/inspect/pass.h"
#include "app/inspect/typed_edits.h"
#include "ui/inspect/inspect.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Kind = app::PassStage::Kind;

constexpr float kSideFrom = 600;
constexpr float kSide = 244;

void drawToolbar(Ui& ui, Flow& flow, const std::vector<app::PassStage>& stages, int current) {
  const int count = static_cast<int>(stages.size());
  const float height = ui.theme.compactControl;
  Rect line = flow.take(height, 4);
  const bool isOneLine = flow.width + 2 * ui.theme.margin >= kSideFrom;
  Rect rest = isOneLine ? line.cutRight(kExamplePickerWidth + 136, 10) : flow.take(height, 4);
  int next = current;
  if (button(ui, line.cutLeft(height + 4, 4), {"steps.back", "Back", "Goes to the stage before.", current > 0},
             {.icon = Icon::ChevronLeft, .label = ""})) {
    --next;
  }
  if (button(ui, line.cutLeft(70, 6),
             {"steps.next", "Next", "Goes to the next stage of the pass.", current + 1 < count},
             {.icon = Icon::ChevronRight})) {
    ++next;
  }
  std::vector<std::string> titles;
  titles.reserve(count);
  for (int i = 0; i < count; ++i) titles.push_back(concat(i + 1, "/", count, " · ", stages[i].title));
  line.width = std::min(line.width, 260.0F);
  next = select(ui, line, {"steps.stage", "Stage", "Jumps to any stage of the pass."}, titles, current).value_or(next);
  if (next != current) {
    ui.emit(app::Choose{"steps.stage", next});
    ui.emit(app::Choose{"steps.from", 0});
  }
  constexpr Name kScopes[] = {{"example", "Example"}, {"batch", "Batch"}};
  viewSegmented(ui, rest.cutLeft(132, 4),
                {"steps.scope", "Rows", "Follows one example, or a batch of rows in their order in the data.",
                 !ui.state.selection.visitor},
                kScopes);
  examplePicker(ui, rest.cutRight(kExamplePickerWidth), "steps");
}

void drawOwnExample(Ui& ui, Flow& flow) {
  const app::Inspection& inspection = ui.state.inspection;
  label(ui, flow.take(20, 2), "Your own example", ui.theme.strong);
  keptTextArea(ui, flow.take(44, 5), {"steps.inputs", "Your inputs", "Any numbers, one example to a line."},
               "Inputs, such as 0.05, 0.1");
  keptTextArea(ui, flow.take(44, 6),
               {"steps.targets", "Your targets", "What the outputs should be, one example to a line."},
               "Targets, such as 0.99");
  app::UseOwnExample use{inspection.text("steps.inputs"), inspection.text("steps.targets")};
  const bool isTyped = !use.inputs.empty();
  const Rect line = flow.take(ui.theme.compactControl, 4);
  use.asData = button(ui, line.column(0, 2, 6),
                      {"steps.use", "Use as data",
                       "Makes these the training rows, to step through or train on. Undo brings the old ones back.",
                       isTyped && app::accessTo(ui.state, "data") == Access::Free});
  const bool tries =
      button(ui, line.column(1, 2, 6),
             {"steps.try", "Only try it", "Sends it through the network, and leaves the data as they are.", isTyped});
  if (use.asData || tries) ui.emit(std::move(use));
}

void drawComparison(Ui& ui, Flow& flow, std::span<const app::NumberBlock> blocks, int from, const std::string& key,
                    const app::Comparison& comparison) {
  using Verdict = app::Comparison::Verdict;
  Rect line = flow.take(ui.theme.compactControl, 4);
  if (blocks.size() > 1) {
    std::vector<std::string> symbols;
    for (const app::NumberBlock& block : blocks) symbols.push_back(block.symbol);
    const Control control{"steps.from", "Compare from", "Your numbers are read along the rows, from this matrix on."};
    if (const auto chosen = select(ui, line.cutRight(104, 4), control, symbols, from)) {
      ui.emit(app::Choose{control.id, *chosen});
    }
  }
  label(ui, line, "Check yours", ui.theme.strong);
  keptTextArea(
      ui, flow.take(ui.isNarrow() ? 90 : 52, 6),
      {"steps.yours", "Your numbers", "Type or paste your numbers. Each is compared to as many digits as you give."},
      "Type or paste your numbers", key);
  if (comparison.verdict == Verdict::Empty) return;
  const Theme& theme = ui.theme;
  const Color tone = comparison.verdict == Verdict::Agrees ? theme.good : theme.bad;
  verdict(ui, flow, {"steps.verdict", "Verdict"}, comparison.message,
          comparison.verdict == Verdict::Unreadable ? theme.muted : tone);
}

void drawApply(Ui& ui, Flow& flow) {
  const app::State& state = ui.state;
  const bool isStep = app::stepRepeatsPass(state);
  const bool isFree = app::accessTo(state, "run.step") == Access::Free && (isStep || app::weightsAreFree(state));
  Rect line = flow.take(ui.theme.compactControl, 2);
  const Control control{"steps.apply", "Apply", "Gives the network these weights, and goes back to the inputs.",
                        isFree};
  if (button(ui, line.cutLeft(buttonWidth(ui, control.name), 8), control, {ButtonLook::Kind::Primary})) {
    ui.emit(isStep ? app::Action(app::Step{})
                   : app::ReplaceWeights{"Apply an update", app::steppedPass(state).updated});
    ui.emit(app::Choose{"steps.stage", 0});
  }
  label(ui, line, isStep ? "This is what Step does." : "Plain descent on these rows. Step differs.", ui.theme.caption);
}

}  // namespace

void stepsTool(Ui& ui, Rect rect) {
  const app::State& state = ui.state;
  const std::vector<app::PassStage> stages = app::stagesOf(state.document.network);
  const int current = app::currentStage(state);
  const app::PassStage& stage = stages[current];
  Flow top = Flow::from(rect.inset(ui.theme.margin, 3));
  drawToolbar(ui, top, stages, current);
  rect.cutTop(top.y - rect.y);
  const auto stepped = app::steppedRows(state);
  if (!stepped) return emptyState(ui, rect, "There is no example to follow yet.");
  if (app::isTraining(state) && !app::isQuick(state, stepped->rows.rows())) {
    return emptyState(ui, rect, "Pause to step through a pass.");
  }

  const std::vector<app::NumberBlock> blocks = app::blocksOf(state, stage);
  const int from = std::clamp<int>(state.view.choice("steps.from"), 0, blocks.size() - 1);
  const std::string key = concat("steps.yours.", blocks[from].id);
  static Memo<app::Comparison, std::string, std::string, Weights, bool> memo;
  const std::string& typed = state.inspection.text(key);
  const app::Comparison& comparison =
      memo.get(key, typed, app::steppedPass(state).gradient, state.view.preferences.thetaNotation,
               [&] { return app::compareNumbers(state, typed, std::span(blocks).subspan(from)); });

  const auto drawSide = [&](Flow& flow) {
    if (stage.kind == Kind::Inputs) return drawOwnExample(ui, flow);
    drawComparison(ui, flow, blocks, from, key, comparison);
  };
  const bool hasSide = rect.width >= kSideFrom;
  const Rect side = rect.cutRight(hasSide ? kSide : 0);
  scrollArea(ui, rect, {concat("steps/stage", current), "Numbers"}, [&](Flow& flow) {
    flow.skip(-8);
    if (hasSide) flow.width += ui.theme.margin / 2;
    if (stage.kind == Kind::Update) drawApply(ui, flow);
    numberBlocks(ui, flow, blocks, {"steps", std::min(rect.height - 8, 300.0F), false, &comparison});
    if (hasSide) return;
    flow.skip(12);
    drawSide(flow);
  });
  if (!hasSide) return;
  scrollArea(ui, side, {"steps/side", "Your work"}, [&](Flow& flow) {
    flow.skip(-8);
    drawSide(flow);
  });
}

}  // namespace thetalab::ui
