#include "app/editing.h"

#include <algorithm>
#include <set>

#include "app/state.h"
#include "base/text.h"
#include "document/link.h"
#include "document/presets.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

/// Older steps keep their curve and starting weights, but not the weights along the way.
constexpr std::size_t kStepsWithCheckpoints = 2;

/// Forgets the oldest steps once the arrays that only they keep alive pass the budget. The newest always stays.
void trim(std::vector<HistoryEntry>& steps) {
  std::set<const void*> seen;
  std::size_t bytes = 0;
  const auto count = [&](const Bytes& array) {
    if (seen.insert(array.data()).second) bytes += array.size();
  };
  std::size_t kept = 0;
  for (auto step = steps.rbegin(); step != steps.rend() && kept < limits::kUndoSteps; ++step, ++kept) {
    if (kept >= kStepsWithCheckpoints) step->record.checkpoints.clear();
    count(step->document.weights.as<std::uint8_t>());
    count(step->record.start.as<std::uint8_t>());
    if (const auto* given = std::get_if<GivenRows>(&step->document.data)) {
      count(given->train.x.bytes());
      count(given->test.x.bytes());
    }
    if (kept > 0 && bytes > limits::kUndoBytes) break;
  }
  steps.erase(steps.begin(), steps.end() - kept);
}

void travel(Context& context, std::vector<HistoryEntry>& from, std::vector<HistoryEntry>& to, const char* done) {
  State& state = context.state;
  if (from.empty()) return;
  withdrawComplaint(context);
  abandonTraining(context);
  HistoryEntry entry = std::move(from.back());
  from.pop_back();
  to.push_back({entry.label, std::move(state.document), std::move(state.run.record)});
  state.document = std::move(entry.document);
  state.layout = layoutOf(state.document.network);
  state.history.gestureIsRemembered = false;
  beginRun(state, std::move(entry.record));
  announce(context, concat(done, ": ", entry.label));
}

}  // namespace

void remember(State& state, const std::string& label) {
  History& history = state.history;
  if (history.inGesture && history.gestureIsRemembered) return;
  history.undo.push_back({label, state.document, state.run.record});
  history.redo.clear();
  history.gestureIsRemembered = true;
  trim(history.undo);
}

void commit(Context& context, const std::string& label, Document next, RunAfter run) {
  State& state = context.state;
  if (next == state.document) return;
  validate(next);
  const Document& previous = state.document;
  const bool restarts =
      next.network != previous.network || next.data != previous.data ||
      (next.weights != previous.weights && (run == RunAfter::Restarts || state.run.record.progress.steps == 0));
  withdrawComplaint(context);
  remember(state, label);
  state.layout = layoutOf(next.network);
  state.document = std::move(next);
  if (restarts) beginRun(state, {.start = state.document.weights});
}

void perform(const Edit& edit, Context& context) {
  Document next = context.state.document;
  edit.change(next);
  commit(context, edit.label, std::move(next), edit.run);
}

void perform(const Open& open, Context& context) {
  State& state = context.state;
  validate(open.document);
  abandonTraining(context);
  keepWork(context);
  const std::string title = open.document.title.empty() ? "an experiment" : open.document.title;
  commit(context, concat("Open ", title), open.document);
  beginRun(state, open.record.value_or(RunRecord{.start = state.document.weights}));
  beginWork(state);
  state.selection = {};
  state.inspection.texts.clear();
  state.view.forgetExperiment();
  showPad(context);
  state.view.dialog.clear();
  announce(context, concat("Opened ", title));
}

void perform(const OpenSource& open, Context& context) {
  if (const auto id = lessonNamedBy(open.source)) return perform(OpenLesson{*id}, context);
  perform(Open{looksLikeLink(open.source) ? openLink(open.source) : openPreset(open.source)}, context);
}

void perform(const Undo&, Context& context) {
  travel(context, context.state.history.undo, context.state.history.redo, "Undone");
}

void perform(const Redo&, Context& context) {
  travel(context, context.state.history.redo, context.state.history.undo, "Redone");
}

void perform(const Gesture& gesture, Context& context) {
  context.state.history.inGesture = gesture.begins;
  context.state.history.gestureIsRemembered = false;
}

}  // namespace thetalab::app
