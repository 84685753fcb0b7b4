#include "ui/dialogs/import_preview.h"

#include <algorithm>

#include "ui/plots/tiles.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using importing::Preview;
using importing::PreviewColumn;
using What = app::ChooseImport::What;

constexpr int kTestPercents[] = {0, 10, 20, 30, 50};
constexpr int kHeadRows = 2;  // under each name: the column's use, and what it holds

bool has(const std::vector<int>& indices, int index) { return std::ranges::binary_search(indices, index); }

/// A control shows a change at once, though the importer has yet to answer it.
int latest(const Ui& ui, What what, int confirmed, int column = 0) {
  for (const app::ChooseImport& change : ui.state.fileImport.changes) {
    if (change.what == what && change.column == column) confirmed = change.value;
  }
  return confirmed;
}

void choose(Ui& ui, What what, int value, int column = 0) { ui.emit(app::ChooseImport{what, value, column}); }

void inputCheckbox(Ui& ui, const Rect& cell, const Preview& preview, const PreviewColumn& column) {
  const bool isInput = latest(ui, What::Input, has(preview.inputs, column.index) ? 1 : 0, column.index) != 0;
  const Control control{concat("import.input.", column.index), concat("Use ", column.name, " as an input"),
                        "Whether the network sees this column.", !preview.targets.empty()};
  Rect room = cell.inset(5, 0);
  if (checkbox(ui, room, control, isInput, isInput ? "Input" : "Left out"))
    choose(ui, What::Input, isInput ? 0 : 1, column.index);
}

std::string cellOf(Ui& ui, const Preview& preview, const PreviewColumn& column, int row, const Rect& cell) {
  const Theme& theme = ui.theme;
  const bool isTarget = has(preview.targets, column.index);
  const bool isUsed = isTarget || has(preview.inputs, column.index) || preview.targets.empty();
  const Rect room = cell.inset(5, 0);
  if (isTarget) ui.paint.fill(cell, theme.accent.faded(0.1F));
  if (row == 0 && isTarget) label(ui, room, "Target", theme.strong.in(theme.accent));
  if (row == 0 && !isTarget) inputCheckbox(ui, cell, preview, column);
  if (row == 1) label(ui, room, column.holds, theme.caption);
  if (row < kHeadRows) return "";
  const std::string& text = column.cells[row - kHeadRows];
  if (isUsed && !text.empty()) return text;
  const TextStyle faint = theme.body.in(theme.muted);
  label(ui, room, shortened(text.empty() ? "–" : text, faint, room.width), faint);
  return "";
}

void firstRows(Ui& ui, Flow& flow, const Preview& preview) {
  // The target comes first, so that it is in sight however wide the table is.
  std::vector<const PreviewColumn*> columns;
  columns.reserve(preview.columns.size());
  for (const PreviewColumn& column : preview.columns) columns.push_back(&column);
  std::ranges::stable_partition(columns,
                                [&](const PreviewColumn* column) { return has(preview.targets, column->index); });
  Table contents{.rows = kHeadRows + static_cast<int>(columns[0]->cells.size())};
  for (const PreviewColumn* column : columns) {
    float width = std::max(textWidth(column->name, ui.theme.caption), textWidth(column->holds, ui.theme.caption));
    for (const std::string& text : column->cells) width = std::max(width, textWidth(text, ui.theme.body));
    contents.columns.push_back({column->name, std::clamp(std::ceil(width) + 16, 88.0F, 150.0F), Align::Left});
  }
  contents.cell = [&](int row, int column, const Rect& cell) {
    return cellOf(ui, preview, *columns[column], row, cell);
  };
  table(ui, flow, {"import.rows", "The first rows", "The start of the file, as the lab reads it."}, contents);
}

