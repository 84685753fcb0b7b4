#include "app/digit_confusion.h"
#include "data/truth_table.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using app::ExampleFilter;

/// With more classes than this, the commonest mistakes are listed instead.
constexpr int kMostClasses = 12;
constexpr int kMistakesListed = 8;
constexpr float kAxis = 18;
constexpr Name kSplits[] = {{"test", "Test"}, {"training", "Training"}};

void browse(Ui& ui, const ExampleFilter& filter) {
  ui.emit(filter);
  ui.emit(app::ShowDialog{"examples"});
}

Control cellControl(const Ui& ui, int trueClass, int answer, int count) {
  const Document& document = ui.state.document;
  return {
      concat("digits.cell.", trueClass, ".", answer),
      concat(app::className(document, trueClass), " read as ", app::className(document, answer), ": ", grouped(count)),
      "Click to see these examples."};
}

class ConfusionMatrix {
 public:
  ConfusionMatrix(Ui& ui, const app::Confusion& confusion, ExampleFilter::Rows rows, int classes)
      : ui_(ui), confusion_(confusion), rows_(rows), classes_(classes) {
    for (int k = 0; k < classes; ++k) {
      names_.push_back(app::className(ui.state.document, k));
      widestName_ = std::max(widestName_, std::ceil(textWidth(names_[k], ui.theme.caption)));
    }
    for (const auto& [cell, count] : confusion.counts) {
      int& most = cell.first == cell.second ? mostRight_ : mostWrong_;
      most = std::max(most, count);
    }
  }

  void draw(Flow& flow) {
    const TextStyle& style = ui_.theme.caption;
    const auto pitchBeside = [&](float side) { return std::floor(std::min((flow.width - side) / classes_, 96.0F)); };
    float side = std::min(std::max(widestName_, 10.0F) + 6, 96.0F);
    // Names too long to head a column are numbered.
    const bool isNumbered = widestName_ > pitchBeside(side) - 2;
    if (isNumbered) side = std::min(side + 18, 96.0F);
    const float pitch = pitchBeside(side);
    const float height = std::min(pitch, ui_.theme.control);
    Rect room = flow.take(kAxis + classes_ * height, 6);
    if (!ui_.inSight(room.inset(0, -200))) return;
    const Rect grid{room.x + side, room.y + kAxis, classes_ * pitch, classes_ * height};
    for (int k = 0; k < classes_; ++k) {
      const std::string name = isNumbered ? concat(k + 1, " ", names_[k]) : names_[k];
      ui_.paint.textIn({grid.x + k * pitch, room.y, pitch, kAxis}, isNumbered ? concat(k + 1) : name, style,
                       Align::Centre);
      ui_.paint.textIn({room.x, grid.y + k * height, side - 6, height}, shortened(name, style, side - 5), style,
                       isNumbered ? Align::Left : Align::Right);
      for (int answer = 0; answer < classes_; ++answer) {
        drawCell(Rect{grid.x + answer * pitch, grid.y + k * height, pitch, height}.inset(0.5F), k, answer);
      }
    }
    if (confusion_.isScored()) return;
    const char* words = ui_.state.run.spell ? "Pause to count" : "Counting…";
    const Rect pill = grid.centred(textWidth(words, ui_.theme.body) + 24, 28);
    ui_.paint.fill(pill, ui_.theme.paper, 14);
    label(ui_, pill, words, ui_.theme.body.in(ui_.theme.muted), Align::Centre);
  }

