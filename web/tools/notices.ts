// node web/tools/notices.ts: writes THIRD_PARTY.md from what the site really holds, with each part's own licence text.
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

interface Part {
  name: string;
  version: string;
  licence: string;
  /** What it does for the lab. */
  use: string;
  text: string;
}

const read = (file: string): string => readFileSync(file, "utf8").replaceAll("\r", "").trimEnd();
const only = (pattern: string): string => globSync(pattern)[0] ?? pattern;

/** Packages that reach the site without being imported. */
const COPIED_PACKAGES: Record<string, string> = {
  "inter-ui": "The Inter typeface, cut down to the characters in use",
  "@fontsource/stix-two-math": "The typeface of the lessons' formulas, cut down likewise",
  saxen: "Reads XML, as a copy inside read-excel-file",
};

/** The npm packages of which some code ends up in a script of the site. */
export async function bundledPackages(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: globSync("web/src/**/*.ts").filter((file) => !file.endsWith(".d.ts")),
    outdir: "unwritten",
    write: false,
    bundle: true,
    format: "esm",
    metafile: true,
    external: ["wasm:*", "*.ttf", "*.woff2"],
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const names = used.map(
    ([file, { bytesInOutput }]) => bytesInOutput > 0 && file.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1],
  );
  return [...new Set(names.filter((name) => typeof name === "string"))].sort();
}

function npmPart(name: string): Part {
  const folder = path.join("node_modules", name);
  const { version, license, description } = JSON.parse(read(path.join(folder, "package.json")));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file.`);
  const use = COPIED_PACKAGES[name] ?? description.split(". ")[0].replace(/\.$/, "");
  return { name, version, licence: license, use, text: read(path.join(folder, file)) };
}

/** A conda package's licence stays in the package cache. */
function headerPart(name: string, use: string): Part {
  const record = JSON.parse(read(only(`.toolchain/headers/conda-meta/${name}-*.json`)));
  const text = globSync(`${record.extracted_package_dir}/info/licenses/*`).map(read).join("\n\n");
  if (!text)
    throw new Error(`The licence of ${name} has left micromamba's cache. Delete .toolchain/headers and retry.`);
  return { name, version: record.version, licence: record.license, use, text };
}

function sourcePart(name: string, licence: string, use: string): Part {
  const version = read(`.toolchain/sources/${name}/.pin`).replace(/.* \D*/, "");
  return { name, version, licence, use, text: read(only(`.toolchain/sources/${name}/LICENSE*`)) };
}

function runtimePart(name: string, licence: string, use: string, file: string): Part {
  const root = only(".toolchain/compilers/lib/emscripten-*");
  return { name, version: `Emscripten ${root.split("-").at(-1)}`, licence, use, text: read(path.join(root, file)) };
}

const INTRODUCTION = `# Third-party notices

The built site holds the work below. \`make notices\` writes this file, and the site carries it as \`THIRD_PARTY.txt\`.

The handwritten digits are the MNIST database, by Yann LeCun, Corinna Cortes and Christopher J. C. Burges, made from
NIST's Special Databases 1 and 3. It is commonly distributed under CC BY-SA 3.0
(<https://creativecommons.org/licenses/by-sa/3.0/>), and the site's digit files, which repack and sample it, are offered
on the same terms. The point sets, features and link format of TensorFlow Playground are reimplemented, not copied.

Eigen is used unchanged, and its source is at <https://gitlab.com/libeigen/eigen>. Dear ImGui includes stb_truetype and
stb_rect_pack by Sean Barrett, which are in the public domain.`;

if (import.meta.main) {
  const parts = [
    sourcePart("imgui", "MIT", "Draws the interface"),
    sourcePart("sdl2", "Zlib", "The canvas and its WebGL context"),
    sourcePart("zlib", "Zlib", "Compresses links and files"),
    headerPart("eigen", "Vector arithmetic"),
    headerPart("nlohmann_json", "JSON"),
    headerPart("fast_float", "Reads numbers"),
    runtimePart("emscripten", "MIT or NCSA", "Loads and runs the wasm", "LICENSE"),
    runtimePart("musl", "MIT", "The C library", "system/lib/libc/musl/COPYRIGHT"),
    runtimePart(
      "libc++",
      "Apache-2.0 with LLVM exception",
      "The C++ library and runtime",
      "system/lib/libcxx/LICENSE.TXT",
    ),
    ...[...Object.keys(COPIED_PACKAGES), ...(await bundledPackages())].map(npmPart),
  ];
  const rows = parts.map(({ name, version, licence, use }) => `| ${name} | ${version} | ${licence} | ${use} |`);
  const table = ["| Part | Version | Licence | Use |", "|---|---|---|---|", ...rows].join("\n");
  const texts = parts.map(({ name, text }) => `## ${name}\n\n~~~~text\n${text}\n~~~~`);
  writeFileSync("THIRD_PARTY.md", `${[INTRODUCTION, table, ...texts].join("\n\n")}\n`);
}
