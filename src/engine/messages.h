// What the page and the training worker say to each other. A reply carries its request's id, by which the page drops
// stale ones.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/packet.h"
#include "data/dataset.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"
#include "nn/evaluation.h"
#include "nn/gradient_check.h"

namespace thetalab::engine {

/// A network and how to train it, on the data that the worker was last given.
struct Job {
  Architecture network;
  Weights weights;
  FrozenMask frozen;
  TrainingSettings training;
  std::uint32_t seed = 1;
};

/// How far a run has come since its weights were drawn or opened.
struct Progress {
  std::int64_t steps = 0;
  std::int64_t examples = 0;     ///< a line search's iteration counts every row once
  std::int64_t evaluations = 0;  ///< of the cost and its gradient
  double epochs = 0;
  double seconds = 0;  ///< spent training
};

/// How much more to train. Training ends at the first of those that are given.
struct Until {
  std::optional<std::int64_t> steps;
  std::optional<double> epochs;
  std::optional<double> seconds;
  std::optional<double> accuracy;
  bool converged = false;  ///< line searches also end, whatever this says, when no step can lower the cost
  bool watched = false;    ///< someone is following the curve, so a short run spends more of its time measuring it
};

enum class Stop : std::uint8_t { Done, Converged, Diverged, Paused };
std::span<const Name> namesOf(Stop);

/// One point of the learning curves. On large data it is an estimate, from recent batches or a sample of rows.
struct CurvePoint {
  double epochs = 0;
  double cost = 0;
  std::optional<double> accuracy;
  std::optional<double> testLoss;
  std::optional<double> testAccuracy;
};

/// Replaces the data, and drops every unfinished request without an answer.
struct UseData {
  Dataset data;
};

/// Trains, replacing any Train in progress without a final snapshot for it. Other requests wait or share the time.
struct Train {
  /// With the `run` of the last Train, the optimiser's memory, the shuffle and the progress carry on, so that pausing
  /// changes no bit. Empty `job.weights` then means the worker's own. Another `run` starts afresh, at `from`.
  std::uint32_t run = 0;
  Job job;
  Until until;
  Progress from;
};

/// Changes the settings of the Train in progress, which keeps its id, its weights and its end.
struct Retune {
  TrainingSettings training;
  FrozenMask frozen;
};

/// Ends the Train in progress with a final snapshot.
struct Pause {};
/// The page has shown the last snapshot and may be sent another. Final snapshots never wait for this.
struct Acknowledge {};
/// Drops the unfinished request with this message's id, without an answer.
struct Cancel {};

struct Evaluate {
  Job job;
};

struct ComputeGradient {
  Job job;
};

struct CheckGradient {
  Job job;
  Mistake mistake = Mistake::None;
};

/// Trains a separate copy from `job.weights`, without snapshots, and evaluates it. Trials run one after another.
struct Trial {
  Job job;
  Until until;
};

/// Trains a separate copy through each leg in turn, as one run from `from`, and gives its last snapshot. That has no
/// weights if the legs before the last did not end at `reached`.
struct Rehearse {
  std::vector<Trial> legs;
  Progress from;
  Weights reached;
};

struct Request {
  std::uint32_t id = 0;
  std::variant<UseData, Train, Retune, Pause, Acknowledge, Cancel, Evaluate, ComputeGradient, CheckGradient, Trial,
               Rehearse>
      body;
};

struct Snapshot {
  Weights weights;  ///< always finite and within the limit on weights
  Progress progress;
  std::vector<CurvePoint> curve;  ///< the points since the last snapshot
  std::optional<Stop> stopped;    ///< given in the final snapshot
  std::string advice;             ///< after divergence: why, and what to try
};

struct Gradient {
  Weights values;
};

struct TrialResult {
  Snapshot last;  ///< with the whole curve
  Evaluation evaluation;
};

struct Failure {
  std::string message;
};

struct Reply {
  std::uint32_t id = 0;
  std::variant<Snapshot, Evaluation, Gradient, GradientCheck, TrialResult, Failure> body;
};

Packet pack(const Request& request);
Packet pack(const Reply& reply);
Request unpackRequest(const Packet& packet);
Reply unpackReply(const Packet& packet);

}  // namespace thetalab::engine
