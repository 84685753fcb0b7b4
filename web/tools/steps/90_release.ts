// Names the release after its contents, writes that name into the page, and adds the service worker that keeps it.
// Whatever the lab fetches must be in dist/ before this step.
import { hash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { type Release, SERVICE_WORKER } from "../../src/offline/release.ts";
import type { Site } from "../build.ts";
import { filesIn } from "../files.ts";

async function hashFiles(dist: string): Promise<Release["hashes"]> {
  const hashes: Release["hashes"] = {};
  for (const file of await filesIn(dist))
    hashes[file] = hash("sha256", await readFile(path.join(dist, file)), "base64");
  return hashes;
}

async function rewrite(file: string, pattern: RegExp, replacement: string): Promise<void> {
  await writeFile(file, (await readFile(file, "utf8")).replace(pattern, replacement));
}

export default async function sealRelease({ dist }: Pick<Site, "dist">): Promise<void> {
  const id = hash("sha256", JSON.stringify(await hashFiles(dist))).slice(0, 12);
  await rewrite(path.join(dist, "index.html"), /(release="?)\w+/g, `$1${id}`);
  await rewrite(path.join(dist, "page.css"), /(url\("?[\w./-]+)(\?release=\w+)?(?="?\))/g, `$1?release=${id}`);
  const { "index.html": _, ...hashes } = await hashFiles(dist);
  await build({
    entryPoints: ["web/src/offline/service_worker.ts"],
    outfile: path.join(dist, SERVICE_WORKER),
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify({ id, hashes } satisfies Release) },
    logLevel: "warning",
  });
}
