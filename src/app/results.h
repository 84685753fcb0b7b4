// How well the present weights do. Small data are scored on the page at once; large data by the worker, when idle.
#pragma once

#include <memory>
#include <optional>

#include "app/action.h"
#include "app/trainer_link.h"
#include "base/memo.h"
#include "nn/evaluation.h"
#include "nn/predictor.h"

namespace thetalab::app {

struct Results {
  /// All that a score depends on.
  struct Subject {
    Architecture network;
    Weights weights;
    Dataset data;
    double lambda = 0;
    double l1 = 0;
    Precision precision = Precision::Single;
    bool operator==(const Subject&) const = default;
  };

  /// Of the present document, or none while that is being worked out. It is never stale.
  std::optional<Evaluation> evaluation;

  std::optional<Subject> subject;
  RequestId request = 0;  ///< not 0 once the worker has been asked about this subject
  mutable Memo<std::shared_ptr<Predictor>, Weights, Architecture, Precision> predictor;
};

/// Forward passes with the present weights.
Predictor& predictorOf(const State& state);
/// Multiply-adds in the forward pass of one example.
double forwardWork(const ParameterLayout& layout);

void settleResults(Context& context);

}  // namespace thetalab::app
