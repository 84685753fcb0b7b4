// One pass over the interface. Panels read `state`, draw with `paint`, add controls, and emit actions.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/state.h"
#include "ui/input.h"
#include "ui/mirror.h"
#include "ui/painter.h"

namespace thetalab::ui {

/// What every control and picture must say of itself.
struct Control {
  std::string id;    ///< such as "training.rate"; lessons and exercises name controls by it
  std::string name;  ///< spoken, and shown unless the widget is given another label
  std::string help;  ///< one sentence
  bool enabled = true;
};

/// What the user is doing to a control. A disabled one reports nothing.
struct Response {
  bool shown = false;  ///< false if the experiment hides it, and then it must not be drawn
  bool enabled = false;
  bool hovered = false;
  bool focused = false;
  bool held = false;  ///< the pointer went down on it, in this pass or before, and was not up before this pass
  bool wentDown = false;
  bool wentUp = false;
  bool clicked = false;  ///< by pointer, keyboard or screen reader
  std::optional<std::string> changed;
  std::string key;  ///< such as "ArrowUp", for fields, sliders and surfaces
};

class Ui {
 public:
  Ui(const app::State& state, const Input& input, const Theme& theme, Painter& paint, const Rect& screen);

  const app::State& state;
  const Input& input;
  const Theme& theme;
  Painter& paint;
  const Rect screen;

  void emit(app::Action action) { actions_.push_back(std::move(action)); }
  /// Emits a change to the document, as one undo step.
  void edit(std::string label, std::function<void(Document&)> change);

  /// A phone, on which the panes are tabs.
  bool isNarrow() const { return screen.width < 700; }
  /// Whether the side panes share one column.
  bool hasPaneTabs() const { return screen.width < 1180; }
  /// Whether the experiment lets this control be seen.
  bool shows(std::string_view id) const;
  /// Whether any of the rectangle is within the scroll areas that hold it. Costly pictures should ask first.
  bool inSight(const Rect& rect) const;

  /// Mirrors a control. The node gives its role, rectangle and value.
  Response add(const Control& control, Node node);
  /// Mirrors something that takes no input. An empty id is made up.
  void add(Node node);
  /// Mirrors a node whose children `contents` adds.
  void nest(Node node, const std::function<void()>& contents);
  /// The same for children that flow down from `flow`; the node takes the height that they use.
  void nest(Node node, Flow& flow, const std::function<void()>& contents);
  /// The same, clipped and scrolled. `contents` is given the place of its top left corner, and returns its size.
  void scroll(Node node, const std::function<Vec(Vec origin)>& contents);

  /// The node being nested in, for what is known of it only after its children. Valid until the next node is added.
  Node& parent() { return nodes_[parents_.back().index]; }

  /// The control that the user last pointed at or focused, if it has been added by now.
  const Control& attended() const { return attended_; }

  std::vector<app::Action> takeActions() { return std::move(actions_); }
  std::vector<Node> takeNodes() { return std::move(nodes_); }

 private:
  struct Parent {
    std::string id;
    Vec origin;
    Rect sight;
    bool highlighted = false;
    std::size_t index = 0;
    int unnamedChildren = 0;
  };

  bool isHighlighted(const std::string& id) const;
  std::size_t enter(Node node, Vec origin, const Rect& sight);

  std::vector<Parent> parents_;
  std::vector<Node> nodes_;
  std::vector<app::Action> actions_;
  Control attended_;
};

}  // namespace thetalab::ui
