// A browser says nothing when a worker is shut down, but it does release the worker's locks. Pages that are not secure
// have no locks, and go without.

/** In a worker: holds a lock for life, and tells the page its name. */
export function holdLifeline(): void {
  const name = `thetalab worker ${Math.random()}`;
  navigator.locks?.request(name, () => new Promise(() => postMessage({ lifeline: name }))).catch(() => {});
}

export function watchLifeline(name: string, onDeath: () => void): void {
  navigator.locks?.request(name, onDeath).catch(() => {});
}
