#include "app/shortcuts.h"

#include "app/state.h"
#include "base/packet_writer.h"

namespace thetalab::app {
namespace {

struct Dismiss {};

void perform(const Dismiss&, Context& context) {
  State& state = context.state;
  if (state.view.dialog.empty()) state.selection.part.reset();
  state.view.dialog.clear();
}

struct NextSeed {};

void perform(const NextSeed&, Context& context) { perform(Reseed{context.state.document.seed + 1}, context); }

struct MoveFocus {
  int panes = 1;
};

void perform(const MoveFocus& move, Context& context) { context.send("focus-pane", Packet(Json(move.panes))); }

}  // namespace

std::span<const Shortcut> shortcuts() {
  static const Shortcut kShortcuts[] = {
      {"T", "Train or pause", "run.train", ToggleTraining{}},
      {"S", "Take one step", "run.step", Step{}},
      {"R", "Reset the weights", "run.reset", Reset{}},
      {"N", "Draw weights from a new seed", "training.seed", NextSeed{}},
      {"P", "Browse the presets", "presets", ShowDialog{"presets"}},
      {"L", "Go to the lesson", "lessons", GoToLesson{}},
      {"]", "Go to the next pane", "", MoveFocus{1}},
      {"[", "Go to the pane before", "", MoveFocus{-1}},
      {"Ctrl+S", "Save in this browser", "files.save", Save{}},
      {"Ctrl+Z", "Undo", "undo", Undo{}},
      {"Ctrl+Shift+Z", "Redo", "redo", Redo{}},
      {"Ctrl+Y", "Redo", "redo", Redo{}},
      {"Escape", "Close a dialog, or clear the selection", "", Dismiss{}},
      {"?", "Show settings and shortcuts", "settings", ShowDialog{"settings"}},
  };
  return kShortcuts;
}

void receiveKey(Context& context, const Field& keys) {
  const State& state = context.state;
  for (const Shortcut& shortcut : shortcuts()) {
    if (shortcut.keys != keys.text() || accessTo(state, shortcut.control) != Access::Free) continue;
    if (!state.view.dialog.empty() && shortcut.keys != "Escape") return;
    context.send("key-used");
    return shortcut.action(context);
  }
}

}  // namespace thetalab::app
