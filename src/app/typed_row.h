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

}  // namespace thetalab::app
