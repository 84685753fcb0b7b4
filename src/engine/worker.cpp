#include "engine/worker.h"

#include "base/error.h"
#include "engine/run.h"

namespace thetalab::engine {
namespace {

/// A snapshot is copied several times on its way to the screen, so a large network sends fewer.
double secondsBetweenSnapshots(const Job& job) {
  constexpr double kSecondsPerParameter = 4e-7;
  return std::max(1.0 / 30, kSecondsPerParameter * static_cast<double>(job.weights.size()));
}

}  // namespace

Worker::Worker(Clock clock, Crew* crew) : clock_(clock), crew_(crew) {}
Worker::~Worker() = default;

void Worker::take(const Request& request) {
  try {
    std::visit([&](const auto& body) { handle(request.id, body); }, request.body);
  } catch (const std::exception&) {
    replies_.push_back({request.id, Failure{explainCaught()}});
  }
}

void Worker::handle(std::uint32_t, const UseData& request) {
  trainId_.reset();
  run_.reset();
  questions_.clear();
  trials_.clear();
  data_ = request.data;
}

void Worker::handle(std::uint32_t id, const Train& request) {
  trainId_.reset();
  std::unique_ptr<Run> run = std::move(run_);  // a run that throws halfway through a change is not kept
  if (run && request.run == runId_ && request.job.network == run->job().network) {
    run->adopt(request.job);
  } else {
    run.reset();
    governor_ = {};
    run = std::make_unique<Run>(request.job, data_, request.from);
  }
  run_ = std::move(run);
  run_->aim(request.until);
  runId_ = request.run;
  trainId_ = id;
  const Until& until = request.until;
  slicesPerAnswer_ = until.steps || until.epochs || until.seconds ? 12 : 4;
  slicesTrained_ = 0;
  awaitsAcknowledgement_ = false;
  nextSnapshot_ = clock_() + secondsBetweenSnapshots(run_->job());
}

void Worker::handle(std::uint32_t, const Retune& request) {
  if (!trainId_) return;
  Job job{run_->job().network, run_->job().weights, request.frozen, request.training, run_->job().seed};
  validate(job, data_);
  job.weights = {};
  try {
    run_->adopt(std::move(job));
  } catch (const std::exception&) {
    failTrain(explainCaught());
  }
}

void Worker::handle(std::uint32_t, const Pause&) {
  if (!trainId_) return;
  finishTrain(run_->pause());
}

void Worker::handle(std::uint32_t, const Acknowledge&) { awaitsAcknowledgement_ = false; }

void Worker::handle(std::uint32_t id, const Cancel&) {
  if (trainId_ == id) trainId_.reset();
  for (auto* queue : {&questions_, &trials_}) std::erase_if(*queue, [id](const Waiting& one) { return one.id == id; });
}

template <class Asked>
void Worker::handle(std::uint32_t id, const Asked& request) {
  auto& queue = std::is_same_v<Asked, Trial> ? trials_ : questions_;
  queue.push_back({id, [this, request] { return pose(request, data_); }});
}

bool Worker::isBusy() const { return trainId_ || !questions_.empty() || !trials_.empty() || !replies_.empty(); }

std::vector<Reply> Worker::work() {
  if (!replies_.empty()) return std::exchange(replies_, {});
  auto& queue = questions_.empty() ? trials_ : questions_;
  if (trainId_ && (queue.empty() || ++slicesTrained_ % slicesPerAnswer_ != 0)) {
    train();
  } else if (!queue.empty()) {
    answer(queue);
  }
  return std::exchange(replies_, {});
}

std::vector<Reply> Worker::runUntilIdle() {
  std::vector<Reply> all;
  while (isBusy()) std::ranges::move(work(), std::back_inserter(all));
  return all;
}

void Worker::train() {
  const double start = clock_();
  Budget budget(clock_, start + kSliceSeconds, governor_.wantsHelp() ? crew_ : nullptr);
  try {
    if (const std::optional<Stop> stopped = run_->advance(budget)) return finishTrain(*stopped);
    governor_.record(budget.spent(), clock_() - start);
    if (awaitsAcknowledgement_ || clock_() < nextSnapshot_ || !run_->hasNews()) return;
    replies_.push_back({*trainId_, run_->snapshot(std::nullopt)});
    awaitsAcknowledgement_ = true;
    nextSnapshot_ = clock_() + secondsBetweenSnapshots(run_->job());
  } catch (const std::exception&) {
    failTrain(explainCaught());
  }
}

void Worker::finishTrain(Stop stopped) {
  replies_.push_back({*trainId_, run_->snapshot(stopped)});
  trainId_.reset();
}

void Worker::failTrain(const std::string& message) {
  run_.reset();
  replies_.push_back({*trainId_, Failure{message}});
  trainId_.reset();
}

void Worker::answer(std::deque<Waiting>& queue) {
  Budget budget(clock_, clock_() + kSliceSeconds, crew_);
  Waiting& first = queue.front();
  try {
    if (!first.question) first.question = first.pose();
    std::optional<Answer> answer = first.question(budget);
    if (!answer) return;
    replies_.push_back({first.id, std::move(*answer)});
  } catch (const std::exception&) {
    replies_.push_back({first.id, Failure{explainCaught()}});
  }
  queue.pop_front();
}

}  // namespace thetalab::engine
