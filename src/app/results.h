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

  struct Waiter {
    std::function<void(Context&, const Evaluation&)> answered;
    OnFailure failed;
  };

  /// A question to the worker, which all who want the same answer share.
  struct Inquiry {
    RequestId request = 0;  ///< 0 once it has failed
    std::vector<Waiter> waiters;
  };

  /// Of the present document, or none while that is being worked out. It is never stale.
  std::optional<Evaluation> evaluation;

  std::optional<Subject> subject;
  std::shared_ptr<Inquiry> inquiry;  ///< about this subject, once the worker has been asked
  mutable Memo<std::shared_ptr<Predictor>, Weights, Architecture, Precision> predictor;
  /// Of one example and of many rows, since a frame shows both.
  mutable Memo<std::vector<Matrix>, Matrix, Weights, Architecture, Precision> activations[2];
};

/// Forward passes with the present weights.
Predictor& predictorOf(const State& state);
/// For each layer, (rows, the layer's size). Valid until the state changes, or other inputs are asked about.
const std::vector<Matrix>& activationsOf(const State& state, const Matrix& inputs);
/// Multiply-adds in the forward pass of one example.
double forwardWork(const ParameterLayout& layout);
/// Reading a row and scoring it cost about as much as this many more.
constexpr double kWorkPerRow = 150;

/// On held-out rows or, with none, on the training rows.
inline const Score& decidingScore(const Evaluation& scores) { return scores.test ? *scores.test : scores.train; }

/// Answers for the document as it is once its data have loaded, even if it changes while the worker scores it.
void whenEvaluated(Context& context, const Results::Waiter& waiter);
void settleResults(Context& context);

}  // namespace thetalab::app
