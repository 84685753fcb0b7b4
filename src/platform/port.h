// A wasm module's door to TypeScript. `web/src/port.ts` is the other side.
#pragma once

#include <string_view>

#include "base/packet.h"

namespace thetalab::platform {

/// Queues a packet, which TypeScript handles once the present call into the module has returned.
/// `channel` says who it is for, such as "trainer".
void send(std::string_view channel, const Packet& packet);

/// Each program defines this. `channel` says who the packet is from. What it throws reaches TypeScript as an Error.
void receive(std::string_view channel, const Packet& packet);

}  // namespace thetalab::platform
