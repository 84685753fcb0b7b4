// Many runs of one experiment, each with another seed or another value of one setting. They train in the worker, one
// after another, and leave the experiment on screen alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/run_record.h"
#include "app/trainer_link.h"

namespace thetalab::app {

enum class Varied : std::uint8_t { Seed, Lambda, Rate, Width };
std::span<const Name> namesOf(Varied);

struct Trial {
  double value = 0;
  Document document;  ///< with its trained weights, once it is done
  RunRecord record;
  std::optional<Evaluation> evaluation;
  bool diverged = false;
};

struct Sweep {
  /// What the user has typed in place of the suggested values, for each thing that can be varied.
  std::string typed[4];

  Varied varied = Varied::Seed;
  int epochs = 0;
  std::vector<Trial> trials;
  int done = 0;
  std::optional<Dataset> data;  ///< only while it runs
  RequestId request = 0;

  bool isRunning() const { return data.has_value(); }
  std::span<const Trial> finished() const { return std::span(trials).first(done); }
};

/// For seeds, how many; otherwise a list. A width of 0 is no hidden layer at all.
std::string valuesToSweep(const State& state, Varied varied);
int suggestedEpochs(const State& state);

struct TypeSweepValues {
  Varied varied = Varied::Seed;
  std::string text;
};

struct StartSweep {
  Varied varied = Varied::Seed;
  int epochs = 1;
};

/// The finished trials stay.
struct CancelSweep {};

void perform(const TypeSweepValues& type, Context& context);
void perform(const StartSweep& start, Context& context);
void perform(const CancelSweep&, Context& context);
void settleSweep(Context& context);

/// The index of the finished trial that does best on held-out rows or, with none, on the training rows.
std::optional<int> bestTrial(const Sweep& sweep);
/// What the finished trials show, in a sentence.
std::string findingOf(const Sweep& sweep);

}  // namespace thetalab::app
