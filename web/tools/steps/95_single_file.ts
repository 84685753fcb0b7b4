// Writes thetalab.html: the page with its script and styles inline, and the other files where `src/site.ts` finds them.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { lookup } from "mrmime";
import { MNIST, SERVICE_WORKER, SINGLE_FILE } from "../../src/offline/release.ts";
import type { Site } from "../build.ts";
import { filesIn } from "../files.ts";

/** Threads need headers, which a file has not got. */
const LEFT_OUT = ["index.html", "page.js", "page.css", "trainer_threads.wasm", MNIST, SERVICE_WORKER];

export default async function writeSingleFile({ dist }: Site): Promise<void> {
  const text = (file: string): string => readFileSync(path.join(dist, file), "utf8");
  const dataUrl = (file: string): string =>
    `data:${lookup(file) ?? "application/octet-stream"};base64,${readFileSync(path.join(dist, file), "base64")}`;
  const hashOf = (inline: string): string => `'sha256-${hash("sha256", inline, "base64")}'`;

  // esbuild has escaped "</script". A comment's opening would also change where the element ends.
  const script = text("page.js").replaceAll("<!--", "\\x3c!--");
  const style = text("page.css").replace(/url\("?([\w./-]+)\?release=\w+"?\)/g, (_, file) => `url(${dataUrl(file)})`);
  const leftOut = [...LEFT_OUT, ...(await filesIn("web/install"))];
  const files = (await filesIn(dist)).filter((file) => !leftOut.includes(file));
  const embedded = files.map((file) => `<pre id="${file}">${dataUrl(file)}</pre>\n`).join("");

  const page = text("index.html")
    .replace("script-src 'self'", `script-src ${hashOf(script)} blob:`)
    .replace("style-src 'self'", `style-src ${hashOf(style)} data:`)
    .replace(/'self'( data: blob:)?/g, "data: blob:")
    .replace(/ *<(link rel="(preload|manifest|apple-touch-icon)"|script ).*\n/g, "")
    .replaceAll('"icon.svg"', `"${dataUrl("icon.svg")}"`)
    .replace(/<link rel="stylesheet".*/, () => `<style>${style}</style>`)
    .replace("</body>", () => `<template id="files">\n${embedded}</template>\n<script>${script}</script>\n</body>`);
  await writeFile(path.join(dist, SINGLE_FILE), page);
}
