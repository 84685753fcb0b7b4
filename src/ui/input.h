// What the user is doing. The browser finds the target among the mirrored controls, so every event names one by id.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/field.h"
#include "ui/geometry.h"

namespace thetalab::ui {

/// Something that happened to one control.
struct ControlEvent {
  enum class Kind : std::uint8_t { None, Down, Up, Click, Change, Key };

  Kind kind = Kind::None;
  std::string target;
  std::string text;  ///< the new value, or the key
};

std::span<const Name> namesOf(ControlEvent::Kind);

struct Input {
  std::string hovered;
  std::string pressed;  ///< holds the pointer from down to up
  std::string focused;
  /// The control last pointed at or focused, whose help is on show.
  std::string attended;
  Vec pointer;
  Vec pressedAt;
  bool dragged = false;  ///< since it went down, the pointer has moved too far for a click
  std::map<std::string, Vec, std::less<>> scrolled;

  // These last for one pass.
  ControlEvent event;
  std::vector<Vec> trail;  ///< every position of the pressed pointer

  /// Takes in an event of `web/src/input.ts`. Returns whether a pass must see it before the next one arrives.
  bool receive(const Field& news);
  void endPass();

 private:
  void attend(const std::string& target);
};

}  // namespace thetalab::ui
