// The page itself, and its typeface cut down to the characters that the lab may show.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import subsetFont from "subset-font";
import type { Site } from "../build.ts";

const span = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const CHARACTERS = [
  span(0x20, 0x17f), // Latin, for users' titles and column names
  span(0x386, 0x3ce), // Greek
  span(0x400, 0x45f), // Cyrillic
  span(0x2070, 0x209c), // superscripts and subscripts
  span(0xe071, 0xe07a), // Inter's figures of equal width
  "–—‘’“”•…′‖€←↑→↓∂∑−√∞≈≠≤≥⊕⊗○◦●■▲◆✓✗⌘⇧ᴛᵢⱼˡᵏ",
].join("");

export default async function addPage({ dist }: Site): Promise<void> {
  for (const file of ["index.html", "icon.svg"]) await copyFile(path.join("web", file), path.join(dist, file));
  for (const weight of ["Regular", "SemiBold"]) {
    const whole = await readFile(`node_modules/inter-ui/web/Inter-${weight}.woff2`);
    const cut = await subsetFont(whole, CHARACTERS, { targetFormat: "sfnt", noHinting: true, keepFeatures: [] });
    await writeFile(path.join(dist, `inter-${weight.toLowerCase()}.ttf`), cut);
  }
}
