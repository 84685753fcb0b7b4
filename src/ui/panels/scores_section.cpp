#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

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
    Table contents{{{"", 46, Align::Left, "Rows"}, {"count", 58}, {"loss", 80}, {"accuracy", 72}},
                   state.data.rows->test.rows() > 0 ? 2 : 1};
    contents.cell = [&](int row, int column, const Rect&) -> std::string {
      if (column == 0) return row == 0 ? "Train" : "Test";
      if (column == 1) return grouped((row == 0 ? state.data.rows->train : state.data.rows->test).rows());
      if (!evaluation) return "…";
      const Score& score = row == 0 ? evaluation->train : *evaluation->test;
      if (column == 2) return shown(score.loss, 4);
      return score.accuracy ? percent(*score.accuracy, 2) : "–";
    };
    table(ui, flow, {"scores.table", "Scores"}, contents);
  });
}

}  // namespace thetalab::ui
