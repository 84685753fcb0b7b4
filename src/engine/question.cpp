#include "engine/question.h"

#include "engine/run.h"
#include "nn/objective.h"
#include "nn/penalty.h"

namespace thetalab::engine {

Question pose(const Evaluate& request, const Dataset& data) {
  const Job& job = request.job;
  validate(job, data);
  const auto evaluator = std::make_shared<Evaluator>(job.network, job.weights, data, job.training);
  return [evaluator](Budget& budget) -> std::optional<Answer> { return evaluator->advance(budget); };
}

Question pose(const ComputeGradient& request, const Dataset& data) {
  const Job& job = request.job;
  validate(job, data);
  const std::shared_ptr objective = Objective::make(job.network, data.train, Precision::Double);
  objective->begin(job.weights.span());
  const Penalty penalty(job.training, data.train.rows());
  return [objective, penalty, weights = job.weights](Budget& budget) -> std::optional<Answer> {
    if (!objective->advance(budget)) return std::nullopt;
    const std::span<double> gradient = objective->gradient();
    penalty.addGradient(objective->plan(), weights.span(), gradient);
    requireFiniteGradient(gradient);
    return Gradient{std::vector(gradient.begin(), gradient.end())};
  };
}

Question pose(const CheckGradient& request, const Dataset& data) {
  const Job& job = request.job;
  validate(job, data);
  const auto checker =
      std::make_shared<GradientChecker>(job.network, job.weights, data.train, job.training, request.mistake);
  return [checker](Budget& budget) -> std::optional<Answer> { return checker->advance(budget); };
}

Question pose(const Trial& request, const Dataset& data) {
  auto run = std::make_shared<Run>(request.job, data, Progress{});
  run->aim(request.until);
  return [run, data, last = Snapshot(),
          evaluator = std::shared_ptr<Evaluator>()](Budget& budget) mutable -> std::optional<Answer> {
    if (run) {
      const std::optional<Stop> stopped = run->advance(budget);
      if (!stopped) return std::nullopt;
      last = run->snapshot(stopped);
      evaluator = std::make_shared<Evaluator>(run->job().network, last.weights, data, run->job().training);
      run.reset();
    }
    std::optional<Evaluation> evaluation = evaluator->advance(budget);
    if (!evaluation) return std::nullopt;
    return TrialResult{std::move(last), std::move(*evaluation)};
  };
}

}  // namespace thetalab::engine
