#include "app/results.h"

#include "app/state.h"

namespace thetalab::app {
namespace {

/// About half a millisecond of multiply-adds.
constexpr double kMostWorkOnPage = 1e6;

void inquire(Context& context) {
  const auto inquiry = std::make_shared<Results::Inquiry>();
  const auto answered = [inquiry](Context& later, const Evaluation& evaluation) {
    if (later.state.results.inquiry == inquiry) later.state.results.evaluation = evaluation;
    for (const Results::Waiter& waiter : inquiry->waiters) waiter.answered(later, evaluation);
  };
  const auto failed = [inquiry](Context& later, const std::string& message) {
    inquiry->request = 0;
    if (inquiry->waiters.empty()) warn(later, message);
    for (const Results::Waiter& waiter : inquiry->waiters) waiter.failed(later, message);
  };
  inquiry->request = ask<Evaluation>(context, engine::Evaluate{jobOf(context.state.document)}, answered, failed);
  context.state.results.inquiry = inquiry;
}

}  // namespace

void whenEvaluated(Context& context, const Results::Waiter& waiter) {
  const auto wait = [waiter](Context& ready) {
    settleResults(ready);
    Results& results = ready.state.results;
    if (results.evaluation) return waiter.answered(ready, *results.evaluation);
    if (!results.inquiry || results.inquiry->request == 0) inquire(ready);
    results.inquiry->waiters.push_back(waiter);
  };
  whenDataReady(context, wait, waiter.failed);
}

Predictor& predictorOf(const State& state) {
  const Document& document = state.document;
  return *state.results.predictor.get(document.weights, document.network, document.training.precision, [&] {
    return std::make_shared<Predictor>(document.network, document.weights, document.training.precision);
  });
}

const std::vector<Matrix>& activationsOf(const State& state, const Matrix& inputs) {
  const Document& document = state.document;
  auto& memo = state.results.activations[inputs.rows() == 1 ? 0 : 1];
  return memo.get(inputs, document.weights, document.network, document.training.precision,
                  [&] { return predictorOf(state).activations(inputs); });
}

double forwardWork(const ParameterLayout& layout) {
  double work = 0;
  for (const LayerLayout& layer : layout.layers) work += (layer.fanIn + 1.0) * layer.output.size();
  return work;
}

void settleResults(Context& context) {
  State& state = context.state;
  const Document& document = state.document;
  Results& results = state.results;
  std::optional<Results::Subject> subject;
  if (state.data.rows) {
    const TrainingSettings& settings = document.training;
    subject = {document.network, document.weights, *state.data.rows, settings.lambda, settings.l1, settings.precision};
  }
  // An answer that nobody waits for would take the worker's time from training, which is about to outdate it.
  const bool isUnwanted = state.run.spell && results.inquiry && results.inquiry->waiters.empty() && !results.evaluation;
  if (subject != results.subject || isUnwanted) {
    results.subject = subject;
    results.evaluation.reset();
    if (results.inquiry && results.inquiry->waiters.empty()) cancel(context, results.inquiry->request);
    results.inquiry.reset();
  }
  if (!subject || results.evaluation || results.inquiry) return;
  const double rows = subject->data.train.rows() + subject->data.test.rows();
  if (rows * (forwardWork(state.layout) + kWorkPerRow) <= kMostWorkOnPage) {
    results.evaluation = evaluate(document.network, document.weights, subject->data, document.training);
  } else if (!state.run.spell) {
    inquire(context);
  }
}

}  // namespace thetalab::app
