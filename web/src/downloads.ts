// Fetches and unpacks the site's data files, for `src/app/data_loading.h`.
import type { Lab } from "./lab.ts";
import { fetchFile } from "./site.ts";

const PROGRESS_GAP_MS = 100;

async function download(lab: Lab, path: string, size: number): Promise<void> {
  try {
    // Many servers would have the browser unpack a file that ends in .gz, and others would not.
    const response = await fetchFile(`${path}.gzip`);
    if (!response.body) throw new Error("the site sent nothing");
    const reader = response.body.pipeThrough(new DecompressionStream("gzip")).getReader();
    const bytes = new Uint8Array(size);
    let received = 0;
    let reported = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, received);
      received += part.value.length;
      if (performance.now() - reported < PROGRESS_GAP_MS) continue;
      reported = performance.now();
      lab.send("download", { path, received });
    }
    lab.send("download", { path, bytes: bytes.subarray(0, received) });
    bytes.buffer.transfer?.(0); // frees up to 55 MB now, and not whenever garbage is next collected
  } catch (error) {
    lab.send("download", { path, failure: (error as Error).message });
  }
}

export function connectDownloads(lab: Lab): void {
  lab.on<{ path: string; size: number }>("download", ({ path, size }) => void download(lab, path, size));
}
