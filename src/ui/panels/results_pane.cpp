#include "data/truth_table.h"
#include "ui/exercises/exercises.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

void downloadSection(Ui& ui, Flow& flow) {
  const app::LoadedData& data = ui.state.data;
  if (!data.failure.empty()) {
    callout(ui, flow, data.failure, ui.theme.bad);
    if (ButtonRow(ui, flow).add({"download.retry", "Try again", "Loads the data again."})) ui.emit(app::RetryData{});
    return;
  }
  const std::optional<Asset> asset = assetOf(ui.state.document.data);
  if (data.rows || !asset || !data.downloads.contains(asset->path)) return;
  const std::string title = concat("Loading ", asset->title);
  label(ui, flow.take(20, 2), title + "…", ui.theme.caption);
  progressBar(ui, flow.take(10, 12), {"download", title},
              static_cast<double>(data.downloads.at(asset->path)) / asset->bytes);
}

/// Where the data pane, which has the introduction, is behind a tab.
void noteSection(Ui& ui, Flow& flow) {
  const Document& document = ui.state.document;
  if (!ui.hasPaneTabs() || ui.state.sharing.isEmbedded || document.exercise) return;
  if (!document.note.empty()) return callout(ui, flow, document.note, ui.theme.accent);
  if (ui.isNarrow() && ui.state.history.undo.empty() && isTruthTable(document.data)) lessonInvitation(ui, flow);
}

/// From top to bottom. Nothing above the pad may come or go during a stroke.
constexpr void (*kSections[])(Ui&, Flow&) = {
    exerciseSection,   noteSection,   diagnosisSection, padSection,       downloadSection,    mapSection,
    truthTableSection, scoresSection, typedRowSection,  confusionSection, hiddenSpaceSection,
};

}  // namespace

void resultsPane(Ui& ui, Flow& flow) {
  for (const auto draw : kSections) draw(ui, flow);
}

}  // namespace thetalab::ui
