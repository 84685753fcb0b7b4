// What `src/app/exporting.h` needs of the browser: the writers' worker, SVG to PNG, and downloads.
import type { Lab } from "./lab.ts";
import { fetchFile } from "./site.ts";
import { WorkerLink } from "./worker_link.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const PNG_SCALE = 3;
const DOWNLOAD_LIFETIME_MS = 60_000;

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function fontFace(file: string, weight: number): Promise<string> {
  const source = await dataUrlOf(await (await fetchFile(file)).blob());
  return `@font-face{font-family:Inter;font-weight:${weight};src:url(${source})}`;
}

/** An SVG image cannot see the page's typeface, so it is given its own copy. */
async function rasterise(svg: Bytes): Promise<ArrayBuffer> {
  const faces = await Promise.all([fontFace("inter-regular.ttf", 400), fontFace("inter-semibold.ttf", 600)]);
  const text = new TextDecoder().decode(svg).replace("<title>", `<style>${faces.join("")}</style><title>`);
  const image = new Image();
  image.src = await dataUrlOf(new Blob([text], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return (await canvas.convertToBlob()).arrayBuffer();
}

function offerFile({ name, bytes }: { name: string; bytes: Bytes }): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

export function connectExports(lab: Lab): void {
  let unanswered = 0;
  const worker = new WorkerLink(
    "exporter",
    (packet) => {
      if (--unanswered === 0) worker.stop(); // gives back the memory of a large table
      lab.sendPacket("exported", packet);
    },
    (error) => {
      unanswered = 0;
      lab.send("exported", { error: `Its worker stopped: ${error}.` });
    },
  );
  lab.onPacket("export", (packet) => {
    unanswered++;
    worker.send(packet);
  });
  lab.on<{ id: number; svg: Bytes }>("export-png", ({ id, svg }) => {
    rasterise(svg).then(
      (bytes) => lab.send("exported", { id, bytes }),
      (failure: Error) => lab.send("exported", { id, error: failure.message }),
    );
  });
  lab.on("offer-file", offerFile);
}
