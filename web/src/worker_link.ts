// The page's end of a worker that runs a wasm module. The worker starts when it is first needed.
import { watchLifeline } from "./lifeline.ts";
import { type Packet, transferables } from "./packet.ts";
import { Refusal } from "./port.ts";
import { siteUrl } from "./site.ts";

export type ToWorker = { wasmUrl: string } | Packet;
export type FromWorker = Packet | { crash: string } | { lifeline: string };

export class WorkerLink {
  readonly #name: string;
  readonly #onPacket: (packet: Packet) => void;
  readonly #onCrash: (cause: string) => void;
  #worker: Worker | undefined;

  /** Runs `name`.js with `name`.wasm. After `onCrash`, the next packet starts a fresh worker. */
  constructor(name: string, onPacket: (packet: Packet) => void, onCrash: (cause: string) => void) {
    this.#name = name;
    this.#onPacket = onPacket;
    this.#onCrash = onCrash;
  }

  /** Takes over the packet's buffers. */
  send(packet: Packet): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(packet satisfies ToWorker, transferables(packet));
  }

  /** Abandons whatever the worker is doing, and frees its memory. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(): Worker {
    const worker = new Worker(siteUrl(`${this.#name}.js`), { name: this.#name });
    const crash = (cause: string): void => {
      if (worker !== this.#worker) return;
      this.stop();
      this.#onCrash(cause);
    };
    // A reply that the page has no memory for would otherwise be waited for for ever.
    const deliver = (packet: Packet): void => {
      try {
        this.#onPacket(packet);
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
        crash("the page has no memory left for its answer");
      }
    };
    worker.onerror = (event): void => crash(event.message ?? "it could not be loaded");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if ("crash" in data) crash(data.crash);
      else if ("lifeline" in data) watchLifeline(data.lifeline, () => crash("the browser shut it down"));
      else if (worker === this.#worker) deliver(data);
    };
    worker.postMessage({ wasmUrl: siteUrl(`${this.#name}.wasm`) } satisfies ToWorker);
    return worker;
  }
}
