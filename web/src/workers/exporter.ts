// Writes files off the page's thread. Its module is fetched at the first export.
import create from "wasm:exporter";
import { holdLifeline } from "../lifeline.ts";
import { Port } from "../port.ts";
import { crash, reply } from "../worker_end.ts";
import type { ToWorker } from "../worker_link.ts";

holdLifeline();

let opening: Promise<Port>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    if ("wasmUrl" in data) opening = Port.open(create, data.wasmUrl, reply);
    const port = await opening;
    if (!("wasmUrl" in data)) port.send("page", data);
  } catch (failure) {
    crash(failure);
  }
};
