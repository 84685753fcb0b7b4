#include "ui/input.h"

namespace thetalab::ui {
namespace {

constexpr float kClickSlop = 4;

}  // namespace

std::span<const Name> namesOf(ControlEvent::Kind) {
  static constexpr Name kNames[] = {{"none"}, {"down"}, {"up"}, {"click"}, {"change"}, {"key"}};
  return kNames;
}

bool Input::receive(const Field& news) {
  using Kind = ControlEvent::Kind;
  const std::string type = news["type"].text();
  const std::string target = news["target"].text();
  std::vector<Vec> points;
  if (news["points"]) {
    const SharedArray<double> numbers = news["points"].numbers();
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
      points.push_back({static_cast<float>(numbers[i]), static_cast<float>(numbers[i + 1])});
    }
  }
  if (type == "scroll") {
    scrolled[target] = points.at(0);
    return false;
  }
  if (!points.empty()) pointer = points.back();
  if (type == "down") {
    pressed = target;
    pressedAt = pointer;
    dragged = false;
  }
  if (!pressed.empty()) {
    trail.insert(trail.end(), points.begin(), points.end());
    dragged = dragged || (pointer - pressedAt).length() > kClickSlop;
  }
  if (type == "focus" || type == "move") {
    (type == "focus" ? focused : hovered) = target;
    attend(target);
    return false;
  }
  const auto kind = news["type"].choice<Kind>();
  event = {kind, kind == Kind::Up ? pressed : target, news["text"] ? news["text"].text() : ""};
  if (kind == Kind::Down) attend(target);
  return true;
}

void Input::attend(const std::string& target) {
  // The help line's own links must not replace the sentence that they belong to.
  if (!target.empty() && !target.starts_with("help.term.")) attended = target;
}

void Input::endPass() {
  if (event.kind == ControlEvent::Kind::Up) pressed.clear();
  event = {};
  trail.clear();
}

}  // namespace thetalab::ui
