#include <algorithm>
#include <numeric>

#include "app/typed_row.h"
#include "data/truth_table.h"
#include "formats/import/coding.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr int kClassesShown = 3;
constexpr int kFieldsAlwaysShown = 16;
constexpr int kMostFields = 200;

std::string answerOf(const importing::Prediction& prediction, const ColumnCoding& coding) {
  return prediction.value ? shown(*prediction.value, 5) : coding.categories[prediction.category];
}

void likeliestClasses(Ui& ui, Flow& flow, const importing::Prediction& prediction, const ColumnCoding& coding) {
  const Theme& theme = ui.theme;
  std::vector<int> order(prediction.outputs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return prediction.outputs[index]; });
  order.resize(std::min<std::size_t>(order.size(), kClassesShown));
  std::ranges::sort(order);
  for (const int index : order) {
    Rect line = flow.take(18, 2);
    const TextStyle style = index == prediction.category ? theme.caption.in(theme.ink) : theme.caption;
    const Rect name = line.cutLeft(std::round(line.width * 0.39F) - 4, 4);
    label(ui, name, shortened(coding.categories[index], style, name.width), style);
    label(ui, line.cutRight(46, 6), shownFixed(prediction.outputs[index], 3), style, Align::Right);
    Rect bar = line.withHeight(6);
    ui.paint.fill(bar, theme.ink.faded(0.08F), 3);
    bar.width *= static_cast<float>(std::clamp(prediction.outputs[index], 0.0, 1.0));
    if (bar.width >= 1) ui.paint.fill(bar, index == prediction.category ? theme.accent : theme.outline, 3);
  }
}

void predictions(Ui& ui, Flow& flow, const GivenRows& table, const Split& example) {
  const auto found = importing::decodeOutputs(table.targets, app::predictorOf(ui.state).predict(example.x).row(0));
  const auto truths = importing::decodeOutputs(table.targets, example.y.row(0));
  for (int i = 0; i < std::min<int>(kClassesShown, static_cast<int>(found.size())); ++i) {
    const ColumnCoding& coding = table.targets[i];
    Rect line = flow.take(46, 4);
    const Control control{concat("predict.answer.", i),
                          shortened(concat("Predicted ", coding.name), ui.theme.caption, line.width),
                          "What the network answers for this row."};
    readout(ui, line, control, shortened(answerOf(found[i], coding), ui.theme.figure, line.width));
    if (found.size() == 1 && !found[i].value) likeliestClasses(ui, flow, found[i], coding);
    flow.skip(4);
    if (!ui.state.selection.visitor) note(ui, flow, concat("The table says ", answerOf(truths[i], coding), "."));
  }
  if (ui.state.selection.visitor) note(ui, flow, "The table has no answer for this row.");
}

void field(Ui& ui, Flow& flow, int column, const ColumnCoding& coding, const std::string& cell) {
  const Control control{concat("predict.input.", column), coding.name,
                        concat(coding.name, ", in the table's own units. Leave it blank if it is unknown.")};
  if (!ui.shows(control.id)) return;
  Rect line = flow.take(ui.theme.compactControl, 4);
  const Rect room = line.cutRight(std::round(line.width * 0.46F), 6);
  ui.paint.textIn(line, shortened(coding.name, ui.theme.body, line.width), ui.theme.body.in(ui.theme.muted));
  if (coding.categories.empty()) {
    if (const auto text = textField(ui, room, control, cell)) ui.emit(app::TypeCell{column, *text});
    return;
  }
  std::vector<std::string> options = coding.categories;
  const int current = static_cast<int>(std::ranges::find(options, cell) - options.begin());
  options.emplace_back("Unknown");
  if (const auto chosen =
          select(ui, room, control, options, current, shortened(options[current], ui.theme.body, room.width - 30))) {
    ui.emit(app::TypeCell{column, *chosen < std::ssize(coding.categories) ? coding.categories[*chosen] : ""});
  }
}

/// Steps through the test rows if there are any, since those are the ones that the network has not seen.
void anotherRow(Ui& ui, Rect beside, const GivenRows& table) {
  const app::RowChoice& now = ui.state.selection.row;
  const bool isTest = table.test.rows() > 0;
  const int rows = (isTest ? table.test : table.train).rows();
  const Control control{"predict.next", "Another row",
                        isTest ? "Fills in a test row." : "Fills in a row of the table."};
  if (iconButton(ui, beside.cutRight(ui.theme.compactControl), control, Icon::Dice)) {
    ui.emit(app::SelectRow{{app::rowAfter(now.row, rows), isTest}});
  }
  const std::string where =
      ui.state.selection.visitor ? "Your row" : concat(now.isTest ? "Test row " : "Row ", grouped(now.row + 1));
  label(ui, beside, shortened(where, ui.theme.caption, beside.width), ui.theme.caption, Align::Right);
}

}  // namespace

void typedRowSection(Ui& ui, Flow& flow) {
  const auto* table = std::get_if<GivenRows>(&ui.state.document.data);
  if (table == nullptr || table->inputs.empty() || table->targets.empty() || isTruthTable(ui.state.document.data))
    return;
  const std::optional<Split> example = app::exampleOf(ui.state);
  if (!example) return;
  const Control control{"predict", "Predict a row",
                        "Type a new row in the table's own units. It is scaled as the training rows were, and flows "
                        "through the diagram."};
  section(ui, flow, control, [&](Rect beside) {
    anotherRow(ui, beside, *table);
    predictions(ui, flow, *table, *example);
    const std::vector<std::string> cells = importing::decodeRow(table->inputs, example->x.row(0));
    const int count = std::min(kMostFields, static_cast<int>(cells.size()));
    for (int i = 0; i < count; ++i) {
      if (i == kFieldsAlwaysShown && !fold(ui, flow, {"predict.more", "More inputs", "Shows further columns."})) break;
      field(ui, flow, i, table->inputs[i], cells[i]);
    }
  });
}

}  // namespace thetalab::ui
