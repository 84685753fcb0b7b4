#include "ui/ui.h"

#include "base/text.h"

namespace thetalab::ui {

Ui::Ui(const app::State& state, const Input& input, const Theme& theme, Painter& paint, const Rect& screen)
    : state(state), input(input), theme(theme), paint(paint), screen(screen), parents_{{.sight = screen}} {}

void Ui::edit(std::string label, std::function<void(Document&)> change) {
  emit(app::Edit{std::move(label), std::move(change)});
}

bool Ui::shows(std::string_view id) const { return app::accessTo(state, id) != Access::Hidden; }

bool Ui::inSight(const Rect& rect) const {
  return std::ranges::all_of(parents_, [&](const Parent& parent) { return parent.sight.overlaps(rect); });
}

bool Ui::isHighlighted(const std::string& id) const {
  return !state.view.highlight.empty() && covers(state.view.highlight, id);
}

void Ui::add(Node node) {
  Parent& parent = parents_.back();
  if (node.id.empty()) {
    node.id = concat(parent.id, "/", parent.unnamedChildren++);
  } else if (!parent.highlighted && isHighlighted(node.id) && !node.id.contains('/')) {
    node.set("data-highlight", "");
  }
  node.parent = parent.id;
  node.rect.x -= parent.origin.x;
  node.rect.y -= parent.origin.y;
  nodes_.push_back(std::move(node));
}

Response Ui::add(const Control& control, Node node) {
  using Kind = ControlEvent::Kind;
  const Access access = app::accessTo(state, control.id);
  if (access == Access::Hidden) return {};
  const bool locked = access == Access::Locked;
  const bool enabled = control.enabled && !locked;
  const bool waits = locked && app::isOnLesson(state);
  const char* reason = waits ? "The lesson has locked this for now." : "This experiment's author has locked this.";
  const std::string help = locked ? reason : control.help;
  if (waits) node.set("data-lesson-lock", "");
  if (control.id == input.attended) attended_ = {control.id, control.name, help};
  node.id = control.id;
  node.set("data-control", "");
  if (!control.name.empty()) node.set("aria-label", control.name);
  if (!help.empty()) node.set("aria-description", help);
  if (!enabled) node.flag("aria-disabled", true);
  add(std::move(node));
  if (!enabled) return {.shown = true};
  const Kind happened = input.event.target == control.id ? input.event.kind : Kind::None;
  return {.shown = true,
          .enabled = true,
          .hovered = input.hovered == control.id,
          .focused = input.focused == control.id,
          .held = input.pressed == control.id,
          .wentDown = happened == Kind::Down,
          .wentUp = happened == Kind::Up,
          .clicked = happened == Kind::Click,
          .changed = happened == Kind::Change ? std::optional(input.event.text) : std::nullopt,
          .key = happened == Kind::Key ? input.event.text : ""};
}

std::size_t Ui::enter(Node node, Vec origin, const Rect& sight) {
  add(std::move(node));
  const std::string& id = nodes_.back().id;
  parents_.push_back({id, origin, sight, parents_.back().highlighted || isHighlighted(id), nodes_.size() - 1});
  return nodes_.size() - 1;
}

void Ui::nest(Node node, const std::function<void()>& contents) {
  const Vec origin = node.rect.at(0, 0);
  enter(std::move(node), origin, screen);
  contents();
  parents_.pop_back();
}

void Ui::nest(Node node, Flow& flow, const std::function<void()>& contents) {
  const std::size_t index = nodes_.size();
  const float top = flow.y;
  node.rect = {flow.x, top, flow.width, 0};
  nest(std::move(node), contents);
  nodes_[index].rect.height = flow.y - top;
}

void Ui::scroll(Node node, const std::function<Vec(Vec origin)>& contents) {
  const Rect rect = node.rect;
  const auto scrolled = input.scrolled.find(node.id);
  const Vec offset = scrolled == input.scrolled.end() ? Vec{} : scrolled->second;
  const Vec origin{std::round(rect.x - offset.x), std::round(rect.y - offset.y)};
  const std::size_t index = enter(std::move(node), origin, rect);
  paint.pushClip(rect);
  const Vec size = contents(origin);
  paint.popClip();
  parents_.pop_back();
  nodes_[index].content = size;
  // What scrolls must be reachable by keyboard, even if nothing inside it is.
  if (size.x > rect.width || size.y > rect.height) nodes_[index].set("tabindex", "0");
}

}  // namespace thetalab::ui
