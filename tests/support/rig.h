// The page's state and the training worker, joined natively as the browser joins them.
#pragma once

#include "app/inbox.h"
#include "app/state.h"
#include "base/packet_writer.h"
#include "engine/worker.h"
#include "support/checks.h"

namespace thetalab::testing {

/// Moves on a little each time that it is read, so that no test depends on the machine's speed.
inline double countingClock() {
  static double seconds = 0;
  return seconds += 1.0 / 8192;
}

class Rig {
 public:
  app::State state;
  /// Effects that the rig does not carry out itself.
  std::vector<app::Effect> effects;

  Rig() { act(app::Gesture{}); }

  void act(const app::Action& action) {
    for (app::Effect& effect : app::update(state, action)) {
      if (effect.channel.starts_with("trainer")) {
        worker_->take(engine::unpackRequest(effect.packet));
      } else if (effect.channel == "pace-timer") {
        timerIsSet_ = true;
      } else {
        effects.push_back(std::move(effect));
      }
    }
  }

  /// One slice of the worker, and any timer. Returns whether there was anything to do.
  bool tick() {
    const bool hadWork = worker_->isBusy() || timerIsSet_;
    for (const engine::Reply& reply : worker_->work()) act(app::Receive{"trainer", engine::pack(reply)});
    if (std::exchange(timerIsSet_, false)) act(app::Receive{"pace-timer", Packet(Json(0))});
    return hadWork;
  }

  /// Performs the action, and all the work that it leads to.
  void finish(const app::Action& action) {
    act(action);
    while (tick()) {
    }
  }

  void crashWorker() {
    worker_ = std::make_unique<engine::Worker>(countingClock);
    act(app::Receive{"trainer-crash", Packet(Json("a test ended it"))});
  }

  /// Calls a method of `window.thetalab`, with its arguments by name. Throws what it rejects with.
  Json call(const std::string& method, Json arguments = Json::object()) {
    arguments.update({{"id", 1}, {"method", method}});
    effects.clear();
    finish(app::Receive{"call", Packet(std::move(arguments))});
    const auto answer = std::ranges::find(effects, "call", &app::Effect::channel);
    REQUIRE(answer != effects.end());
    const Json& head = answer->packet.head();
    if (head.contains("error")) fail(head["error"].get<std::string>());
    return head["value"];
  }

 private:
  std::unique_ptr<engine::Worker> worker_ = std::make_unique<engine::Worker>(countingClock);
  bool timerIsSet_ = false;
};

}  // namespace thetalab::testing
