// The page's side of the service worker and of installing, for `src/app/offline.h`.
import type { Lab } from "../lab.ts";
import { fetchFile, IS_SINGLE_FILE, RELEASE } from "../site.ts";
import { MNIST, SERVICE_WORKER, SINGLE_FILE, type Stock } from "./release.ts";

let installOffer: (Event & { prompt(): Promise<unknown> }) | undefined;
let onInstallOffer = (): void => {};

// The offer may come before the lab has started. Left alone, a phone would cover the lab with it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event as typeof installOffer;
  onInstallOffer();
});

function connectInstalling(lab: Lab): void {
  onInstallOffer = (): void => lab.send("offline", { canInstall: installOffer !== undefined });
  onInstallOffer();
  lab.on("install", () => {
    void installOffer?.prompt();
    installOffer = undefined;
    onInstallOffer();
  });
}

async function register(lab: Lab, workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register(SERVICE_WORKER);
  if (registration.active) return registration.active.postMessage(RELEASE);
  lab.send("offline", { stage: "saving" });
  const worker = registration.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !registration.active) lab.send("offline", { stage: "failed" });
  });
}

/** The service worker keeps it as it passes. */
async function fetchMnist(lab: Lab): Promise<void> {
  try {
    const response = await fetchFile(MNIST);
    await response.arrayBuffer();
  } catch (failure) {
    lab.send("offline", { mnistFailure: (failure as Error).message });
  }
}

function connectServiceWorker(lab: Lab): void {
  // Plain HTTP, private windows and sandboxed frames have none, or refuse. The lab then works as any page does.
  const start = async (): Promise<void> => {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }: MessageEvent<Stock>): void => {
      const isNewer = data.release !== RELEASE && workers.controller !== null;
      lab.send("offline", { ...data, stage: data.isWhole ? "ready" : "failed", isNewer });
    };
    // Offline, this may fail although a worker is there.
    workers.controller?.postMessage(RELEASE);
    await register(lab, workers);
  };
  const tryToStart = (): void => void start().catch(() => {});
  tryToStart();
  addEventListener("online", tryToStart);
  lab.on("offline-retry", tryToStart);
  lab.on("keep-mnist", () => void fetchMnist(lab));
}

export function connectOffline(lab: Lab): void {
  connectInstalling(lab);
  lab.on("single-file", () => Object.assign(document.createElement("a"), { href: SINGLE_FILE, download: "" }).click());
  if (IS_SINGLE_FILE) lab.send("offline", { stage: "single-file" });
  else connectServiceWorker(lab);
}
