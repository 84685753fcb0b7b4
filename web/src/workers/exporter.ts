// Writes files off the page's thread. Its module is fetched at the first export.
import create from "wasm:exporter";
import { type Packet, transferables } from "../packet.ts";
import { Port } from "../port.ts";
import type { FromWorker, ToWorker } from "../worker_link.ts";

let opening: Promise<Port>;

const reply = (_: string, packet: Packet): void =>
  postMessage(packet satisfies FromWorker, { transfer: transferables(packet) });

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    if ("wasmUrl" in data) opening = Port.open(create, data.wasmUrl, reply);
    const port = await opening;
    if (!("wasmUrl" in data)) port.send("page", data);
  } catch (failure) {
    postMessage({ crash: String(failure) } satisfies FromWorker);
  }
};
