#include "ui/exercises/exercises.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/table.h"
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

/// From top to bottom. Nothing that comes and goes may stand above the pad, or it would move during a stroke.
constexpr void (*kSections[])(Ui&, Flow&) = {
    exerciseSection,   padSection,    diagnosisSection, downloadSection,  mapSection,
    truthTableSection, scoresSection, typedRowSection,  confusionSection, hiddenSpaceSection,
};

}  // namespace

void resultsPane(Ui& ui, Flow& flow) {
  for (const auto draw : kSections) draw(ui, flow);
}

void scoresSection(Ui& ui, Flow& flow) {
  const app::State& state = ui.state;
  if (!state.data.rows || (state.data.rows->test.rows() == 0 && state.data.rows->train.rows() <= 16)) return;
  const Control control{"scores", "Scores",
                        "How the network does on the rows that it trains on, and on held-out rows that it never sees. "
                        "Only the second says how it will do on new data."};
  section(ui, flow, control, [&](Rect beside) {
    const auto& evaluation = state.results.evaluation;
    if (!evaluation)
      label(ui, beside, state.run.spell ? "Pause for exact figures" : "Scoring…", ui.theme.caption, Align::Right);
    Table contents{{{"", 64, Align::Left, "Rows"}, {"count", 58}, {"loss", 76}, {"accuracy", 70}},
                   state.data.rows->test.rows() > 0 ? 2 : 1};
    contents.cell = [&](int row, int column, const Rect&) -> std::string {
      if (column == 0) return row == 0 ? "Training" : "Test";
      if (column == 1) return grouped((row == 0 ? state.data.rows->train : state.data.rows->test).rows());
      if (!evaluation) return "…";
      const Score& score = row == 0 ? evaluation->train : *evaluation->test;
      if (column == 2) return shown(score.loss, 5);
      return score.accuracy ? percent(*score.accuracy, 2) : "–";
    };
    table(ui, flow, {"scores.table", "Scores"}, contents);
  });
}

}  // namespace thetalab::ui
