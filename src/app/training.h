// Train, pause, step and reset, as the page sees them. The work itself happens in the worker.
#pragma once

#include <optional>
#include <string>

#include "app/action.h"
#include "app/run_record.h"
#include "app/trainer_link.h"

namespace thetalab::app {

/// What one press of Train or Step, or one call of `thetalab.train`, did.
struct SpellResult {
  engine::Progress added;
  engine::Stop stopped = engine::Stop::Done;
};

/// One stretch of training, from a press or call to its end. It outlives edits, and may take many worker requests.
struct Spell {
  engine::Until left;
  /// Starts slowly and gathers speed, so that a small network can be watched as it learns.
  bool paced = false;
  std::function<void(Context&, const SpellResult&)> finished;
  OnFailure failed;

  engine::Progress added;
  RequestId request = 0;  ///< 0 between requests
  bool isPart = false;    ///< that request covers only part of what is left
  bool resting = false;   ///< waiting for the pace's timer
  std::optional<double> lastBeat;
  double beats = 1;  ///< how many the next request stands for
  bool pausing = false;
  bool remembered = false;  ///< has its undo step
};

struct Run {
  RunRecord record;
  std::optional<Spell> spell;
  std::optional<engine::Stop> stopped;  ///< how the last spell ended
  std::string advice;
  std::string ending;  ///< why the Train button's last spell stopped by itself
  /// Epochs that the Train button still owed when it was paused.
  std::optional<double> owedEpochs;

  std::uint32_t number = 1;
  /// The run and job that the worker has, its weights as of the last snapshot.
  std::uint32_t sentNumber = 0;
  engine::Job sent;

  bool isActive() const { return spell && !spell->pausing; }
};

/// Trains by the document's stop rule.
struct Train {};
struct Pause {};
struct ToggleTraining {};
/// One update of the weights.
struct Step {};
/// Back to the weights that this run began with or, if it has not begun, to those that the seed gives.
struct Reset {};
/// Draws new starting weights from this seed.
struct Reseed {
  std::uint32_t seed = 1;
};

/// Goes to the weights of one of the run's checkpoints. The later ones stay until training goes on.
struct Scrub {
  int checkpoint = 0;
};

void perform(const Scrub& scrub, Context& context);
void perform(const Train&, Context& context);
void perform(const Pause&, Context& context);
void perform(const ToggleTraining&, Context& context);
void perform(const Step&, Context& context);
void perform(const Reset&, Context& context);
void perform(const Reseed& reseed, Context& context);

/// Replaces any spell under way, which ends as paused.
void beginSpell(Context& context, Spell spell);
/// Ends the spell as paused without waiting for the worker, whose latest steps are lost.
void abandonTraining(Context& context);
/// Goes on from `record` with an optimiser that remembers nothing.
void beginRun(State& state, RunRecord record);

/// The time, on any steady clock.
void receivePaceTimer(Context& context, const Field& seconds);
void settleTraining(Context& context);

}  // namespace thetalab::app
