// What is on the canvas, as a tree that `web/src/mirror.ts` keeps as transparent DOM elements. Those elements take the
// focus, the typing, the scrolling and the pointer, and are what screen readers and tests see.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/packet.h"
#include "ui/geometry.h"

namespace thetalab::ui {

struct Node {
  std::string id;
  /// An ARIA role, or "text", "textarea", "range", "scroll" or "surface".
  std::string role;
  Rect rect;          ///< on the canvas when it is added; kept relative to the parent
  std::string value;  ///< the text of a label or field, or the index of a choice
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<std::string> options;
  Vec content;  ///< the size of what a scroll area holds
  std::string parent;

  void set(std::string name, std::string text) { attributes.emplace_back(std::move(name), std::move(text)); }
  void flag(std::string name, bool on) { set(std::move(name), on ? "true" : "false"); }
  bool operator==(const Node&) const = default;
};

class Mirror {
 public:
  /// {changed: nodes, order?: every id in document order}, or none if the DOM is up to date.
  std::optional<Packet> changesTo(std::vector<Node> nodes);

 private:
  std::vector<Node> shown_;
};

}  // namespace thetalab::ui
