// The one door into the lab's state. Controls, shortcuts, lessons, scripts and worker replies all make Actions.
#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/packet.h"

namespace thetalab::app {

struct State;

/// A packet for the browser to carry out. `web/src/page.ts` gives each channel its handler.
struct Effect {
  std::string channel;
  Packet packet;
};

/// What an action works on.
struct Context {
  State& state;
  std::vector<Effect> effects;

  void send(std::string channel, Packet packet = {}) { effects.push_back({std::move(channel), std::move(packet)}); }
};

/// Holds any plain struct for which a feature declares `void perform(const TheStruct&, Context&)`.
class Action {
 public:
  template <class Request>
    requires(!std::is_same_v<Request, Action>)
  Action(Request request) : run_([request = std::move(request)](Context& context) { perform(request, context); }) {}

  void operator()(Context& context) const { run_(context); }

 private:
  std::function<void(Context&)> run_;
};

/// Performs the action, then brings all that follows from the document up to date. A failure becomes a notice.
std::vector<Effect> update(State& state, const Action& action);

/// What to do when something that was waited for cannot happen.
using OnFailure = std::function<void(Context&, const std::string& message)>;

}  // namespace thetalab::app
