#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "nn/budget.h"

namespace thetalab::engine {

/// The caller takes tasks from the front and its helpers from the back, so a task tends to stay with the cache that
/// holds its data. The caller never waits for a helper to turn up, only for a task that one has begun.
class ThreadCrew final : public Crew {
 public:
  /// The helpers start when there is first something to share.
  explicit ThreadCrew(int size) : size_(size) {}
  ThreadCrew(const ThreadCrew&) = delete;
  ThreadCrew& operator=(const ThreadCrew&) = delete;
  ~ThreadCrew() override;

  int size() const override { return size_; }
  void run(int first, int end, Task task, void* context) override;

 private:
  struct alignas(8) Range {
    int first;
    int end;
  };

  bool hasTasks() const;
  /// False if none was left.
  bool runOne(int thread);
  void help(int thread);

  alignas(64) std::atomic<Range> unclaimed_{};
  Task task_ = nullptr;
  void* context_ = nullptr;
  alignas(64) std::atomic<int> unfinished_ = 0;

  alignas(64) std::atomic<int> sleepers_ = 0;
  std::atomic<bool> isClosing_ = false;
  int size_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<std::thread> helpers_;
};

}  // namespace thetalab::engine
