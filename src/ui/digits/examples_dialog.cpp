// The browser for a data set: pictures in a grid, and other examples in a table.
#include "app/digit_confusion.h"
#include "ui/dialogs/dialogs.h"
#include "ui/plots/tiles.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using app::ExampleFilter;

constexpr Name kRows[] = {{"test", "Test"}, {"training", "Training"}, {"drawings", "Yours"}};
constexpr float kTile = 60;
constexpr float kGap = 6;
constexpr float kCaption = 18;
constexpr int kMostInputsShown = 12;

struct Page {
  const Split& split;
  const app::Confusion& confusion;
  ExampleFilter filter;
  std::span<const int> rows;
};

void drawFilters(Ui& ui, Flow& flow, const ExampleFilter& filter) {
  const app::State& state = ui.state;
  ExampleFilter next = filter;
  ButtonRow row(ui, flow);
  const int first = state.data.rows->test.rows() > 0 ? 0 : 1;
  const auto options = std::span(kRows).subspan(first, (app::drawingCountOf(state) > 0 ? 3 : 2) - first);
  if (options.size() > 1) {
    const Control control{"digits.browser.split", "Rows", "The held-out rows, the training rows, or your drawings."};
    const auto chosen =
        segmented(ui, row.take(68.0F * options.size()), control, options, static_cast<int>(filter.rows) - first);
    if (chosen) next.rows = static_cast<ExampleFilter::Rows>(first + *chosen);
  }
  const auto chooseClass = [&](const Control& control, const char* any, const char* prefix, int& current) {
    std::vector<std::string> names{any};
    for (int k = 0; k < app::classCountOf(state); ++k) names.push_back(prefix + app::className(state.document, k));
    const float width = std::min(150.0F, std::floor(flow.width / 2) - 3);
    current = select(ui, row.take(width), control, std::move(names), current + 1).value_or(current + 1) - 1;
  };
  const auto mistakes = [&] {
    const Control control{"digits.browser.mistakes", "Mistakes only", "Hides the examples that are read rightly."};
    if (checkbox(ui, row.take(114), control, filter.mistakesOnly)) next.mistakesOnly = !filter.mistakesOnly;
  };
  if (ui.isNarrow()) mistakes();
  chooseClass({"digits.browser.class", "True class", "Shows the examples of one class."},
              app::readsDigits(state.document) ? "Every digit" : "Every class", "Only ", next.trueClass);
  chooseClass({"digits.browser.answer", "Read as", "Shows the examples that get one answer."}, "Any answer", "Read as ",
              next.answer);
  if (!ui.isNarrow()) mistakes();
  flow.skip(6);
  if (next == filter) return;
  next.page = 0;
  ui.emit(next);
}

void choose(Ui& ui, const Page& page, int row) {
  ui.emit(app::PadShowRow{{row, page.filter.isTest()}});
  ui.emit(app::ShowDialog{});
}

void drawTile(Ui& ui, Rect cell, const Page& page, int row, const Shape& image) {
  const Theme& theme = ui.theme;
  const Document& document = ui.state.document;
  const bool isWrong = page.confusion.isScored() && page.confusion.answers[row] != page.confusion.truth[row];
  const std::string truth = app::className(document, page.confusion.truth[row]);
  const std::string answer = isWrong ? app::className(document, page.confusion.answers[row]) : "";
  const Rect caption = cell.cutBottom(kCaption);
  const Control control{concat("digits.browser.row.", row + 1),
                        concat("Row ", row + 1, ": ", truth, isWrong ? ", read as " : "", answer),
                        "Click to send this example through the network."};
  const Response response = ui.add(control, {.role = "button", .rect = cell});
  if (response.clicked) choose(ui, page, row);
  drawImage(ui, cell, page.split.x.row(row), image);
  if (response.hovered || ui.state.selection.row == app::RowChoice{row, page.filter.isTest()}) {
    ui.paint.outline(cell, {theme.accent, 2}, 3);
  }
  const TextStyle style = isWrong ? TextStyle{theme.caption.size, theme.bad, true} : theme.caption;
  ui.paint.textIn(caption, shortened(isWrong ? concat(truth, " → ", answer) : truth, style, caption.width), style,
                  Align::Centre);
  if (page.filter.rows != ExampleFilter::Rows::Drawings) return;
  const int drawing = row - (page.split.rows() - app::drawingCountOf(ui.state));
  const Control remove{concat("digits.browser.remove.", drawing + 1), concat("Remove drawing ", drawing + 1),
                       "Takes this drawing out of the training data."};
  if (iconButton(ui, {cell.right() - 24, cell.y, 24, 24}, remove, Icon::Close)) ui.emit(app::RemoveDrawings{drawing});
}

/// An input as its table gave it, before it was scaled.
double originalValue(const DataSpec& data, int input, double value) {
  const auto* given = std::get_if<GivenRows>(&data);
  if (given == nullptr) return value;
  for (const ColumnCoding& column : given->inputs) {
    input -= column.inputCount();
    if (input < 0) return column.categories.empty() ? value * column.scale + column.mean : value;
  }
  return value;
}

