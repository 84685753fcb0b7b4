#include "ui/widgets/buttons.h"

#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kIconRoom = 22;
constexpr float kPadding = 12;
constexpr float kDisabledOpacity = 0.4F;

Color paintFace(Ui& ui, const Rect& rect, const ButtonLook& look, const Response& response) {
  const Theme& theme = ui.theme;
  const float touched = response.held ? 0.13F : (response.hovered ? 0.06F : 0);
  if (look.kind == ButtonLook::Kind::Primary) {
    const Color face = theme.accent.towards(theme.ink, 2 * touched);
    ui.paint.fill(rect, response.enabled ? face : face.faded(kDisabledOpacity), theme.radius);
    return theme.onAccent;
  }
  if (look.on == true) {
    ui.paint.fill(rect, theme.accent.faded(0.13F + touched), theme.radius);
  } else if (look.kind == ButtonLook::Kind::Plain) {
    ui.paint.fill(rect, theme.paper.towards(theme.ink, touched), theme.radius);
    ui.paint.outline(rect, {response.enabled ? theme.outline : theme.hairline}, theme.radius);
  } else {
    ui.paint.fill(rect, theme.ink.faded(touched), theme.radius);
  }
  const Color ink = look.on == true ? theme.accent : theme.ink;
  return response.enabled ? ink : ink.faded(kDisabledOpacity);
}

using OptionPainter = std::function<void(const Rect&, std::string_view title, bool isCurrent, const Response&)>;

/// Each option is as wide as its title, plus an equal share of what is left.
std::optional<int> optionGroup(Ui& ui, Rect rect, const Control& control, std::span<const Name> options, int current,
                               bool areTabs, const OptionPainter& paintOption) {
  float slack = rect.width;
  for (const Name& option : options) slack -= textWidth(option.title, ui.theme.strong);
  slack /= options.size();
  if (areTabs && !ui.isNarrow()) slack = std::min(slack, 24.0F);
  std::optional<int> chosen;
  Node group{control.id, areTabs ? "tablist" : "radiogroup", rect};
  group.set("aria-label", control.name);
  ui.nest(std::move(group), [&] {
    for (int i = 0; i < std::ssize(options); ++i) {
      const Rect cell = rect.cutLeft(textWidth(options[i].title, ui.theme.strong) + slack);
      Node node{.role = areTabs ? "tab" : "radio", .rect = cell};
      node.flag(areTabs ? "aria-selected" : "aria-checked", i == current);
      if (i != std::max(current, 0)) node.set("tabindex", "-1");
      const Control option{concat(control.id, ".", options[i].id), std::string(options[i].title), control.help,
                           control.enabled};
      const Response response = ui.add(option, std::move(node));
      if (response.shown) paintOption(cell, options[i].title, i == current, response);
      if (response.clicked) chosen = i;
    }
  });
  return chosen;
}

TextStyle optionStyle(const Theme& theme, bool isCurrent, const Response& response) {
  const TextStyle style = isCurrent ? theme.strong : theme.body.in(response.hovered ? theme.ink : theme.muted);
  return response.enabled ? style : style.in(style.color.faded(kDisabledOpacity));
}

}  // namespace

float buttonWidth(const Ui& ui, std::string_view label, bool hasIcon) {
  if (label.empty()) return ui.theme.control;
  return std::ceil(textWidth(label, ui.theme.strong)) + 2 * kPadding + (hasIcon ? kIconRoom - 2 : 0);
}

bool button(Ui& ui, const Rect& rect, const Control& control, const ButtonLook& look) {
  const TextStyle style = look.kind == ButtonLook::Kind::Primary ? ui.theme.strong : ui.theme.body;
  const std::string& whole = look.label ? *look.label : control.name;
  const float iconRoom = look.icon == Icon::None ? 0 : (whole.empty() ? 16 : kIconRoom);
  const std::string text = whole.empty() ? whole : shortened(whole, style, rect.width - iconRoom - 6);
  Node node{.role = "button", .rect = rect};
  if (look.on) node.flag("aria-pressed", *look.on);
  if (text != whole) node.set("data-clipped", "");
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return false;
  const Color ink = paintFace(ui, rect, look, response);
  const Vec start = rect.centre() - Vec{(iconRoom + textWidth(text, style)) / 2, 0};
  drawIcon(ui.paint, look.icon, {std::round(start.x) + 8, start.y}, ink);
  ui.paint.text(start + Vec{iconRoom, 0}, text, style.in(ink));
  return response.clicked;
}

