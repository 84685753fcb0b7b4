#include "app/inspect/number_text.h"
#include "app/inspect/typed_edits.h"
#include "base/error.h"
#include "document/unit_edits.h"
#include "ui/inspect/inspect.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

struct Pasted {
  Weights weights;
  std::string complaint;
};

/// Returns whether the gradient is on show.
bool drawToolbar(Ui& ui, Flow& flow) {
  const app::State& state = ui.state;
  ButtonRow row(ui, flow);
  const auto take = [&](float width) { return row.take(width).withHeight(ui.theme.compactControl); };
  constexpr Name kViews[] = {{"weights", "Weights"}, {"gradient", "Gradient"}};
  const int view = viewSegmented(
      ui, take(146), {"matrices.show", "Show", "The weights, or the gradient of the cost over every training row."},
      kViews);
  notationSwitch(ui, take(86), "matrices");
  const Control format{"matrices.format", "Copy as", "The kind of text that the copy buttons make. Any can be pasted."};
  const int dialect = state.view.choice(format.id);
  const std::string face = concat("Copy as ", titleOf(static_cast<app::Dialect>(dialect)));
  if (const auto chosen = select(ui, take(168), format, titlesOf<app::Dialect>(), dialect, face)) {
    ui.emit(app::Choose{format.id, *chosen});
  }
  const Control collapse{"matrices.collapse", "Collapse linear layers",
                         "Multiplies them into one, W = W₁W₂ and b = b₁W₂ + b₂. No output changes.",
                         app::weightsAreFree(state) && app::accessTo(state, "network.layers.remove") == Access::Free};
  if (hasLinearStack(state.document.network) && button(ui, take(buttonWidth(ui, collapse.name)), collapse)) {
    ui.edit(collapse.name, collapseLinearLayers);
  }
  return view == 1;
}

void drawPasteForm(Ui& ui, Flow& flow, const app::NumberBlock& block) {
  const app::State& state = ui.state;
  const std::string& text = state.inspection.text("matrices.text");
  static Memo<Pasted, std::string, std::string, Weights> memo;
  const Pasted& pasted = memo.get(block.id, text, state.document.weights, [&]() -> Pasted {
    try {
      return {text.empty() ? Weights() : app::withPasted(state, block, text)};
    } catch (const Error& failure) {
      return {{}, failure.what()};
    }
  });
  Rect line = flow.take(ui.theme.compactControl, 6);
  const Control replace{"matrices.replace", "Replace", "Gives the matrix these numbers.", !pasted.weights.empty()};
  const bool replaces = button(ui, line.cutRight(76, 6), replace, {ButtonLook::Kind::Primary});
  const bool cancels = button(ui, line.cutRight(68, 6), {"matrices.cancel", "Cancel", "Leaves the matrix as it is."});
  label(ui, line, concat("Paste ", block.symbol, ", ", block.rows, " × ", block.columns), ui.theme.strong);
  keptTextArea(
      ui, flow.take(ui.isNarrow() ? 180 : 104, 6),
      {"matrices.text", "Matrix as text", "A literal or a print from NumPy or Octave, or cells of a spreadsheet."},
      "Paste from NumPy, Octave or a spreadsheet");
  if (!pasted.complaint.empty()) verdict(ui, flow, {"matrices.verdict", "Verdict"}, pasted.complaint, ui.theme.bad);
  if (replaces) ui.emit(app::ReplaceWeights{"Paste " + block.symbol, pasted.weights});
  if (!replaces && !cancels) return;
  ui.emit(app::TypeText{"matrices.target", ""});
  ui.emit(app::TypeText{"matrices.text", ""});
}

}  // namespace

void matricesTool(Ui& ui, Rect rect) {
  const app::State& state = ui.state;
  std::vector<app::NumberBlock> blocks = app::parameterBlocks(state, state.document.weights);
  const auto target = std::ranges::find(blocks, state.inspection.text("matrices.target"), &app::NumberBlock::id);
  if (target != blocks.end()) {
    return scrollArea(ui, rect, {"matrices/paste", "Paste"}, [&](Flow& flow) { drawPasteForm(ui, flow, *target); });
  }
  Flow top = Flow::from(rect.inset(ui.theme.margin, 1));
  const bool showsGradient = drawToolbar(ui, top);
  rect.cutTop(top.y - rect.y - 4);
  scrollArea(ui, rect, {"matrices/scroll", "Matrices"}, [&](Flow& flow) {
    if (showsGradient) {
      const auto* gradient = state.inspection.gradient.answer<engine::Gradient>();
      if (gradient == nullptr) {
        note(ui, flow, app::gradientExcuse(state));
        return slowGradientButton(ui, flow, "matrices");
      }
      blocks = app::parameterBlocks(state, gradient->values, "∂J/∂");
      for (app::NumberBlock& block : blocks) block.id.insert(0, "d");
    }
    flow.skip(-8);
    // Part of the next block stays in sight, to show that there is one.
    const float mostHeight = blocks.size() == 1 ? rect.height - 8 : std::min(rect.height - 28, 420.0F);
    numberBlocks(ui, flow, blocks, {"matrices", mostHeight, !showsGradient});
  });
}

}  // namespace thetalab::ui
