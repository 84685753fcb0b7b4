// Changes to the document, and undo.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/run_record.h"
#include "document/document.h"

namespace thetalab::app {

struct HistoryEntry {
  std::string label;  ///< of the change that followed it, such as "Add a layer"
  Document document;
  RunRecord record;
};

struct History {
  std::vector<HistoryEntry> undo;
  std::vector<HistoryEntry> redo;
  bool inGesture = false;
  bool gestureIsRemembered = false;
};

/// What a change of weights means for the run. A new network or new data always begins a new one.
enum class RunAfter : std::uint8_t { Restarts, GoesOn };

/// Makes `next` the document, as one undo step. Throws, and changes nothing, if it is not valid.
void commit(Context& context, const std::string& label, Document next, RunAfter run = RunAfter::Restarts);
/// Adds an undo step that returns to the present document.
void remember(State& state, const std::string& label);

/// Commits what `change` makes of a copy of the document.
struct Edit {
  std::string label;
  std::function<void(Document&)> change;
  RunAfter run = RunAfter::Restarts;
};

/// Replaces the whole experiment. Undo brings the old one back.
struct Open {
  Document document;
  /// How its weights came about, if that is known.
  std::optional<RunRecord> record;
};

/// A preset's id, a link or a fragment.
struct OpenSource {
  std::string source;
};

struct Undo {};
struct Redo {};

/// The pointer went down or up. All edits in between are one undo step.
struct Gesture {
  bool begins = false;
};

void perform(const Edit& edit, Context& context);
void perform(const Open& open, Context& context);
void perform(const OpenSource& open, Context& context);
void perform(const Undo&, Context& context);
void perform(const Redo&, Context& context);
void perform(const Gesture& gesture, Context& context);

}  // namespace thetalab::app
