// A worker's end of `worker_link.ts`.
import { type Packet, transferables } from "./packet.ts";
import type { FromWorker } from "./worker_link.ts";

/** Hands over the packet's buffers. A worker's packets are all for the page, whatever their channel. */
export function reply(_channel: string, packet: Packet): void {
  postMessage(packet satisfies FromWorker, { transfer: transferables(packet) });
}

export function crash(cause: unknown): void {
  postMessage({ crash: cause instanceof Error ? cause.message : String(cause) } satisfies FromWorker);
}
