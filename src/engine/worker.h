// The training worker as a state machine: it takes requests, works in short slices, and gives replies.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "engine/governor.h"
#include "engine/messages.h"
#include "engine/question.h"

namespace thetalab::engine {

class Run;

class Worker {
 public:
  static constexpr double kSliceSeconds = 0.008;

  /// The crew, if any, must outlive the worker.
  explicit Worker(Clock clock = steadySeconds, Crew* crew = nullptr);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Quick, and never throws: a request that cannot be met is answered with a Failure.
  void take(const Request& request);
  /// Whether `work` has anything to do or to give.
  bool isBusy() const;
  /// Works for one slice, and gives the replies that are ready.
  std::vector<Reply> work();
  /// Every reply, once all the work is done. It does not return during a Train that has no end.
  std::vector<Reply> runUntilIdle();

 private:
  struct Waiting {
    std::uint32_t id;
    std::function<Question()> pose;  ///< called at its turn, so that only one at a time holds memory
    Question question;
  };

  void handle(std::uint32_t id, const UseData& request);
  void handle(std::uint32_t id, const Train& request);
  void handle(std::uint32_t id, const Retune& request);
  void handle(std::uint32_t id, const Pause& request);
  void handle(std::uint32_t id, const Acknowledge& request);
  void handle(std::uint32_t id, const Cancel& request);
  template <class Asked>
  void handle(std::uint32_t id, const Asked& request);

  void train();
  void answer(std::deque<Waiting>& queue);
  void finishTrain(Stop stopped);
  void failTrain(const std::string& message);

  Clock clock_;
  Crew* crew_;
  Dataset data_;
  std::vector<Reply> replies_;
  std::deque<Waiting> questions_;
  std::deque<Waiting> trials_;

  std::unique_ptr<Run> run_;
  std::uint32_t runId_ = 0;
  std::optional<std::uint32_t> trainId_;  ///< of the Train in progress
  int slicesPerAnswer_ = 0;               ///< while it lasts, other requests get one slice in this many
  int slicesTrained_ = 0;
  bool awaitsAcknowledgement_ = false;
  double nextSnapshot_ = 0;
  Governor governor_;
};

}  // namespace thetalab::engine