 private:
  void drawCell(const Rect& cell, int trueClass, int answer) {
    const Theme& theme = ui_.theme;
    const int count = confusion_.count(trueClass, answer);
    if (count == 0) return ui_.paint.fill(cell, theme.ink.faded(0.04F), 3);
    const Response response = ui_.add(cellControl(ui_, trueClass, answer, count), {.role = "button", .rect = cell});
    if (response.clicked) browse(ui_, {rows_, trueClass, answer});
    // Mistakes have a scale of their own, or a good network's would all look blank.
    const bool isRight = trueClass == answer;
    const float share = static_cast<float>(count) / (isRight ? mostRight_ : mostWrong_);
    ui_.paint.fill(cell, (isRight ? theme.good : theme.bad).faded(0.08F + 0.32F * share), 3);
    if (response.hovered) ui_.paint.outline(cell, {theme.accent, 1.5F}, 3);
    const TextStyle style{cell.width < 36 ? 10.5F : theme.body.size, theme.ink};
    std::string text = concat(count);
    for (int decimals = 1; decimals >= 0 && count >= 1000 && textWidth(text, style) > cell.width - 3; --decimals) {
      text = fixed(count / 1000.0, decimals) + "k";
    }
    ui_.paint.textIn(cell, text, style, Align::Centre);
  }

  Ui& ui_;
  const app::Confusion& confusion_;
  ExampleFilter::Rows rows_;
  int classes_;
  std::vector<std::string> names_;
  float widestName_ = 0;
  int mostRight_ = 1;
  int mostWrong_ = 1;
};

void listCommonestMistakes(Ui& ui, Flow& flow, const app::Confusion& confusion, ExampleFilter::Rows rows) {
  std::vector<std::array<int, 3>> mistakes;
  for (const auto& [cell, count] : confusion.counts) {
    if (cell.first != cell.second) mistakes.push_back({count, cell.first, cell.second});
  }
  for (int listed = 0; listed < kMistakesListed && !mistakes.empty(); ++listed) {
    const auto commonest = std::ranges::max_element(mistakes);
    const auto [count, trueClass, answer] = *commonest;
    mistakes.erase(commonest);
    if (button(ui, flow.take(ui.theme.compactControl, 4), cellControl(ui, trueClass, answer, count))) {
      browse(ui, {rows, trueClass, answer});
    }
  }
}

}  // namespace

void confusionSection(Ui& ui, Flow& flow) {
  const int classes = app::classCountOf(ui.state);
  if (classes == 0 || isTruthTable(ui.state.document.data) || ui.state.data.rows->train.rows() == 0) return;
  const Control control{"digits", "Confusion",
                        "Each row is a true class and each column is the network's answer, so the green diagonal is "
                        "right and the red cells are mistakes. Click a cell to see its examples."};
  section(ui, flow, control, [&](Rect beside) {
    const bool isTest = app::exampleFilterOf(ui.state).isTest();
    const auto rows = isTest ? ExampleFilter::Rows::Test : ExampleFilter::Rows::Training;
    if (ui.state.data.rows->test.rows() > 0) {
      const Control split{"digits.split", "Rows counted", "The held-out rows, or those that the network trains on."};
      const auto chosen =
          segmented(ui, beside.cutRight(std::min(beside.width, 132.0F)), split, kSplits, isTest ? 0 : 1);
      if (chosen) ui.emit(ExampleFilter{static_cast<ExampleFilter::Rows>(*chosen)});
    }
    const app::Confusion& confusion = app::confusionOf(ui.state, isTest);
    if (classes <= kMostClasses) {
      ConfusionMatrix(ui, confusion, rows, classes).draw(flow);
      note(ui, flow, "Rows: what it is. Columns: what it is read as.");
    } else {
      listCommonestMistakes(ui, flow, confusion, rows);
    }
    ButtonRow buttons(ui, flow);
    if (buttons.add({"digits.browse", "Browse the data", "Pages through every example."}, {.icon = Icon::Grid})) {
      browse(ui, {rows});
    }
    const std::string mistakes = confusion.isScored() ? counted(confusion.mistakes, "mistake") : "Mistakes";
    if (buttons.add({"digits.wrong", mistakes, "Shows every example that is misread.", confusion.mistakes > 0})) {
      browse(ui, {.rows = rows, .mistakesOnly = true});
    }
  });
}

}  // namespace thetalab::ui
