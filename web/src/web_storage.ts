// Small values in the browser's local and session storage. Either may be blocked, full or damaged. A value then lasts
// until the page closes, and nothing here throws.

type Area = "localStorage" | "sessionStorage";

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // As if nothing were kept.
  }
}

export function keep(area: Area, key: string, value: unknown): void {
  attempt(() => window[area].setItem(key, JSON.stringify(value)));
}

/** Calls `use` if there is a value. It may throw to refuse one. */
export function recall<Value>(area: Area, key: string, use: (value: Value) => void): void {
  attempt(() => {
    const text = window[area].getItem(key);
    if (text) use(JSON.parse(text));
  });
}

export function forget(area: Area, key: string): void {
  attempt(() => window[area].removeItem(key));
}
