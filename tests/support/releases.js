// Copies of the built site that a test may change, as a host's owner would.
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import sealRelease from "../../web/tools/steps/90_release.ts";

const scratch = await mkdtemp(path.join(tmpdir(), "thetalab-"));
after(() => rm(scratch, { recursive: true }));

export const newFolder = () => mkdtemp(path.join(scratch, "site-"));

/** Builds another release into `folder`. Its page and its trainer each set `globalThis.mark`. */
export async function publish(folder, mark) {
  await cp("dist", folder, { recursive: true, filter: (file) => !/(thetalab\.html|service-worker\.js)$/.test(file) });
  await rm(path.join(folder, "service-worker.js"), { force: true });
  for (const script of ["page.js", "trainer.js"]) {
    const file = path.join(folder, script);
    await writeFile(file, `globalThis.mark = "${mark}";${await readFile(file, "utf8")}`);
  }
  await sealRelease({ dist: folder });
}
