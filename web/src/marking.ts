// The browser's part in marking: `src/app/exercise_marking.h` and `src/app/hand_ins.h` decide what happens.
import { takeHeldFiles } from "./import_files.ts";
import type { Lab } from "./lab.ts";
import { showNotice } from "./notices.ts";
import { forget, keep, recall } from "./web_storage.ts";

const HELD_KEY = "thetalab-hand-ins";

/** Unlike `File.text`, a FileReader follows the mark at the start of a UTF-16 file. */
function textOf(file: File): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

async function contentsOf(file: File): Promise<object> {
  return { name: file.name, bytes: await file.arrayBuffer(), text: await textOf(file) };
}

export function connectMarking(lab: Lab): void {
  lab.on("marking-turn", () => setTimeout(() => lab.send("marking-turn")));
  lab.on("hand-in-files", () =>
    Promise.all(takeHeldFiles().map(contentsOf)).then(
      (files) => lab.send("hand-in-files", files),
      () => showNotice("The browser could not read that. Is it a folder, or has it moved?", true),
    ),
  );
  lab.on<string[]>("hand-ins-held", (held) => {
    forget("sessionStorage", HELD_KEY); // so that a class too large to keep does not leave half of itself behind
    keep("sessionStorage", HELD_KEY, held);
  });
  recall<string[]>("sessionStorage", HELD_KEY, (held) => lab.send("hand-ins-held", held));
}
