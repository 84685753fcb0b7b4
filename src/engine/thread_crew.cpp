#include "engine/thread_crew.h"

namespace thetalab::engine {
namespace {

/// The phases of a step are microseconds apart, and waking a sleeping thread takes far longer than that.
constexpr double kSpinSeconds = 500e-6;

/// False if it has not come true in time.
template <class Condition>
bool spinUntil(Condition condition) {
  constexpr int kSpinsPerLook = 20'000;
  for (double giveUp = 0;;) {
    for (int i = 0; i < kSpinsPerLook; ++i) {
      if (condition()) return true;
    }
    const double now = steadySeconds();
    if (giveUp == 0) giveUp = now + kSpinSeconds;
    if (now > giveUp) return false;
  }
}

}  // namespace

ThreadCrew::~ThreadCrew() {
  {
    const std::scoped_lock lock(mutex_);
    isClosing_ = true;
  }
  wake_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

bool ThreadCrew::hasTasks() const {
  const Range range = unclaimed_.load();
  return range.first < range.end;
}

bool ThreadCrew::runOne(int thread) {
  Range range = unclaimed_.load();
  Range rest;
  do {
    if (range.first >= range.end) return false;
    rest = thread == 0 ? Range{range.first + 1, range.end} : Range{range.first, range.end - 1};
  } while (!unclaimed_.compare_exchange_weak(range, rest));
  task_(context_, thread == 0 ? range.first : rest.end, thread);
  --unfinished_;
  return true;
}

void ThreadCrew::run(int first, int end, Task task, void* context) {
  while (std::ssize(helpers_) + 1 < size_) helpers_.emplace_back(&ThreadCrew::help, this, helpers_.size() + 1);
  task_ = task;
  context_ = context;
  unfinished_ = end - first;
  unclaimed_ = {first, end};
  if (sleepers_ > 0) {
    const std::scoped_lock lock(mutex_);
    sleepers_ = 0;
    wake_.notify_all();
  }
  while (runOne(0)) {
  }
  // A helper that takes this long has lost its core, perhaps to this very thread.
  while (!spinUntil([this] { return unfinished_ == 0; })) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, std::chrono::microseconds(100));
  }
}

void ThreadCrew::help(int thread) {
  while (!isClosing_) {
    if (runOne(thread) || spinUntil([this] { return hasTasks(); })) continue;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    if (!hasTasks() && !isClosing_) wake_.wait(lock);
  }
}

}  // namespace thetalab::engine