void firstImages(Ui& ui, Flow& flow, const Preview& preview) {
  const int slots = flow.width < 480 ? 5 : 10;
  const int count = std::min(slots, preview.images.rows());
  const float side = Rect{0, 0, flow.width}.column(0, slots, 8).width;
  const Rect strip = flow.take(side + 22, 12);
  picture(ui, strip, {"import.images", "Some of the images", "Examples from the file, each above its label."},
          concat("Images labelled ", joined(preview.labels, ", "), "."));
  for (int i = 0; i < count; ++i) {
    Rect slot = strip.column(i, slots, 8);
    drawImage(ui, slot.cutTop(side, 2), preview.images.row(i), *preview.image);
    ui.paint.textIn(slot, shortened(preview.labels[i], ui.theme.caption, slot.width), ui.theme.caption, Align::Centre);
  }
}

void targetAndTask(Ui& ui, Flow& flow, const Preview& preview) {
  std::vector<std::string> names;
  const int wanted = latest(ui, What::Target, preview.targets.size() == 1 ? preview.targets[0] : -1);
  int current = -1;
  for (const PreviewColumn& column : preview.columns) {
    if (column.index == wanted) current = static_cast<int>(names.size());
    names.push_back(column.name);
  }
  if (current < 0) {
    current = static_cast<int>(names.size());
    names.push_back(preview.targets.empty() ? "Choose…" : counted(std::ssize(preview.targets), "column"));
  }
  const auto target = selectRow(ui, flow, {"import.target", "Target", "The column that the network learns to predict."},
                                names, current);
  if (target && *target < std::ssize(preview.columns)) choose(ui, What::Target, preview.columns[*target].index);
  const Control task{"import.task", "Task", "Classification picks one of a few classes; regression predicts an amount.",
                     !preview.targets.empty()};
  const int classifies = latest(ui, What::Classify, preview.classifies ? 1 : 0);
  if (const auto chosen = selectRow(ui, flow, task, {"Classification", "Regression"}, 1 - classifies))
    choose(ui, What::Classify, 1 - *chosen);
}

void splitAndScale(Ui& ui, Flow& flow, const Preview& preview) {
  constexpr int kAutomatic = app::ChooseImport::kAutomatic;
  const std::optional<double> share = ui.state.fileImport.choices.testShare;
  const int wanted = latest(ui, What::TestPercent, share ? static_cast<int>(std::lround(100 * *share)) : kAutomatic);
  std::vector<std::string> options = {
      share ? "Automatic" : concat("Automatic (", preview.testRows == 0 ? "none" : grouped(preview.testRows), ")")};
  int current = 0;
  for (const int percent : kTestPercents) {
    if (percent == wanted) current = static_cast<int>(options.size());
    options.push_back(percent == 0 ? "None" : concat(percent, "%"));
  }
  const bool hasPlan = !preview.targets.empty();
  const Control test{"import.test", "Test rows", "Rows kept out of training, to show how the network does on new ones.",
                     hasPlan};
  if (const auto chosen = selectRow(ui, flow, test, options, current))
    choose(ui, What::TestPercent, *chosen == 0 ? kAutomatic : kTestPercents[*chosen - 1]);
  const Control scale{"import.scale", "Numbers", "Scaling gives every input a similar range, which training needs.",
                      hasPlan};
  const int scales = latest(ui, What::Scale, preview.scale ? 1 : 0);
  if (const auto chosen = selectRow(ui, flow, scale, {"Scaled", "As they are"}, 1 - scales))
    choose(ui, What::Scale, 1 - *chosen);
}

}  // namespace

void importPreview(Ui& ui, Flow& flow) {
  const Preview& preview = *ui.state.fileImport.preview;
  if (preview.image) {
    firstImages(ui, flow, preview);
  } else {
    firstRows(ui, flow, preview);
  }
  flow.skip(6);
  if (flow.width < 520) {
    targetAndTask(ui, flow, preview);
    splitAndScale(ui, flow, preview);
    return;
  }
  const Rect both{flow.x, flow.y, flow.width};
  Flow left = Flow::from(both.column(0, 2, 32));
  Flow right = Flow::from(both.column(1, 2, 32));
  targetAndTask(ui, left, preview);
  splitAndScale(ui, right, preview);
  flow.y = std::max(left.y, right.y);
}

}  // namespace thetalab::ui
