#pragma once

#include <functional>

#include "ui/ui.h"

namespace thetalab::ui {

/// A named group for screen readers. `role` may also be a landmark, such as "banner" or "region".
void group(Ui& ui, const Rect& rect, const Control& control, const std::function<void()>& contents,
           const char* role = "group");

/// A column that scrolls, with the theme's margin at its sides.
void scrollArea(Ui& ui, const Rect& rect, const Control& control, const std::function<void(Flow&)>& contents);
/// A fixed height within a flow that scrolls sideways, if `width` is more than the flow's.
void wideArea(Ui& ui, Flow& flow, const Control& control, float width, float height,
              const std::function<void(const Rect&)>& contents);

/// A heading, a button that shows the control's help, and the contents. They are given what is left of the heading's
/// line, for a small control.
void section(Ui& ui, Flow& flow, const Control& control, const std::function<void(Rect beside)>& contents);
/// A line that opens and closes. Returns whether it is open.
bool fold(Ui& ui, Flow& flow, const Control& control);

void horizontalRule(Ui& ui, const Rect& along);
void verticalRule(Ui& ui, const Rect& along);

/// A picture, which `description` puts into a sentence. It reports hovering and clicks; a finger still scrolls over it.
Response picture(Ui& ui, const Rect& rect, const Control& control, const std::string& description);
/// A picture that takes drags and the arrow keys, Enter and Delete. Positions are in `ui.input`.
Response surface(Ui& ui, const Rect& rect, const Control& control, const std::string& description);

}  // namespace thetalab::ui
