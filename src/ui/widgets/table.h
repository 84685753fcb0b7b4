#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/ui.h"

namespace thetalab::ui {

struct TableColumn {
  std::string title;
  float width = 60;  ///< the least; spare room is shared out in proportion, and a wider table scrolls sideways
  Align align = Align::Right;
  std::string spoken;  ///< in place of a title that is empty or cryptic
};

struct Table {
  std::vector<TableColumn> columns;
  int rows = 0;
  /// Returns the cell's text. It may also paint beneath that, or add a control and return nothing.
  std::function<std::string(int row, int column, const Rect& cell)> cell;
  /// With this, rows can be chosen by pointer or keyboard.
  std::function<void(int row)> choose;
  int chosenRow = -1;
};

/// A real table for screen readers. Of a long one, only the rows in sight are made.
void table(Ui& ui, Flow& flow, const Control& control, const Table& contents);

}  // namespace thetalab::ui
