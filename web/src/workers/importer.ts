// Reads files off the page's thread. Requests are carried out one at a time, in order.
import create from "wasm:importer";
import { openImporter } from "../import/importer_port.ts";
import { holdLifeline } from "../lifeline.ts";
import type { Packet } from "../packet.ts";
import { crash, reply } from "../worker_end.ts";
import type { ToWorker } from "../worker_link.ts";

holdLifeline();

let carryOut: (request: Packet) => Promise<void>;
let queue = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  queue = queue
    .then(async () => {
      if ("wasmUrl" in data) carryOut = await openImporter(create, data.wasmUrl, (packet) => reply("page", packet));
      else await carryOut(data);
    })
    .catch(crash);
};
