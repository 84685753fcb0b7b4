// The course: its list, glossary, panel and styles, a file for each lesson, and a typeface cut down to its formulas.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, type Plugin, transform } from "esbuild";
import subsetFont from "subset-font";
import type { Site } from "../build.ts";
import { compileCourse } from "../course/compile.ts";

const MATH_FONT = "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2";
/** A browser shows a lone letter of a formula by its italic twin: Latin, the Planck h, Greek and ∂. */
const ITALICS: [first: number, count: number][] = [
  [0x1d434, 52],
  [0x210e, 1],
  [0x1d6e2, 58],
];

/** The panel shares helpers with the page, but not its wasm. */
const withoutWasm: Plugin = {
  name: "without-wasm",
  setup: (bundler) => bundler.onResolve({ filter: /^wasm:/ }, () => ({ external: true, sideEffects: false })),
};

export default async function addLessons({ dist }: Site): Promise<void> {
  const folder = path.join(dist, "lessons");
  const { lessons, terms } = await compileCourse();
  const files = new Map<string, object>(lessons.map(({ id, steps }) => [id, { id, steps }]));
  // The first frame needs none of these styles, so they come with the list.
  const { code: styles } = await transform(await readFile("web/src/lesson.css"), { loader: "css", minify: true });
  files.set("index", { lessons: lessons.map((lesson) => ({ ...lesson, steps: lesson.steps.length })), terms, styles });

  await mkdir(folder, { recursive: true });
  await build({
    entryPoints: ["web/src/lesson_panel.ts"],
    outfile: path.join(folder, "panel.js"),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    plugins: [withoutWasm],
    logLevel: "warning",
  });
  let characters = ITALICS.flatMap(([first, count]) =>
    Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index)),
  ).join("");
  for (const [name, contents] of files) {
    const json = JSON.stringify(contents, (key, value) => (key === "mentions" ? undefined : value));
    characters += json.match(/<math.*?<\/math>/g)?.join("") ?? "";
    await writeFile(path.join(folder, `${name}.json`), json);
  }
  const font = await subsetFont(await readFile(MATH_FONT), `${characters}√`, {
    targetFormat: "woff2",
    noHinting: true,
  });
  await writeFile(path.join(folder, "math.woff2"), font);
}
