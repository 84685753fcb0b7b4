// A row that the user types in a table's own units. It becomes the example on show.
#pragma once

#include <string>

#include "app/action.h"

namespace thetalab::app {

/// Changes one column of the example on show.
struct TypeCell {
  int column = 0;
  std::string text;
};

void perform(const TypeCell& typed, Context& context);

/// The next in a round of all the rows, by long strides, so that a table sorted by class is not walked class by class.
int rowAfter(int row, int rows);

}  // namespace thetalab::app
