// The page's wasm module, as the rest of the page sees it: packets in, and a handler for each channel out.
import createPage from "wasm:page";
import { fromPacket, type Packet, toPacket } from "./packet.ts";
import { Port, type WasmModule } from "./port.ts";
import { siteUrl } from "./site.ts";

export interface PageModule extends WasmModule {
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  _reserveRows(cells: number): number;
  _predictReservedRows(rows: number, columns: number, areFloats: boolean): number;
}

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export class Lab {
  port!: Port<PageModule>;
  readonly #handlers = new Map<string, (packet: Packet) => void>();
  /** Told of every packet that goes in, since any may change what is on screen. */
  onSent: (channel: string) => void = () => {};

  static async open(): Promise<Lab> {
    const lab = new Lab();
    lab.port = await Port.open<PageModule>(
      createPage,
      siteUrl("page.wasm"),
      (channel, packet) => lab.#handlers.get(channel)?.(packet),
      { canvas: element("canvas") },
    );
    return lab;
  }

  send(channel: string, value?: unknown): void {
    this.sendPacket(channel, toPacket(value));
  }

  sendPacket(channel: string, packet: Packet): void {
    this.port.send(channel, packet);
    this.onSent(channel);
  }

  /** Carries out the effects of one channel. */
  on<Value>(channel: string, handle: (value: Value) => void): void {
    this.onPacket(channel, (packet) => handle(fromPacket<Value>(packet)));
  }

  onPacket(channel: string, handle: (packet: Packet) => void): void {
    this.#handlers.set(channel, handle);
  }
}
