// How long a piece of work may run before it hands back, and who may help with it. Work is counted in multiply-adds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace thetalab {

using Work = std::int64_t;

/// Seconds since some fixed moment.
using Clock = double (*)();
double steadySeconds();

/// Threads that share out independent tasks. No result may depend on which thread runs which task.
class Crew {
 public:
  using Task = void (*)(void* context, int task, int thread);

  virtual ~Crew() = default;
  /// Threads are numbered from 0, which is the caller, to size − 1.
  virtual int size() const = 0;
  /// Runs tasks [first, end), and returns when all have ended. They must not throw.
  virtual void run(int first, int end, Task task, void* context) = 0;
};

class Budget {
 public:
  /// Never runs out.
  Budget() = default;
  Budget(Clock clock, double deadline, Crew* crew = nullptr) : clock_(clock), deadline_(deadline), crew_(crew) {}

  bool isSpent() const { return isSpent_; }
  Work spent() const { return spent_; }
  double now() const { return clock_(); }
  int threads() const { return crew_ == nullptr ? 1 : crew_->size(); }
  void endBy(double deadline) { deadline_ = std::min(deadline_, deadline); }

  /// Reading the clock costs as much as a step of a small network, so it is read only now and then.
  void spend(Work work) {
    spent_ += work;
    if (spent_ < nextLook_) return;
    nextLook_ = spent_ + kBetweenLooks;
    isSpent_ = now() >= deadline_;
  }

  /// Calls `task(index, thread)` for indices from `next`, which it advances. True once it has reached `count`, and
  /// false if the budget ran out first.
  template <class Task>
  bool run(int& next, int count, Work each, Task task) {
    const bool shares = crew_ != nullptr && count > 1 && each >= kWorthSharing;
    while (next < count) {
      if (isSpent_) return false;
      if (shares) {
        runRound(
            next, count, each, [](void* self, int i, int thread) { (*static_cast<Task*>(self))(i, thread); }, &task);
      } else {
        task(next++, 0);
        spend(each);
      }
    }
    return true;
  }

 private:
  static constexpr Work kBetweenLooks = 4'000'000;
  static constexpr Work kWorthSharing = 60'000;

  void runRound(int& next, int count, Work each, Crew::Task task, void* context);

  Clock clock_ = steadySeconds;
  double deadline_ = std::numeric_limits<double>::infinity();
  Crew* crew_ = nullptr;
  Work spent_ = 0;
  Work nextLook_ = kBetweenLooks;
  bool isSpent_ = false;
};

}  // namespace thetalab