bool iconButton(Ui& ui, const Rect& rect, const Control& control, Icon icon, std::optional<bool> on) {
  const float side = std::min({rect.width, rect.height, ui.theme.control});
  return button(ui, rect.centred(side, side), control, {ButtonLook::Kind::Quiet, icon, "", on});
}

Rect ButtonRow::take(float width) {
  if (rest_.width < width) rest_ = flow_.take(ui_.theme.control, 6);
  return rest_.cutLeft(std::min(width, rest_.width), 6);
}

bool ButtonRow::add(const Control& control, const ButtonLook& look) {
  if (!ui_.shows(control.id)) return false;
  return button(ui_, take(buttonWidth(ui_, look.label.value_or(control.name), look.icon != Icon::None)), control, look);
}

bool checkbox(Ui& ui, const Rect& rect, const Control& control, bool checked, std::string_view face) {
  if (face.empty()) face = control.name;
  const Theme& theme = ui.theme;
  Rect room = rect;
  room.width = std::min(room.width, textWidth(face, theme.body) + 28);
  Node node{.role = "checkbox", .rect = room};
  node.flag("aria-checked", checked);
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return false;
  const float opacity = response.enabled ? 1 : kDisabledOpacity;
  const Rect box = room.cutLeft(16, 7).withHeight(16);
  ui.paint.fill(box, checked ? theme.accent.faded(opacity) : theme.paper, 4);
  if (checked) {
    drawIcon(ui.paint, Icon::Check, box.centre(), theme.onAccent, 12);
  } else {
    ui.paint.outline(box, {(response.hovered ? theme.ink : theme.muted).faded(opacity)}, 4);
  }
  ui.paint.textIn(room, shortened(face, theme.body, room.width), theme.body.in(theme.ink.faded(opacity)));
  return response.clicked;
}

std::optional<int> segmented(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options,
                             int current) {
  if (!ui.shows(control.id)) return std::nullopt;
  const Theme& theme = ui.theme;
  ui.paint.fill(rect, theme.ink.faded(0.06F), theme.radius);
  return optionGroup(ui, rect, control, options, current, false,
                     [&](const Rect& cell, std::string_view title, bool isCurrent, const Response& response) {
                       if (isCurrent) {
                         ui.paint.fill(cell.inset(2), theme.isDark ? theme.outline : theme.paper, theme.radius - 2);
                       }
                       ui.paint.textIn(cell, title, optionStyle(theme, isCurrent, response), Align::Centre);
                     });
}

std::optional<int> tabs(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options, int current) {
  return optionGroup(ui, rect, control, options, current, true,
                     [&](const Rect& cell, std::string_view title, bool isCurrent, const Response& response) {
                       ui.paint.textIn(cell, title, optionStyle(ui.theme, isCurrent, response), Align::Centre);
                       Rect under = cell.centred(textWidth(title, ui.theme.strong) + 4, cell.height);
                       if (isCurrent) ui.paint.fill(under.cutBottom(2), ui.theme.accent);
                     });
}

bool viewCheckbox(Ui& ui, const Rect& rect, const Control& control, bool atFirst) {
  const bool checked = ui.state.view.choice(control.id, atFirst) != 0;
  if (checkbox(ui, rect, control, checked)) ui.emit(app::Choose{control.id, checked ? 0 : 1});
  return checked;
}

int viewSegmented(Ui& ui, const Rect& rect, const Control& control, std::span<const Name> options) {
  const int current = std::clamp(ui.state.view.choice(control.id), 0, static_cast<int>(options.size()) - 1);
  if (const auto chosen = segmented(ui, rect, control, options, current)) ui.emit(app::Choose{control.id, *chosen});
  return current;
}

}  // namespace thetalab::ui
