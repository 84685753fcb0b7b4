#pragma once

#include <string>

#include "app/action.h"

namespace thetalab::app {

/// A packet from the browser or a worker.
struct Receive {
  std::string channel;
  Packet packet;
};

void perform(const Receive& receive, Context& context);

}  // namespace thetalab::app
