// What `src/app/sharing.h` needs of the browser.
import type { Lab } from "./lab.ts";
import { siteUrl } from "./site.ts";

export function connectSharing(lab: Lab): void {
  let worker: Worker | undefined;
  lab.on<string>("qr-code", (text) => {
    worker ??= new Worker(siteUrl("qr_code.js"));
    worker.onmessage = ({ data }): void => lab.send("qr-code", data);
    worker.onerror = (): void => {
      worker = undefined;
    };
    worker.postMessage(text);
  });
  lab.on<string>("open-tab", (link) => void open(link, "_blank", "noopener"));
}
