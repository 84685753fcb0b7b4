// The tab's address and history. An address with a fragment opens what the fragment says. Once the work is no longer
// that, the fragment goes, and the entry of the tab's history names the work's record instead.
import type { Lab } from "./lab.ts";
import type { Storage } from "./storage.ts";
import { keep, recall } from "./web_storage.ts";

interface Mark {
  saved?: string;
  /** The fragment that was taken away, for when the record cannot be read. */
  link?: string;
}

/** Safari throws after a hundred changes in a row, so only this many are made at once in each period. */
const BURST = 20;
const PERIOD_MS = 10_000;
const MARK_KEY = "thetalab-mark";

const copyMark = (): void => keep("sessionStorage", MARK_KEY, history.state);

/** The reload that first makes the page cross-origin isolated drops the history's state, but not the tab's session. */
function recoverMark(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (history.state || arrival?.type !== "reload") return;
  recall("sessionStorage", MARK_KEY, (copy) => history.replaceState(copy, ""));
}

function mark(saved: string): void {
  const keepsFragment = location.hash.startsWith("#lesson=");
  const link = keepsFragment ? "" : location.hash || (history.state as Mark | null)?.link;
  history.replaceState({ saved, link } satisfies Mark, "", keepsFragment ? undefined : location.href.split("#")[0]);
  copyMark();
}

/** Returns a function that drops a mark which is still waiting. */
function connectMarks(lab: Lab): () => void {
  let made = 0;
  let waiting: string | undefined;
  const request = (saved: string): void => {
    waiting = saved;
    if (made === BURST) return;
    if (made++ === 0) setTimeout(endPeriod, PERIOD_MS);
    waiting = undefined;
    mark(saved);
  };
  const endPeriod = (): void => {
    made = 0;
    if (waiting) request(waiting);
  };
  lab.on("address-mark", request);
  addEventListener("beforeunload", endPeriod);
  return () => {
    waiting = undefined;
  };
}

/** Calls `show` once the first experiment is open, and resolves once its data have arrived or failed. */
export async function connectAddress(lab: Lab, storage: Storage, show: () => void): Promise<void> {
  const dropWaitingMark = connectMarks(lab);
  async function follow(isFirst: boolean): Promise<void> {
    dropWaitingMark();
    copyMark();
    const { saved, link = "" } = (history.state ?? {}) as Mark;
    let address = location.href;
    if (!location.hash && (saved || isFirst) && !(await storage.restore(saved))) address += link;
    // A lesson sets the user's own work aside, so that must be open first.
    if (isFirst && location.hash.startsWith("#lesson=")) await storage.restore(saved);
    lab.send("address", address);
  }
  const opened = new Promise((resolve) => lab.on("address-open", resolve));
  recoverMark();
  await follow(true);
  // Unlike hashchange, this also comes between two entries that have no fragment.
  addEventListener("popstate", () => void follow(false));
  show();
  await Promise.all([opened, storage.listed]);
}
