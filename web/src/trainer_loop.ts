// The inside of the training worker: it hands packets to the module, and lets the module work between them.
import { type Packet, transferables } from "./packet.ts";
import { Port, type WasmFactory, type WasmModule } from "./port.ts";
import type { FromWorker, ToWorker } from "./worker_link.ts";

interface TrainerModule extends WasmModule {
  /** Works for one slice, and says whether there is more to do. */
  _work(): number;
}

function crash(cause: unknown): void {
  postMessage({ crash: cause instanceof Error ? cause.message : String(cause) } satisfies FromWorker);
}

function reply(_: string, packet: Packet): void {
  postMessage(packet satisfies FromWorker, { transfer: transferables(packet) });
}

export function runTrainer(create: WasmFactory<TrainerModule>): void {
  const inbox: Packet[] = [];
  let port: Port<TrainerModule> | undefined;
  let isAwake = false;
  // A message to itself lets the page's messages in between slices, without the delay that a timer would add.
  const alarm = new MessageChannel();

  function wake(): void {
    if (isAwake || !port) return;
    isAwake = true;
    alarm.port2.postMessage(null);
  }

  alarm.port1.onmessage = (): void => {
    isAwake = false;
    try {
      for (const packet of inbox.splice(0)) port?.send("page", packet);
      if (port?.call((module) => module._work())) wake();
    } catch (cause) {
      crash(cause);
    }
  };

  self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
    if ("wasmUrl" in data) {
      Port.open(create, data.wasmUrl, reply).then((opened) => {
        port = opened;
        wake();
      }, crash);
    } else {
      inbox.push(data);
      wake();
    }
  };
}
