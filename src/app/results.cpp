#include "app/results.h"

#include "app/state.h"

namespace thetalab::app {
namespace {

/// About half a millisecond of multiply-adds.
constexpr double kMostWorkOnPage = 1e6;
/// Reading a row and scoring it cost about as much as this many.
constexpr double kWorkPerRow = 150;

}  // namespace

Predictor& predictorOf(const State& state) {
  const Document& document = state.document;
  return *state.results.predictor.get(document.weights, document.network, document.training.precision, [&] {
    return std::make_shared<Predictor>(document.network, document.weights, document.training.precision);
  });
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
  if (subject != results.subject) {
    results.subject = subject;
    results.evaluation.reset();
    cancel(context, std::exchange(results.request, 0));
  }
  if (!subject || results.evaluation || results.request != 0) return;
  const double rows = subject->data.train.rows() + subject->data.test.rows();
  if (rows * (forwardWork(state.layout) + kWorkPerRow) <= kMostWorkOnPage) {
    results.evaluation = evaluate(document.network, document.weights, subject->data, document.training);
  } else if (!state.run.spell) {
    const auto keep = [](Context& later, const Evaluation& evaluation) { later.state.results.evaluation = evaluation; };
    results.request = ask<Evaluation>(context, engine::Evaluate{jobOf(document)}, keep, warn);
  }
}

}  // namespace thetalab::app
