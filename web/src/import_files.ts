// Takes files from a drop, the picker, a paste or a script, and carries packets between the page and the importer.
// `src/app/file_import.h` decides what happens.
import "./import_files.css";
import type { NamedBytes } from "./import/files.ts";
import type { Lab } from "./lab.ts";
import { toPacket } from "./packet.ts";
import { WorkerLink } from "./worker_link.ts";

/** Characters. The rest of a large table need not enter the page's own module. */
const MORE_THAN_A_LINK = 5_000_000;

/** The files that the page was last told of, until it asks for them. */
let held: (File | NamedBytes)[] = [];

export const takeHeldFiles = (): File[] => held.splice(0).filter((file) => file instanceof File);

async function bytesOf(file: File | NamedBytes): Promise<NamedBytes> {
  return file instanceof File ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } : file;
}

function offerFiles(lab: Lab, files: File[]): void {
  held = files;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > 0) lab.send("import-files", { name: files.map((file) => file.name).join(", "), size });
}

function connectDrop(lab: Lab): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const mark = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
  let depth = 0;
  addEventListener("dragenter", (event) => mark(++depth > 0 && carriesFiles(event)));
  addEventListener("dragleave", () => --depth <= 0 && mark(false));
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    depth = 0;
    mark(false);
    if (!carriesFiles(event)) return;
    event.preventDefault();
    offerFiles(lab, [...(event.dataTransfer?.files ?? [])]);
  });
}

/** Text goes to the lab first, which opens it if it is a link. Otherwise several lines are a table. */
function connectPaste(lab: Lab): void {
  let text = "";
  lab.on("pasted-no-link", () => {
    if (/\S[^\S\r\n]*[\r\n]\s*\S/.test(text)) offerFiles(lab, [new File([text], "Pasted table")]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const takesText = target instanceof HTMLTextAreaElement || (target as HTMLInputElement).type === "text";
    if (takesText || !clipboardData) return;
    // A spreadsheet's cells come as text and as a picture of them. A copied file comes with its name as text.
    const files = [...clipboardData.files].filter((file) => !file.type.startsWith("image/"));
    if (files.length > 0) return offerFiles(lab, files);
    text = clipboardData.getData("text/plain");
    lab.send("pasted", new TextEncoder().encode(text.slice(0, MORE_THAN_A_LINK)));
    text = "";
  });
}

export function connectImport(lab: Lab): void {
  const worker = new WorkerLink(
    "importer",
    (packet) => lab.sendPacket("importer", packet),
    (cause) => lab.send("importer-crash", cause),
  );
  let wanted = 0;
  lab.on<{ id: number }>("importer-open", async (request) => {
    wanted = request.id;
    try {
      const files = await Promise.all(held.splice(0).map(bytesOf));
      if (wanted === request.id) worker.send(toPacket({ ...request, files }));
    } catch {
      lab.send("importer", {
        id: request.id,
        error: "The browser could not read that. Is it a folder, or has it moved?",
      });
    }
  });
  lab.onPacket("importer", (packet) => worker.send(packet));
  lab.on("importer-stop", () => {
    wanted = 0;
    worker.stop();
  });

  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = (): void => {
    offerFiles(lab, [...(picker.files ?? [])]);
    picker.value = "";
  };
  lab.on("pick-files", () => picker.click());
  connectDrop(lab);
  connectPaste(lab);
}

/** A copy, since the worker takes over the buffer that it is sent. */
function copyOf(name: string, bytes: unknown): File | NamedBytes {
  if (typeof bytes === "string" || bytes instanceof Blob) return new File([bytes], name);
  if (bytes instanceof ArrayBuffer) return { name, bytes: new Uint8Array(bytes.slice()) };
  if (Array.isArray(bytes)) return { name, bytes: Uint8Array.from(bytes) };
  if (!ArrayBuffer.isView(bytes)) throw new Error("importFile takes a file's name, and its bytes as a Uint8Array.");
  return { name, bytes: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice() };
}

/** `thetalab.importFile`. Calls take turns, and their bytes never enter the page's own module. */
export function scriptedImport(
  ready: Promise<unknown>,
  call: (method: string, parameters: object) => Promise<unknown>,
): (name: string, bytes: unknown, options?: unknown) => Promise<unknown> {
  let turn = ready;
  return async (name, bytes, options) => {
    const file = copyOf(name, bytes);
    const result = turn.then(() => {
      held = [file];
      return call("importFile", { name, options, size: file instanceof File ? file.size : file.bytes.length });
    });
    turn = result.then(
      () => ready,
      () => ready,
    );
    return result;
  };
}