void drawTable(Ui& ui, Flow& flow, const Page& page) {
  const Document& document = ui.state.document;
  Table contents{{{"row", 52}, {"is", 96, Align::Left}, {"read as", 96, Align::Left}},
                 static_cast<int>(page.rows.size())};
  for (int input = 0; input < std::min(page.split.x.columns(), kMostInputsShown); ++input) {
    const std::string name = inputName(document.data, input);
    contents.columns.push_back({name, std::clamp(textWidth(name, ui.theme.caption) + 14, 68.0F, 160.0F)});
  }
  contents.cell = [&](int index, int column, const Rect& cell) -> std::string {
    const int row = page.rows[index];
    if (column == 0) return grouped(row + 1);
    if (column == 1) return app::className(document, page.confusion.truth[row]);
    if (column > 2) return shown(originalValue(document.data, column - 3, page.split.x.at(row, column - 3)));
    if (!page.confusion.isScored()) return "…";
    const int answer = page.confusion.answers[row];
    if (answer != page.confusion.truth[row]) ui.paint.fill(cell.inset(0, 2), ui.theme.bad.faded(0.14F), 4);
    return app::className(document, answer);
  };
  contents.choose = [&](int index) { choose(ui, page, page.rows[index]); };
  table(ui, flow, {"digits.browser.table", "Examples", "Click to send this example through the network."}, contents);
}

void drawPager(Ui& ui, Rect line, const ExampleFilter& filter, int perPage, int total) {
  const auto turn = [&](const char* id, const char* name, Icon icon, int page) {
    const Control control{id, name, "Turns the page.", page >= 0 && page * perPage < total};
    if (!button(ui, line.cutRight(ui.theme.control + 10, 6), control, {.icon = icon, .label = ""})) return;
    ExampleFilter next = filter;
    next.page = page;
    ui.emit(next);
  };
  const Rect whole = line;
  line.width -= ui.theme.control + 16;
  turn("digits.browser.previous", "Previous page", Icon::ChevronLeft, filter.page - 1);
  const Rect words = std::exchange(line, whole);
  turn("digits.browser.next", "Next page", Icon::ChevronRight, filter.page + 1);
  const int first = filter.page * perPage;
  label(ui, words,
        total <= perPage ? counted(total, "example")
                         : concat(grouped(first + 1), "–", grouped(std::min(first + perPage, total)), " of ",
                                  counted(total, "example")),
        ui.theme.body.in(ui.theme.muted));
}

}  // namespace

void examplesDialog(Ui& ui, Flow& flow) {
  const app::State& state = ui.state;
  if (app::classCountOf(state) == 0) return emptyState(ui, flow.take(80), "There are no examples in classes to show.");
  ExampleFilter filter = app::exampleFilterOf(state);
  drawFilters(ui, flow, filter);
  const std::span<const int> rows = app::filteredRows(state, filter);
  const int total = static_cast<int>(rows.size());

  const std::optional<Shape> image = app::imageOf(state.document);
  const int columns = image ? std::max(1, static_cast<int>((flow.width + kGap) / (kTile + kGap))) : 1;
  const float tile = std::floor((flow.width + kGap) / columns - kGap);
  const float pitch = image ? tile + kCaption + kGap : ui.theme.row;
  const int lines = std::clamp(static_cast<int>((ui.screen.height - 280) / pitch), 2, image ? 6 : 16);
  const int perPage = columns * lines;
  filter.page = std::clamp(filter.page, 0, std::max(total - 1, 0) / perPage);
  const Page page{filter.isTest() ? state.data.rows->test : state.data.rows->train,
                  app::confusionOf(state, filter.isTest()), filter,
                  rows.subspan(filter.page * perPage, std::min(perPage, total - filter.page * perPage))};

  // Every page of a list is as tall as its first, so that the buttons stay under the pointer.
  const int linesUsed = std::clamp((total + columns - 1) / columns, 1, lines);
  const Rect room = flow.take(std::max(linesUsed * pitch + (image ? 0 : pitch + 12), 64.0F), 4);
  if (total == 0) {
    const bool isWaiting = filter.needsAnswers() && !page.confusion.isScored();
    emptyState(ui, room, isWaiting ? "The answers appear once training has paused." : "No example is like that.");
  } else if (image) {
    for (int i = 0; i < std::ssize(page.rows); ++i) {
      const int line = i / columns;
      drawTile(ui, {room.column(i % columns, columns, kGap).x, room.y + line * pitch, tile, tile + kCaption}, page,
               page.rows[i], *image);
    }
  } else {
    Flow inside = Flow::from(room);
    drawTable(ui, inside, page);
  }
  drawPager(ui, flow.take(ui.theme.control, 0), filter, perPage, total);
}

}  // namespace thetalab::ui
