// The training worker: it hands packets to the module, and lets the module work between them.
import createAlone from "wasm:trainer";
import createThreaded from "wasm:trainer_threads";
import { holdLifeline } from "../lifeline.ts";
import type { Packet } from "../packet.ts";
import { Port, type WasmModule } from "../port.ts";
import { crash, reply } from "../worker_end.ts";
import type { ToWorker } from "../worker_link.ts";

interface TrainerModule extends WasmModule {
  /** Works for one slice, and says whether there is more to do. */
  _work(): number;
}

const inbox: Packet[] = [];
let port: Port<TrainerModule> | undefined;
let isAwake = false;
/** A message to itself lets the page's messages in between slices, without the delay that a timer would add. */
const alarm = new MessageChannel();

function wake(): void {
  if (isAwake || !port) return;
  isAwake = true;
  alarm.port2.postMessage(null);
}

function work(): void {
  isAwake = false;
  try {
    for (const packet of inbox.splice(0)) port?.send("page", packet);
    if (port?.call((module) => module._work())) wake();
  } catch (cause) {
    crash(cause);
  }
}

async function start(wasmUrl: string): Promise<void> {
  const alone = (): Promise<Port<TrainerModule>> => Port.open<TrainerModule>(createAlone, wasmUrl, reply);
  const threadedUrl = wasmUrl.replace("trainer.wasm", "trainer_threads.wasm"); // the single file has none
  if (crossOriginIsolated && navigator.hardwareConcurrency > 1 && threadedUrl !== wasmUrl) {
    // Shared memory is reserved whole, which a phone may refuse.
    port = await Port.open<TrainerModule>(createThreaded, threadedUrl, reply, {
      mainScriptUrlOrBlob: location.href,
    }).catch(alone);
  } else {
    port = await alone();
  }
  wake();
}

// Emscripten starts each helper thread from this same script, under a name of its own, and takes over its messages.
if (!self.name.startsWith("em-pthread")) {
  holdLifeline();
  alarm.port1.onmessage = work;
  self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
    if ("wasmUrl" in data) return void start(data.wasmUrl).catch(crash);
    inbox.push(data);
    wake();
  };
}
