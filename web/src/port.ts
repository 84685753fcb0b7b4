// Our side of a wasm module's door. `src/platform/port.h` is the other.
import type { Packet } from "./packet.ts";

/** What every one of our Emscripten modules exports. */
export interface WasmModule {
  HEAPU8: Uint8Array;
  _reservePart(size: number): number;
  _deliverParts(): void;
}

export type WasmFactory<Module extends WasmModule> = (options: object) => Promise<Module>;
type PacketHandler = (channel: string, packet: Packet) => void;

/** The module refused a packet and is unharmed. Any other error out of a module is a crash. */
export class Refusal extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Port<Module extends WasmModule = WasmModule> {
  module!: Module;
  readonly #onPacket: PacketHandler;
  readonly #outbox: [string, Packet][] = [];
  #parts: Packet["blobs"] = [];
  #refusal: Refusal | undefined;

  private constructor(onPacket: PacketHandler) {
    this.#onPacket = onPacket;
  }

  /** `options` go to Emscripten. */
  static async open<Module extends WasmModule>(
    create: WasmFactory<Module>,
    wasmUrl: string,
    onPacket: PacketHandler,
    options: object = {},
  ): Promise<Port<Module>> {
    const port = new Port<Module>(onPacket);
    port.module = await create({
      ...options,
      locateFile: (): string => wasmUrl,
      onPart: (data: number, size: number): void => {
        port.#parts.push(port.module.HEAPU8.slice(data, data + size));
      },
      onPacket: (): void => port.#collect(),
      onFailure: (): void => {
        port.#refusal = new Refusal(decoder.decode(port.#parts.pop()));
        port.#parts = [];
      },
    });
    return port;
  }

  /** Throws a Refusal if the module does not take the packet. */
  send(channel: string, { text, blobs }: Packet): void {
    this.call((module) => {
      for (const part of [...blobs, encoder.encode(text), encoder.encode(channel)]) {
        const address = module._reservePart(part.length);
        if (address === 0) return;
        module.HEAPU8.set(part, address);
      }
      module._deliverParts();
    });
  }

  /** Calls into the module, then handles the packets that it sent meanwhile, so that C++ is never re-entered. */
  call<T>(enter: (module: Module) => T): T {
    const result = enter(this.module);
    const refusal = this.#refusal;
    this.#refusal = undefined;
    for (let next = this.#outbox.shift(); next; next = this.#outbox.shift()) this.#onPacket(...next);
    if (refusal) throw refusal;
    return result;
  }

  #collect(): void {
    const blobs = this.#parts;
    this.#parts = [];
    const channel = decoder.decode(blobs.pop());
    this.#outbox.push([channel, { text: decoder.decode(blobs.pop()), blobs }]);
  }
}
