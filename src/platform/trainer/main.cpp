// The training worker's program. `web/src/workers/trainer.ts` feeds it packets and calls `work` while it is busy.
#include <emscripten.h>

#include "engine/worker.h"
#include "platform/port.h"

namespace thetalab::platform {
namespace {

engine::Worker& worker() {
  static engine::Worker instance;
  return instance;
}

}  // namespace

void receive(std::string_view, const Packet& packet) { worker().take(engine::unpackRequest(packet)); }

/// One slice. True if there is more to do.
extern "C" EMSCRIPTEN_KEEPALIVE bool work() {
  for (const engine::Reply& reply : worker().work()) send("page", engine::pack(reply));
  return worker().isBusy();
}

}  // namespace thetalab::platform
