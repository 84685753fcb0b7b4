#include "app/training.h"

#include <algorithm>
#include <cmath>

#include "app/state.h"
#include "base/packet_writer.h"
#include "base/text.h"
#include "document/edits.h"

namespace thetalab::app {
namespace {

using engine::Stop;

/// A paced request adds this share to the epochs done, and lasts at least a beat. One that fills its beat ends pacing.
constexpr double kPaceGrowth = 0.03;
constexpr double kBeatSeconds = 0.02;
constexpr double kMostBeatsAtOnce = 100;
/// Epochs are sums of fractions, so what is left may miss zero by a rounding error.
constexpr double kNoEpochs = 1e-6;

engine::Until untilOf(const StopRule& rule) {
  engine::Until until{.converged = rule.converged};
  if (rule.epochs > 0) until.epochs = rule.epochs;
  if (rule.accuracy > 0) until.accuracy = rule.accuracy;
  return until;
}

void account(Spell& spell, const engine::Progress& before, const engine::Progress& after) {
  spell.added.steps += after.steps - before.steps;
  spell.added.examples += after.examples - before.examples;
  spell.added.evaluations += after.evaluations - before.evaluations;
  spell.added.epochs += after.epochs - before.epochs;
  spell.added.seconds += after.seconds - before.seconds;
  if (spell.left.steps) *spell.left.steps -= after.steps - before.steps;
  if (spell.left.epochs) *spell.left.epochs -= after.epochs - before.epochs;
  if (spell.left.seconds) *spell.left.seconds -= after.seconds - before.seconds;
}

bool isSpent(const engine::Until& left) {
  return left.steps.value_or(1) <= 0 || left.epochs.value_or(1) <= kNoEpochs || left.seconds.value_or(1) <= 0;
}

bool reachedAccuracy(const Run& run) {
  const auto& curve = run.record.curve;
  const auto target = run.spell->left.accuracy;
  return target && !curve.empty() && curve[curve.size() - 1].accuracy >= target;
}

Spell takeSpell(Run& run) { return *std::exchange(run.spell, std::nullopt); }

void finish(Context& context, Stop stopped) {
  Run& run = context.state.run;
  const Spell spell = takeSpell(run);
  run.stopped = stopped;
  if (stopped == Stop::Diverged) perform(complaint(run.advice), context);
  if (spell.finished) spell.finished(context, {spell.added, stopped});
}

void giveUp(Context& context, const std::string& message) {
  Run& run = context.state.run;
  if (!run.spell) return;
  run.sentNumber = 0;
  const Spell spell = takeSpell(run);
  (spell.failed ? spell.failed : warn)(context, message);
}

void takeSnapshot(Context& context, const engine::Snapshot& snapshot) {
  State& state = context.state;
  Run& run = state.run;
  Spell& spell = *run.spell;
  if (snapshot.progress.steps > run.record.progress.steps) {
    if (!std::exchange(spell.remembered, true)) remember(state, "Train");
    state.document.weights = run.sent.weights = snapshot.weights;
  }
  const double seconds = snapshot.progress.seconds - run.record.progress.seconds;
  account(spell, run.record.progress, snapshot.progress);
  run.record.add(snapshot);
  run.advice = snapshot.advice;
  if (!snapshot.stopped) {
    spell.paced = spell.paced && seconds < kBeatSeconds;
    context.send(spell.left.watched ? "trainer-delayed" : "trainer-unwatched",
                 engine::pack(engine::Request{spell.request, engine::Acknowledge{}}));
    return;
  }
  spell.request = 0;
  if (snapshot.stopped != Stop::Done) return finish(context, *snapshot.stopped);
  if (isSpent(spell.left) || reachedAccuracy(run) || !spell.isPart) return finish(context, Stop::Done);
  if (spell.pausing) return finish(context, Stop::Paused);
  spell.paced = spell.paced && seconds < kBeatSeconds;
  spell.resting = spell.paced;
  if (spell.resting) context.send("pace-timer", Packet(Json(kBeatSeconds - seconds)));
}

void sendRequest(Context& context) {
  Run& run = context.state.run;
  Spell& spell = *run.spell;
  engine::Train train{run.number, jobOf(context.state.document), spell.left, run.record.progress};
  spell.isPart = spell.paced;
  if (spell.paced) {
    const double part = std::ceil(spell.beats * std::max(1.0, kPaceGrowth * run.record.progress.epochs));
    train.until.epochs = std::min(part, spell.left.epochs.value_or(part));
  }
  const bool workerHasWeights = run.sentNumber == run.number && run.sent.weights == train.job.weights;
  run.sent = train.job;
  run.sentNumber = run.number;
  if (workerHasWeights) train.job.weights = {};
  const RequestId request = ask<engine::Snapshot>(context, std::move(train), takeSnapshot, giveUp);
  if (run.spell) run.spell->request = request;
}

/// The worker is then ahead of the page, so the next request must bring its own weights and progress.
void dropRequest(Context& context) {
  Run& run = context.state.run;
  if (run.spell->request == 0) return;
  cancel(context, std::exchange(run.spell->request, 0));
  ++run.number;
}

void followEdits(Context& context) {
  const Document& document = context.state.document;
  Run& run = context.state.run;
  if (run.sentNumber != run.number || run.sent.weights != document.weights) return dropRequest(context);
  if (run.sent.training == document.training && run.sent.frozen == document.frozen) return;
  // A newly frozen weight must keep the value on screen, not one that the worker has reached since.
  if (run.sent.frozen != document.frozen) return dropRequest(context);
  run.sent.training = document.training;
  tell(context, run.spell->request, engine::Retune{document.training, document.frozen});
}

void reportEnd(Context& context, const SpellResult& result, std::optional<double> epochs) {
  Run& run = context.state.run;
  if (result.stopped == Stop::Paused && epochs) run.owedEpochs = *epochs - result.added.epochs;
  if (result.stopped == Stop::Converged) run.ending = "Training stopped because the cost no longer falls.";
  if (result.stopped == Stop::Done) {
    run.ending = epochs && result.added.epochs >= *epochs - kNoEpochs
                     ? "Training stopped at the count set under More settings. Press Train to go on."
                     : "Training stopped at the accuracy set under More settings.";
  }
  announce(context, concat(titleOf(result.stopped), " at epoch ", grouped(std::llround(run.record.progress.epochs))));
}

}  // namespace

void beginSpell(Context& context, Spell spell) {
  abandonTraining(context);
  Run& run = context.state.run;
  spell.left.watched = spell.left.watched || spell.paced;
  run.spell = std::move(spell);
  run.record.cutAt(run.record.progress);  // what was scrubbed past is now overwritten
  run.stopped.reset();
  run.advice.clear();
  run.ending.clear();
  run.owedEpochs.reset();
  context.state.data.failure.clear();
}

void abandonTraining(Context& context) {
  if (!context.state.run.spell) return;
  dropRequest(context);
  finish(context, Stop::Paused);
}

void beginRun(State& state, RunRecord record) {
  Run& run = state.run;
  run.record = std::move(record);
  ++run.number;
  run.stopped.reset();
  run.advice.clear();
  run.ending.clear();
  run.owedEpochs.reset();
}

void settleTraining(Context& context) {
  State& state = context.state;
  std::optional<Spell>& spell = state.run.spell;
  if (!spell) return;
  if (spell->request != 0) followEdits(context);
  if (spell->request != 0) return;
  if (spell->pausing) return finish(context, Stop::Paused);
  if (isSpent(spell->left)) return finish(context, Stop::Done);
  if (!state.data.failure.empty()) return giveUp(context, state.data.failure);
  if (state.data.rows && !spell->resting) sendRequest(context);
}

void receivePaceTimer(Context& context, const Field& seconds) {
  std::optional<Spell>& spell = context.state.run.spell;
  if (!spell) return;
  // Where drawing is slow, beats are missed and made up for, so that the pace is the same on every machine.
  const double now = seconds.number();
  spell->beats = std::clamp(std::round((now - spell->lastBeat.value_or(now)) / kBeatSeconds), 1.0, kMostBeatsAtOnce);
  spell->lastBeat = now;
  spell->resting = false;
}

void perform(const Train&, Context& context) {
  const State& state = context.state;
  if (state.run.isActive()) return;
  engine::Until until = untilOf(state.document.training.stop);
  if (until.epochs && state.run.owedEpochs > kNoEpochs) until.epochs = std::min(until.epochs, state.run.owedEpochs);
  const auto finished = [until](Context& later, const SpellResult& result) { reportEnd(later, result, until.epochs); };
  beginSpell(context, {.left = until, .paced = true, .finished = finished});
}

void perform(const Pause&, Context& context) {
  Run& run = context.state.run;
  if (!run.isActive()) return;
  run.spell->pausing = true;
  if (run.spell->request != 0) tell(context, run.spell->request, engine::Pause{});
}

void perform(const ToggleTraining&, Context& context) {
  if (context.state.run.isActive()) return perform(Pause{}, context);
  perform(Train{}, context);
}

void perform(const Step&, Context& context) {
  // Presses that come faster than the worker answers must each count.
  std::optional<Spell>& spell = context.state.run.spell;
  if (spell && spell->left.steps && !spell->finished) {
    ++*spell->left.steps;
    spell->isPart = true;
    return;
  }
  beginSpell(context, {.left = {.steps = 1}});
}

void perform(const Reset&, Context& context) {
  State& state = context.state;
  abandonTraining(context);
  Document next = state.document;
  if (state.run.record.progress.steps > 0) {
    next.weights = state.run.record.start;
  } else {
    redrawWeights(next);
    if (next != state.document) {
      inform(context, concat("The weights were drawn afresh from seed ", next.seed, ". Undo brings the others back."));
    }
  }
  commit(context, "Reset", std::move(next));
  beginRun(state, {.start = state.document.weights});
}

void perform(const Scrub& scrub, Context& context) {
  State& state = context.state;
  abandonTraining(context);
  RunRecord record = state.run.record;
  const Checkpoint point = record.checkpoint(scrub.checkpoint);
  if (point.weights == state.document.weights) return;
  remember(state, "Scrub through the run");
  state.document.weights = point.weights;
  record.progress = point.progress;
  beginRun(state, std::move(record));
}

void perform(const Reseed& reseed, Context& context) {
  Document next = context.state.document;
  next.seed = reseed.seed;
  redrawWeights(next);
  commit(context, "Change the seed", std::move(next));
}

}  // namespace thetalab::app
