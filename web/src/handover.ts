// What a page that is going leaves for the next one in its tab, so that `storage.ts` carries on across a reload.
import { forget, keep, recall } from "./web_storage.ts";

const MOST_UNFINISHED_BYTES = 1_000_000;
const HANDOVER_KEY = "thetalab-records";
const UNFINISHED_KEY = "thetalab-unfinished";

/**
 * The records that this tab may write again. A page leaves the list in the tab's session only as it goes, so a reload
 * finds it and a duplicate of a living tab does not.
 */
export function inheritRecords(): Set<string> {
  let ours = new Set<string>();
  recall<string[]>("sessionStorage", HANDOVER_KEY, (ids) => {
    ours = new Set(ids);
  });
  forget("sessionStorage", HANDOVER_KEY);
  addEventListener("pagehide", () => keep("sessionStorage", HANDOVER_KEY, [...ours]));
  addEventListener("pageshow", () => forget("sessionStorage", HANDOVER_KEY));
  return ours;
}

/**
 * A reload can cut off a write to the database, but not one to the tab's session. So a page that is going leaves its
 * unfinished writes there, and this returns those of the last page.
 */
export function inheritWrites<Write extends { body: Uint8Array; rowsBody?: Uint8Array; runs?: Uint8Array }>(
  unfinished: Set<Write>,
): Write[] {
  let inherited: Write[] = [];
  recall<(Write & { body: number[]; runs: number[] })[]>("sessionStorage", UNFINISHED_KEY, (left) => {
    inherited = left.map((write) => ({
      ...write,
      body: Uint8Array.from(write.body),
      runs: write.runs && Uint8Array.from(write.runs),
    }));
  });
  forget("sessionStorage", UNFINISHED_KEY);
  addEventListener("pagehide", () => {
    const small = [...unfinished].filter(
      ({ body, rowsBody, runs }) => !rowsBody && body.length + (runs?.length ?? 0) < MOST_UNFINISHED_BYTES,
    );
    const left = small.map((write) => ({ ...write, body: [...write.body], runs: write.runs && [...write.runs] }));
    keep("sessionStorage", UNFINISHED_KEY, left);
  });
  addEventListener("pageshow", () => forget("sessionStorage", UNFINISHED_KEY));
  return inherited;
}
