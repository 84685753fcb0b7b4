// What the build, the service worker and the page agree on.

/** Too large to fetch unasked. It is kept once the user has loaded it, and outlives releases. */
export const MNIST = "data/mnist.bin.gzip";

export const SINGLE_FILE = "thetalab.html";
export const SERVICE_WORKER = "service-worker.js";

export interface Release {
  id: string;
  /** The SHA-256 of each file but the page itself, in base64. */
  hashes: Record<string, string>;
}

/** What the service worker tells each page, when asked and whenever it changes. */
export interface Stock {
  release: string;
  isWhole: boolean;
  hasMnist: boolean;
  /** Why MNIST, which has just passed through, could not be kept. */
  mnistFailure?: string;
}
