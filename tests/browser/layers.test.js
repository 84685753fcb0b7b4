// The arrows of docs/architecture.md, checked against every #include in src.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** What each module may use directly. It may also use whatever those may. */
const ARROWS = {
  base: [],
  model: ["base"],
  math: ["model"],
  data: ["model"],
  nn: ["math", "data"],
  optim: ["math"],
  engine: ["nn", "optim"],
  document: ["nn"],
  formats: ["document"],
  lesson: ["document"],
  app: ["lesson", "formats", "engine"],
  ui: ["app"],
  platform: ["ui"],
};
/** The only modules that may include these libraries. */
const LIBRARIES = [
  [/^(SDL|GLES|emscripten)/, ["platform"]],
  [/^imgui/, ["ui", "platform"]],
  [/^wasm_simd128|intrin\.h$/, ["math"]],
];

const reach = (module) => [module, ...ARROWS[module].flatMap(reach)];

function faultsIn(file, source) {
  const module = file.split("/")[1];
  const isAllowed = ([, opening, header]) =>
    opening === '"'
      ? reach(module).includes(header.split("/")[0]) && !header.includes("..")
      : LIBRARIES.every(([pattern, homes]) => !pattern.test(header) || homes.includes(module));
  const includes = [...source.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)];
  return includes.filter((include) => !isAllowed(include)).map(([, , header]) => `${file} includes ${header}`);
}

test("no include goes against the arrows", () => {
  const files = globSync("src/**/*.{h,cpp}");
  assert.ok(files.length > 100);
  assert.deepEqual(
    files.flatMap((file) => faultsIn(file, readFileSync(file, "utf8"))),
    [],
  );
});

test("an include against the arrows would be found", () => {
  const source = '#include "base/rng.h"\n#include "app/state.h"\n#include <emscripten.h>\n#include <vector>';
  assert.deepEqual(faultsIn("src/nn/a.cpp", source), [
    "src/nn/a.cpp includes app/state.h",
    "src/nn/a.cpp includes emscripten.h",
  ]);
});
