// `window.thetalab`. The methods themselves are in `src/app/scripting.cpp`; `docs/scripting.md` describes them.
import { scriptedImport } from "./import_files.ts";
import type { Lab, PageModule } from "./lab.ts";
import { isRow } from "./packet.ts";

/** Each method's arguments, in order, under the names by which C++ reads them. */
const METHODS: Record<string, string[]> = {
  checkGradient: [],
  draw: ["strokes"],
  evaluate: [],
  exportFile: ["format"],
  fact: ["fact"],
  gradient: [],
  judge: ["goal"],
  lessons: [],
  link: [],
  open: ["source"],
  pause: [],
  presets: [],
  redo: [],
  reset: [],
  set: ["part"],
  setup: [],
  train: ["until"],
  undo: [],
};

interface Answer {
  id: number;
  value?: unknown;
  error?: string;
}

/** Writes the rows straight into the module's memory. Gives nothing if they or the module have any fault. */
function predictQuickly(module: PageModule, rows: unknown): number[][] | undefined {
  if (!Array.isArray(rows) || rows.length === 0) return;
  const columns = rows[0]?.length;
  let areFloats = true;
  for (const row of rows) {
    if (!isRow(row) || row.length !== columns) return;
    areFloats &&= row instanceof Float32Array;
  }
  const address = module._reserveRows(rows.length * columns);
  if (address === 0) return;
  const heap = areFloats ? module.HEAPF32 : module.HEAPF64;
  for (let row = 0; row < rows.length; row++) heap.set(rows[row], address / heap.BYTES_PER_ELEMENT + row * columns);
  let at = module._predictReservedRows(rows.length, columns, areFloats) / 8;
  if (at === 0) return;
  const outputs = module.HEAPF64;
  const units = outputs[at++] as number;
  return rows.map(() => {
    const row: number[] = [];
    for (let unit = 0; unit < units; unit++) row.push(outputs[at++] as number);
    return row;
  });
}

/** Calls made before the lab has started wait for it. */
export function exposeScripting(starting: Promise<Lab>): void {
  const pending = new Map<number, (answer: Answer) => void>();
  let lastId = 0;
  let lab: Lab | undefined;
  const started = starting.then((opened) => {
    opened.on<Answer>("call", (answer) => {
      pending.get(answer.id)?.(answer);
      pending.delete(answer.id);
    });
    lab = opened;
    return opened;
  });

  async function call(method: string, parameters: object): Promise<unknown> {
    const opened = lab ?? (await started);
    const id = ++lastId;
    const { value, error } = await new Promise<Answer>((settle) => {
      pending.set(id, settle);
      opened.send("call", { ...parameters, id, method });
    });
    if (error !== undefined) throw new Error(error);
    return value ?? undefined;
  }

  const thetalab: Record<string, unknown> = {
    ready: started.then(() => {}),
    importFile: scriptedImport(started, call),
    predict: (rows: unknown): Promise<unknown> => {
      const outputs = lab && predictQuickly(lab.port.module, rows);
      return outputs ? Promise.resolve(outputs) : call("predict", { rows });
    },
  };
  for (const [method, names] of Object.entries(METHODS)) {
    thetalab[method] = (...values: unknown[]): Promise<unknown> =>
      call(method, Object.fromEntries(names.map((name, index) => [name, values[index]])));
  }
  Object.assign(window, { thetalab });
}
