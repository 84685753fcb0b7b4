#pragma once

#include <string>

#include "app/exporting.h"

namespace thetalab::ui {

/// One of the lab's pictures for a slide: in the light theme, and at a size that does not depend on the screen.
std::string figureSvg(const app::State& state, app::Figure figure);

}  // namespace thetalab::ui
