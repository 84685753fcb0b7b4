#include "ui/widgets/table.h"

#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr int kMostRowsAlwaysMade = 32;
constexpr float kCellInset = 5;

class TableView {
 public:
  TableView(Ui& ui, const Control& control, const Table& table, float stretch)
      : ui_(ui), control_(control), table_(table), stretch_(stretch) {}

  void draw(Rect rect) {
    Node node{control_.id, "table", rect};
    node.set("aria-label", control_.name);
    node.set("aria-rowcount", concat(table_.rows + 1));
    ui_.nest(std::move(node), [&] {
      drawHeader(rect.cutTop(ui_.theme.row));
      horizontalRule(ui_, rect);
      for (int row = 0; row < table_.rows; ++row) {
        const Rect line = rect.cutTop(ui_.theme.row);
        // Rows just out of sight are made too, so that Tab can walk on to them.
        if (table_.rows <= kMostRowsAlwaysMade || ui_.inSight(line.inset(0, -2 * line.height))) drawRow(row, line);
      }
    });
  }

 private:
  /// Returns whether all of the text fitted.
  bool write(const Rect& cell, const std::string& text, const TextStyle& style, Align align) {
    const Rect room = cell.inset(align == Align::Centre ? 0 : kCellInset, 0);
    const std::string fitted = shortened(text, style, room.width);
    ui_.paint.textIn(room, fitted, style, align);
    return fitted == text;
  }

  void drawHeader(Rect line) {
    ui_.nest({concat(control_.id, "/head"), "row", line}, [&] {
      for (const TableColumn& column : table_.columns) {
        const Rect cell = line.cutLeft(column.width * stretch_);
        ui_.add({.role = "columnheader", .rect = cell, .value = column.spoken.empty() ? column.title : column.spoken});
        write(cell, column.title, ui_.theme.caption, column.align);
      }
    });
  }

  void drawRow(int row, const Rect& line) {
    Node node{concat(control_.id, "/", "row", row), "row", line};
    node.set("aria-rowindex", concat(row + 2));
    if (row == table_.chosenRow) ui_.paint.fill(line.inset(0, 1), ui_.theme.accent.faded(0.11F), 5);
    ui_.nest(std::move(node), [&] {
      Rect rest = line;
      for (int column = 0; column < std::ssize(table_.columns); ++column) {
        const Rect cell = rest.cutLeft(table_.columns[column].width * stretch_);
        ui_.nest({.role = "cell", .rect = cell}, [&] {
          if (column == 0 && table_.choose) addChooser(row, line);
          const std::string text = table_.cell(row, column, cell);
          // Text at the left may be the user's own, of any length. A figure must never be cut.
          const Align align = table_.columns[column].align;
          if (!write(cell, text, ui_.theme.body, align) && align != Align::Left) ui_.parent().set("data-clipped", "");
          ui_.parent().value = text;
        });
      }
    });
  }

  /// It spans the row, beneath any controls of later cells.
  void addChooser(int row, const Rect& line) {
    Node node{.role = "button", .rect = line};
    node.flag("aria-pressed", row == table_.chosenRow);
    const Response response =
        ui_.add({concat(control_.id, ".row.", row + 1), concat("Row ", row + 1), control_.help}, std::move(node));
    if (response.hovered) ui_.paint.fill(line.inset(0, 1), ui_.theme.ink.faded(0.04F), 5);
    if (response.clicked) table_.choose(row);
  }

  Ui& ui_;
  const Control& control_;
  const Table& table_;
  float stretch_;
};

}  // namespace

void table(Ui& ui, Flow& flow, const Control& control, const Table& contents) {
  if (!ui.shows(control.id)) return;
  float width = 0;
  for (const TableColumn& column : contents.columns) width += column.width;
  wideArea(ui, flow, {concat(control.id, "/scroll"), concat(control.name, ", scrolling")}, width,
           ui.theme.row * (contents.rows + 1),
           [&](const Rect& rect) { TableView(ui, control, contents, rect.width / width).draw(rect); });
}

}  // namespace thetalab::ui
