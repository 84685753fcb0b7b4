// IndexedDB, for `src/app/saving.h`, which decides what is written and what is dropped.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { inheritRecords, inheritWrites } from "./handover.ts";
import type { Lab } from "./lab.ts";
import { showNotice } from "./notices.ts";

interface Entry {
  id: string;
  keeping: "named" | "automatic" | "passing" | "exercise" | "pin" | "sweep";
  /** The id of the body that holds its rows, or "". */
  rows: string;
  time: number;
  bytes: number;
}

type Write = Omit<Entry, "time" | "bytes"> & { body: Uint8Array; rowsBody?: Uint8Array; runs?: Uint8Array };

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  bodies: { key: string; value: Uint8Array };
}

const STORES = ["entries", "bodies"] as const;
/** The key of the body that holds the runs of a pin or a sweep. */
const runsOf = (id: string): string => `${id}/runs`;
const LEAST_GAP_MS = 400;
/** Saving gets at most one part in this many of the page's time. */
const REST_FACTOR = 40;
const MOST_GAP_MS = 10_000;

const dates = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export class Storage {
  /** The lab asks for the list as it starts, which opens the database ahead of the first write. */
  listed = Promise.resolve();
  readonly #lab: Lab;
  readonly #ours = inheritRecords();
  #database: IDBPDatabase<Schema> | undefined;
  #writing = Promise.resolve();
  #lastWritten: Entry | undefined;
  #gap = LEAST_GAP_MS;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#tell({ tab: [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("") });
    const unfinished = new Set<Write>();
    const begin = (write: Write): void => {
      unfinished.add(write);
      this.#writing = this.#attempt(() => this.#write(write), write.keeping).then(() => void unfinished.delete(write));
    };
    lab.on<Write>("storage-write", begin);
    lab.on("storage-timer", () => void this.#writing.then(() => setTimeout(() => this.#saveNow(), this.#gap)));
    lab.on("storage-list", () => {
      this.listed = this.#attempt(() => this.#list());
    });
    lab.on<string[]>("storage-delete", (ids) => void this.#attempt(() => this.#delete(ids)));
    lab.on<[string, number]>("storage-open", async ([id, use]) => {
      if (await this.restore(id, use)) return;
      showNotice("That experiment is no longer in this browser.", true);
      await this.#attempt(() => this.#list());
    });
    for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => this.#saveNow());
    inheritWrites(unfinished).forEach(begin);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#saveNow();
      else void this.#attempt(() => this.#checkLastWritten());
    });
  }

  /** Opens a record or, with no id, the newest autosave. Says whether there was one. `use` is a `Use`. */
  async restore(id: string | undefined, use = 0): Promise<boolean> {
    let isFound = false;
    await this.#writing;
    await this.#attempt(async () => {
      const entry = (await this.#entries()).find((kept) => (id ? kept.id === id : kept.keeping === "automatic"));
      if (!entry) return;
      const bodies = (await this.#open()).transaction("bodies").store;
      const keys = [entry.id, entry.rows, runsOf(entry.id)];
      const [body, rowsBody, runs] = await Promise.all(keys.map((key) => bodies.get(key)));
      if (!body || (entry.rows && !rowsBody)) return;
      const isOurs = id !== undefined && this.#ours.has(id);
      this.#tell({ found: { ...entry, body, rowsBody, runs, use, isOurs, isNewest: !id } });
      if (isOurs) this.#lastWritten = entry;
      isFound = true;
    });
    return isFound;
  }

  #tell(news: object): void {
    this.#lab.send("storage", news);
  }

  #saveNow(): void {
    const start = performance.now();
    this.#tell({ due: true });
    this.#gap = Math.min(MOST_GAP_MS, Math.max(LEAST_GAP_MS, REST_FACTOR * (performance.now() - start)));
  }

  async #attempt(work: () => Promise<void>, keeping?: string): Promise<void> {
    try {
      await work();
    } catch (failure) {
      this.#gap = MOST_GAP_MS;
      this.#tell({ failure: (failure as Error | null)?.name ?? "", keeping });
    }
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    this.#database ??= await openDB<Schema>("thetalab", 1, {
      upgrade(database): void {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("bodies");
      },
      terminated: (): void => {
        this.#database = undefined;
      },
    });
    return this.#database;
  }

  /** Newest first. */
  async #entries(): Promise<Entry[]> {
    return (await (await this.#open()).getAll("entries")).sort((a, b) => b.time - a.time);
  }

  async #list(): Promise<void> {
    const entries = await this.#entries();
    this.#tell({ entries: entries.map((entry) => ({ ...entry, when: dates.format(entry.time).replace(/\s/g, " ") })) });
  }

  /** Once the database is open, nothing is awaited before the commit, since the page may be closing. */
  async #write({ body, rowsBody, runs, ...about }: Write): Promise<void> {
    const entry = { ...about, time: Date.now(), bytes: body.length };
    const isAutosave = ["automatic", "passing"].includes(entry.keeping);
    if (isAutosave) this.#ours.add(entry.id);
    if (["named", "exercise"].includes(entry.keeping)) void navigator.storage?.persist?.().catch(() => {});
    const transaction = (this.#database ?? (await this.#open())).transaction(STORES, "readwrite");
    const bodies = transaction.objectStore("bodies");
    const requests = [transaction.objectStore("entries").put(entry), bodies.put(body, entry.id)];
    if (rowsBody) requests.push(bodies.put(rowsBody, entry.rows));
    if (runs) requests.push(bodies.put(runs, runsOf(entry.id)));
    transaction.commit();
    await Promise.all([transaction.done, ...requests]);

    const isNew = entry.id !== this.#lastWritten?.id || entry.keeping !== this.#lastWritten.keeping;
    if (isAutosave) this.#lastWritten = entry;
    if (!(await this.#holds(entry))) return this.#tell({ missing: entry.keeping });
    this.#tell({ written: entry.keeping });
    if (isNew) await this.#list();
  }

  /** Another tab may have deleted the record, or the last one that shared its rows. */
  async #holds({ id, rows }: Entry): Promise<boolean> {
    const bodies = (await this.#open()).transaction("bodies").store;
    return (await Promise.all([bodies.count(id), bodies.count(rows || id)])).every((count) => count > 0);
  }

  async #checkLastWritten(): Promise<void> {
    const entry = this.#lastWritten;
    if (entry && !(await this.#holds(entry))) this.#tell({ missing: entry.keeping });
  }

  /** Rows go with the last record that uses them. */
  async #delete(ids: string[]): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    const [entries, bodies] = [transaction.objectStore("entries"), transaction.objectStore("bodies")];
    const sweep = async (): Promise<void> => {
      for (const id of ids) await entries.delete(id);
      const used = new Set((await entries.getAll()).flatMap(({ id, rows }) => [id, rows, runsOf(id)]));
      for (const key of await bodies.getAllKeys()) if (!used.has(key)) await bodies.delete(key);
    };
    await Promise.all([transaction.done, sweep()]);
    await this.#list();
  }
}
