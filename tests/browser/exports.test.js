import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { importFile } from "../support/files.js";
import { journey, PHONE } from "../support/lab.js";

const AWKWARD = '"""</text>&\\\n=1 Θ';

const grid = (rows, columns) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => Math.sin(1 + row * 7 + at * at)));
const oneHot = (rows, classes) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: classes }, (_, at) => +(at === row % classes)));

function assertClose(actual, expected, what) {
  assert.deepEqual([actual.length, actual[0].length], [expected.length, expected[0].length], what);
  const wanted = expected.flat();
  const worst = Math.max(...actual.flat().map((value, at) => Math.abs(value - wanted[at])));
  assert.ok(worst < 1e-5, `${what} is off by ${worst}`);
}

async function exported(lab, format) {
  const text = await lab.page.evaluate(async (format) => (await thetalab.exportFile(format)).toBase64(), format);
  return Buffer.from(text, "base64");
}

/** Checks that the script, the model and the matrices predict as the lab does, and returns all that Python found. */
async function runInPython(lab, x, details = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "thetalab-"));
  try {
    for (const format of ["numpy", "mat", "onnx", "csv"]) {
      await writeFile(path.join(folder, format), await exported(lab, format));
    }
    await writeFile(path.join(folder, "case.json"), JSON.stringify({ x, isDense: true, ...details }));
    const script = ["-W", "error", "tests/exports/run_exports.py", folder];
    const found = JSON.parse(execFileSync(".toolchain/python/bin/python", script));
    const expected = await lab.call("predict", x);
    for (const format of ["numpy", "onnx", ...(details.isDense === false ? [] : ["mat"])]) {
      assertClose(found[format], expected, format);
    }
    return { ...found, expected };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Spoils the network, imports its own .mat, and expects the same predictions. */
async function readMatBack(lab, x) {
  const expected = await lab.call("predict", x);
  await lab.page.evaluate(async () => {
    const bytes = await thetalab.exportFile("mat");
    await thetalab.set({ network: { layers: [] } });
    await thetalab.importFile("network.mat", bytes);
  });
  assertClose(await lab.call("predict", x), expected, "the imported .mat");
}

journey("dense networks predict the same in NumPy, SciPy and onnxruntime", {}, async (lab) => {
  const x = grid(12, 5);
  const layers = ["sigmoid", "tanh", "relu", "leaky-relu", "linear"].map((activation) => ({ dense: 6, activation }));
  const output = { units: 3, activation: "softmax", loss: "cross-entropy" };
  const network = { input: [5], layers: [...layers, { dropout: 0.3 }], output };
  await lab.call("open", { title: AWKWARD, data: { x, y: oneHot(12, 3) }, network });
  await lab.call("train", { epochs: 20 });
  const found = await runInPython(lab, x, { original: x });
  assert.equal(found.title, AWKWARD);
  assert.deepEqual(found.variables.Theta1, [6, 6]);
  assertClose(found.original, found.expected, "predict_original");
  assertClose([found.csv[1].slice(-3).map(Number)], [found.expected[0]], "csv");
  await readMatBack(lab, x);

  await lab.call("open", "circle-features");
  await lab.call("set", { data: { features: ["x", "ySquared", "xTimesY", "sinY"] } });
  const original = grid(4, 2);
  const inputs = original.map(([x, y]) => [x, y * y, x * y, Math.sin(y)]);
  const points = await runInPython(lab, inputs, { original });
  assertClose(points.original, points.expected, "predict_original of points");
  await readMatBack(lab, inputs);
});

journey("convolution with stride, padding, pooling and dropout predicts the same", {}, async (lab) => {
  const x = grid(6, 13 * 11 * 2);
  const layers = [
    { conv: 4, size: 3, stride: 2, padding: 1, activation: "relu" },
    { dropout: 0.2 },
    { conv: 3, size: 2, activation: "tanh" },
    { pool: 2 },
    { dense: 70, activation: "leaky-relu" },
  ];
  const output = { units: 3, activation: "softmax", loss: "cross-entropy" };
  await lab.call("open", { data: { x, y: oneHot(6, 3) }, network: { input: [13, 11, 2], layers, output } });
  await lab.call("train", { epochs: 10 });
  await runInPython(lab, x, { isDense: false });
  await readMatBack(lab, x);
});

journey("a digit network's .mat is in the course's order", { fragment: "#preset=course-digits" }, async (lab) => {
  await lab.call("train", { steps: 3 });
  const x = grid(3, 400).map((row) => row.map(Math.abs));
  const found = await runInPython(lab, x, { isCourse: true, original: x.map((row) => row.map((v) => 255 * v)) });
  assert.deepEqual(
    [found.variables.Theta1, found.variables.Theta2],
    [
      [25, 401],
      [10, 26],
    ],
  );
  assert.equal(found.csvRows, 7000);
  assertClose(found.original, found.expected, "predict_original of pixels");
  await readMatBack(lab, x);
});

journey("an imported table's exports carry its scaling, and its text stays text", {}, async (lab) => {
  const towns = ["=Ayr()", "Bath", "Cork"];
  const lines = Array.from({ length: 60 }, (_, row) => {
    const area = 40 + ((row * 37) % 91) + 0.5;
    return `${area},${towns[row % 3]},${100 + 3.1 * area + 20 * (row % 3)}`;
  });
  const load = (target) =>
    lab.page.evaluate(
      ([text, target]) => thetalab.importFile("flats.csv", new TextEncoder().encode(text), { target }),
      [["@area,town,price", ...lines].join("\n"), target],
    );
  await load("price");
  await lab.call("train", { epochs: 20 });
  const { inputs, targets } = (await lab.call("setup")).data;
  const scaled = (value) => (value - inputs[0].mean) / inputs[0].scale;
  const hot = (town) => inputs[1].categories.map((category) => +(category === town));
  const x = [
    [scaled(75), ...hot("Bath")],
    [scaled(inputs[0].fill), ...hot("=Ayr()")],
  ];
  const found = await runInPython(lab, x, {
    original: [
      [75, "Bath"],
      [null, "=Ayr()"],
    ],
  });
  const standardised = found.original.map(([price]) => [(price - targets[0].mean) / targets[0].scale]);
  assertClose(standardised, found.expected, "predict_original");
  assert.deepEqual(found.mu, [inputs[0].mean, 0, 0, 0]);
  assert.deepEqual(found.metadata.output_scale, [targets[0].scale]);
  assert.deepEqual(found.csv[0], ["set", "row", "'@area", "town", "actual price", "output price"]);
  assert.doesNotMatch((await exported(lab, "csv")).toString(), /,=/);
  await readMatBack(lab, x);

  await load("town");
  const classes = await runInPython(lab, grid(2, 2));
  assert.deepEqual(classes.csv[0].slice(4, 6), ["actual", "predicted"]);
  await readMatBack(lab, grid(2, 2));
});

journey("pictures are sound SVG with text as text, and PNG", { fragment: "#preset=circle" }, async (lab) => {
  await assert.rejects(lab.call("exportFile", "curves-svg"), /no curves until you train/);
  await assert.rejects(lab.call("exportFile", "pdf"), /no format called "pdf"/);
  await lab.call("set", { title: AWKWARD });
  await lab.call("train", { epochs: 60 });
  for (const [prefix, word] of [
    ["", "Output"],
    ["map-", "x"],
    ["curves-", "Cost"],
  ]) {
    const found = await lab.page.evaluate(async (prefix) => {
      const text = new TextDecoder().decode(await thetalab.exportFile(`${prefix}svg`));
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const png = await createImageBitmap(new Blob([await thetalab.exportFile(`${prefix}png`)]));
      const canvas = new OffscreenCanvas(png.width, png.height).getContext("2d");
      canvas.drawImage(png, 0, 0);
      return {
        faults: svg.querySelectorAll("parsererror").length,
        title: svg.querySelector("title").textContent,
        texts: [...svg.querySelectorAll("text")].map((node) => node.textContent),
        scale: png.width / svg.documentElement.getAttribute("width"),
        colours: new Set(new Uint32Array(canvas.getImageData(0, 0, png.width, png.height).data.buffer)).size,
      };
    }, prefix);
    assert.equal(found.faults, 0);
    assert.ok(found.title.endsWith(AWKWARD.replace("\n", " ")));
    assert.ok(found.texts.includes(word), `${word} is not among ${found.texts}`);
    assert.equal(found.scale, 3);
    assert.ok(found.colours > 100);
  }
  const curves = (await exported(lab, "curves-csv")).toString().trim().split("\r\n");
  assert.equal(curves[0], "epoch,cost,accuracy,test loss,test accuracy");
  const [epoch, cost] = curves.at(-1).split(",").map(Number);
  assert.equal(epoch, 60);
  assertClose([[cost]], [[(await lab.call("evaluate")).train.cost]], "the last cost");
});

journey("a table's exported map has the table's units and a key, and no selection", {}, async (lab) => {
  const lines = Array.from({ length: 60 }, (_, row) => [
    3000 + 50 * row,
    170 + ((row * 7) % 60),
    row < 30 ? "elm" : "oak",
  ]);
  const mapOf = async (options) => {
    await importFile(lab, "trees.csv", ["mass,span,kind", ...lines].join("\n"), options);
    const svg = (await exported(lab, "map-svg")).toString();
    return { svg, texts: [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text) };
  };
  const assertHas = ({ texts }, wanted) =>
    assert.deepEqual(
      wanted.filter((text) => !texts.includes(text)),
      [],
      `${texts}`,
    );
  assertHas(await mapOf({ target: "span", inputs: "mass" }), ["4k", "200"]);
  const map = await mapOf();
  assertHas(map, ["4000", "200", "kind:", "elm", "oak"]);

  await lab.byId("predict.next").click();
  await lab.sees(/^(Test row|Row) (?!1$)\d+$/);
  assert.equal((await exported(lab, "map-svg")).toString(), map.svg);
});

journey("the exporter is shut down in mid-export", { fragment: "#preset=xnor" }, async (lab) => {
  const before = await lab.call("setup");
  // Its module never arrives, so the export is still under way when the worker goes.
  const fetching = Promise.withResolvers();
  await lab.page.context().route(/exporter\.wasm/, fetching.resolve, { times: 1 });
  await lab.press("Files");
  const [worker] = await Promise.all([
    lab.page.waitForEvent("worker"),
    lab.press("Python script as .py"),
    fetching.promise,
  ]);
  await lab.page.evaluate(async () => {
    const isLifeline = ({ name }) => name.startsWith("thetalab worker");
    while (!(await navigator.locks.query()).pending.some(isLifeline)) await new Promise(requestAnimationFrame);
  });
  await worker.evaluate(() => void setTimeout(close));
  await lab.sees("The export failed, and your work is unchanged. Its worker stopped: the browser shut it down.");
  assert.deepEqual(await lab.call("setup"), before);
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Python script as .py")]);
  assert.match(await readFile(await file.path(), "utf8"), /def predict/);
});

journey("Files downloads the experiment, which opens again exactly", { fragment: "#preset=xnor" }, async (lab) => {
  await lab.call("set", { title: "My gate: a/b?" });
  const setup = await lab.call("setup");
  await lab.press("Files");
  await lab.look("files");
  const download = async (name) => (await Promise.all([lab.page.waitForEvent("download"), lab.press(name)]))[0];
  assert.equal((await download("Python script as .py")).suggestedFilename(), "my_gate_a_b.py");
  const file = await download("Download");
  assert.equal(file.suggestedFilename(), "my_gate_a_b.thetalab");
  await lab.call("open", "and");
  const bytes = [...(await readFile(await file.path()))];
  await lab.page.evaluate((bytes) => thetalab.importFile("gate.thetalab", Uint8Array.from(bytes)), bytes);
  assert.deepEqual(await lab.call("setup"), setup);
});

journey("a large experiment is packed in the worker, with all of its rows", PHONE, async (lab) => {
  const [before, after] = await lab.page.evaluate(async () => {
    const x = Array.from({ length: 6000 }, (_, row) => Float64Array.from({ length: 100 }, (_, at) => (row * at) % 7));
    await thetalab.open({ data: { x, y: x.map((row) => [row[1]]) } });
    const before = await thetalab.evaluate();
    const bytes = await thetalab.exportFile("experiment");
    await thetalab.open("and");
    await thetalab.importFile("large.thetalab", bytes);
    return [before, await thetalab.evaluate()];
  });
  assert.deepEqual(after, before);
  await lab.press("Menu");
  await lab.press("Files");
  await lab.look("files-phone");
});
