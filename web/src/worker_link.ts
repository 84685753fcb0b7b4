// The page's end of a worker that runs a wasm module. The worker starts when it is first needed.
import { type Packet, transferables } from "./packet.ts";
import { siteUrl } from "./site.ts";

export type ToWorker = { wasmUrl: string } | Packet;
export type FromWorker = Packet | { crash: string };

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
    worker.onerror = (event): void => crash(event.message ?? "it could not be loaded");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if ("crash" in data) crash(data.crash);
      else if (worker === this.#worker) this.#onPacket(data);
    };
    worker.postMessage({ wasmUrl: siteUrl(`${this.#name}.wasm`) } satisfies ToWorker);
    return worker;
  }
}
