// Reads files off the page's thread. Requests are carried out one at a time, in order.
import create from "wasm:importer";
import { openImporter } from "../import/importer_port.ts";
import { holdLifeline } from "../lifeline.ts";
import { type Packet, transferables } from "../packet.ts";
import type { FromWorker, ToWorker } from "../worker_link.ts";

holdLifeline();

let carryOut: (request: Packet) => Promise<void>;
let queue = Promise.resolve();

const reply = (packet: Packet): void => postMessage(packet satisfies FromWorker, { transfer: transferables(packet) });

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  queue = queue
    .then(async () => {
      if ("wasmUrl" in data) carryOut = await openImporter(create, data.wasmUrl, reply);
      else await carryOut(data);
    })
    .catch((failure: unknown) => postMessage({ crash: String(failure) } satisfies FromWorker));
};
