#include "ui/widgets/containers.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/terms.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

Node named(const Control& control, const char* role, const Rect& rect = {}) {
  Node node{control.id, role, rect};
  node.set("aria-label", control.name);
  return node;
}

Control described(Control control, const std::string& description) {
  if (!description.empty()) control.name = concat(control.name, ": ", description);
  return control;
}

}  // namespace

void group(Ui& ui, const Rect& rect, const Control& control, const std::function<void()>& contents, const char* role) {
  if (ui.shows(control.id)) ui.nest(named(control, role, rect), contents);
}

void scrollArea(Ui& ui, const Rect& rect, const Control& control, const std::function<void(Flow&)>& contents) {
  const float margin = ui.theme.margin;
  ui.scroll(named(control, "scroll", rect), [&](Vec origin) {
    Flow flow{origin.x + margin, origin.y + 10, rect.width - 2 * margin};
    contents(flow);
    return Vec{rect.width, flow.y - origin.y};
  });
}

void wideArea(Ui& ui, Flow& flow, const Control& control, float width, float height,
              const std::function<void(const Rect&)>& contents) {
  constexpr float kScrollBar = 12;
  if (width <= flow.width) return contents(flow.take(height));
  ui.scroll(named(control, "scroll", flow.take(height + kScrollBar)), [&](Vec origin) {
    contents({origin.x, origin.y, width, height});
    return Vec{width, height};
  });
}

void section(Ui& ui, Flow& flow, const Control& control, const std::function<void(Rect beside)>& contents) {
  if (!ui.shows(control.id)) return;
  ui.nest(named(control, "group"), flow, [&] {
    const Theme& theme = ui.theme;
    Rect line = flow.take(theme.compactControl, 4);
    const Rect title = line.cutLeft(std::min(std::ceil(textWidth(control.name, theme.heading)), line.width - 30), 2);
    ui.add({.role = "heading", .rect = title, .value = control.name});
    ui.paint.textIn(title, shortened(control.name, theme.heading, title.width), theme.heading);
    const std::string helpId = concat("about.", control.id);
    const bool explained = ui.state.view.choice(helpId) != 0;
    const Rect about = line.cutLeft(theme.compactControl, 4);
    Node node{.role = "button", .rect = about};
    node.flag("aria-expanded", explained);
    const Response response = ui.add({helpId, concat("About ", control.name), control.help}, std::move(node));
    drawIcon(ui.paint, Icon::Info, about.centre(),
             explained || response.hovered ? theme.accent : theme.muted.faded(0.8F), 14);
    if (response.clicked) ui.emit(app::Choose{helpId, explained ? 0 : 1});
    if (explained) {
      callout(ui, flow, control.help, theme.accent);
      termLinks(ui, flow, helpId, control.help);
    }
    contents(line);
  });
  flow.skip(8);
}

bool fold(Ui& ui, Flow& flow, const Control& control) {
  const bool open = ui.state.view.choice(control.id) != 0;
  Rect line = flow.take(ui.theme.compactControl, 4);
  Node node{.role = "button", .rect = line};
  node.flag("aria-expanded", open);
  const Response response = ui.add(control, std::move(node));
  const Color ink = response.hovered ? ui.theme.ink : ui.theme.muted;
  drawIcon(ui.paint, open ? Icon::ChevronDown : Icon::ChevronRight, line.cutLeft(10, 6).centre(), ink, 13);
  ui.paint.textIn(line, control.name, ui.theme.body.in(ink));
  if (response.clicked) ui.emit(app::Choose{control.id, open ? 0 : 1});
  return open;
}

void horizontalRule(Ui& ui, const Rect& along) { ui.paint.fill({along.x, along.y, along.width, 1}, ui.theme.hairline); }

void verticalRule(Ui& ui, const Rect& along) { ui.paint.fill({along.x, along.y, 1, along.height}, ui.theme.hairline); }

Response picture(Ui& ui, const Rect& rect, const Control& control, const std::string& description) {
  return ui.add(described(control, description), {.role = "img", .rect = rect});
}

Response surface(Ui& ui, const Rect& rect, const Control& control, const std::string& description) {
  return ui.add(described(control, description), {.role = "surface", .rect = rect});
}

}  // namespace thetalab::ui
