// For a worker that gives each request one reply.
#pragma once

#include <string_view>
#include <utility>

#include "base/error.h"
#include "base/field.h"
#include "base/packet_writer.h"
#include "platform/port.h"

namespace thetalab::platform {

/// Sends the request's `id` with whatever `answer` adds to the reply and, if that throws, an `error`.
inline void replyTo(const Packet& packet, std::string_view channel,
                    void (*answer)(const Field& request, PacketWriter& out, Json& reply)) {
  const Field request(packet);
  PacketWriter out;
  Json reply = {{"id", request["id"].integer()}};
  try {
    answer(request, out, reply);
  } catch (const std::exception&) {
    reply["error"] = explainCaught();
  }
  send(channel, out.finish(std::move(reply)));
}

}  // namespace thetalab::platform
