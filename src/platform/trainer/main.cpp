// The training worker's program. `web/src/workers/trainer.ts` feeds it packets and calls `work` while it is busy.
#include <emscripten.h>

#include "engine/thread_crew.h"
#include "engine/worker.h"
#include "platform/port.h"

namespace thetalab::platform {
namespace {

Crew* crew() {
#ifdef __EMSCRIPTEN_PTHREADS__
  // With more than two cores, one is left for the page. A batch seldom has work for more than four.
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  static engine::ThreadCrew instance(std::clamp(cores - 1, 2, 4));
  return &instance;
#else
  return nullptr;
#endif
}

engine::Worker& worker() {
  static engine::Worker instance(steadySeconds, crew());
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
