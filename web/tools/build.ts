// node web/tools/build.ts WASM_FOLDER: assembles the static site in dist/.
// Each file in steps/ adds one kind of thing. They run in the order of their names.
import { mkdir, readdir, rm } from "node:fs/promises";
import path from "node:path";

export interface Site {
  /** Where the site is written. */
  dist: string;
  /** Where CMake left the wasm programs. */
  wasm: string;
}

const site: Site = { dist: path.resolve("dist"), wasm: path.resolve(process.argv[2] ?? "build/wasm") };
const steps = path.join(import.meta.dirname, "steps");

await rm(site.dist, { recursive: true, force: true });
await mkdir(site.dist);
for (const file of (await readdir(steps)).sort()) {
  const step: { default: (site: Site) => Promise<void> } = await import(path.join(steps, file));
  await step.default(site);
}
