#pragma once

#include "support/engine_jobs.h"

namespace thetalab::testing {

/// A clock that moves only when it is read, so that slices end at the same places on any machine.
template <int Microseconds>
double ticking() {
  static double now = 0;
  return now += Microseconds * 1e-6;
}

/// A worker with data, whose messages go through packets as they do in the browser.
class Rig {
 public:
  explicit Rig(const Dataset& data, Clock clock = ticking<1000>) : worker_(clock) { send(0, engine::UseData{data}); }

  void send(std::uint32_t id, decltype(engine::Request::body) body) {
    worker_.take(engine::unpackRequest(pack(engine::Request{id, std::move(body)})));
  }

  std::vector<engine::Reply> work(int slices = std::numeric_limits<int>::max()) {
    std::vector<engine::Reply> replies;
    for (; slices > 0 && worker_.isBusy(); --slices) {
      for (const engine::Reply& reply : worker_.work()) replies.push_back(engine::unpackReply(pack(reply)));
    }
    return replies;
  }

  engine::Snapshot finish() { return std::get<engine::Snapshot>(work().back().body); }

  engine::Snapshot train(const engine::Job& job, const engine::Until& until) {
    send(1, engine::Train{1, job, until});
    return finish();
  }

 private:
  engine::Worker worker_;
};

}  // namespace thetalab::testing
