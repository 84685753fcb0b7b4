// Files as learners really have them, against what pandas and SciPy read, and the course's published figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { importFile } from "../support/files.js";
import { journey } from "../support/lab.js";

const read = (file) => readFileSync(path.join(process.env.REFERENCE, file));
const open = (lab, file, options) => importFile(lab, path.basename(file), read(file), options);
const near = (actual, expected, tolerance) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);

async function trainToTheEnd(lab) {
  const { epochs } = (await lab.call("setup")).training.stop;
  await lab.press("Train");
  await lab
    .find("status", "Epoch")
    .filter({ hasText: new RegExp(`^${epochs}$`) })
    .waitFor();
  await lab.find("button", "Train").waitFor();
}

const REFUSED = {
  "v73_testfile15.mat": /save\('data\.mat', '-v7'\)/,
  "octave_text_Theta2.mat": /Theta1 is missing.*25 × 26/,
  "ex7_X.npy": /labels are missing.*300 × 2/,
  "digits_y.npy": /inputs are missing.*5,000 × 1/,
};

/** The rows and classes that an entry of expected.json describes. */
function expectationOf(entry) {
  const labels = Object.entries(entry).filter(([name]) => /^y|targets/.test(name));
  const rows = entry.rows ?? labels.reduce((sum, [, { shape }]) => sum + shape[0], 0);
  const classes = entry.classes ?? labels[0]?.[1].classes;
  const counts = classes && Object.entries(classes).map(([label, count]) => [label.replace(/\.0$/, ""), count]);
  return { kind: "data", rows, classes: counts ? Object.fromEntries(counts) : null };
}

journey("every file loads as expected and trains, or says what is missing", {}, async (lab) => {
  for (const { file, read: entry } of JSON.parse(read("files/expected.json"))) {
    if (file in REFUSED) {
      await assert.rejects(open(lab, `files/${file}`), REFUSED[file]);
      continue;
    }
    const { notes, ...result } = await open(lab, `files/${file}`);
    assert.deepEqual(result, expectationOf(entry), file);
    const before = await lab.call("evaluate");
    assert.equal(before.train.rows + (before.test?.rows ?? 0), result.rows, file);
    await trainToTheEnd(lab);
    const after = await lab.call("evaluate");
    assert.ok(after.train.loss < 0.7 * before.train.loss, `${file}: ${before.train.loss} to ${after.train.loss}`);
    console.log(file, after.train, after.test);
  }
});

journey("iris and penguins pass 90% on their test rows from any starting weights", {}, async (lab) => {
  for (const file of ["iris_header.csv", "penguins.csv"]) {
    for (let seed = 1; seed <= 10; seed++) {
      await lab.call("set", { seed });
      await open(lab, `files/${file}`);
      for (const epochs of [50, 150, 800]) {
        await lab.call("train", { epochs });
        const { accuracy } = (await lab.call("evaluate")).test;
        assert.ok(accuracy > 0.9, `${file}, seed ${seed}, ${epochs} more epochs: ${accuracy}`);
      }
    }
  }
});

for (const [preset, ...files] of [
  ["course-digits", "ex4weights.mat"],
  ["xor", "ex4weights.mat"],
  ["xor", "ex4weights.mat", "ex4data1_rebuilt.mat"],
  ["xor", "ex4data1_rebuilt.mat", "ex4weights.mat"],
]) {
  journey(`${files.join(" then ")} on ${preset} gives the published costs`, {}, async (lab) => {
    await lab.call("open", preset);
    const { training } = await lab.call("setup");
    for (const file of files) await open(lab, `course/${file}`);
    if (preset === "course-digits") assert.deepEqual((await lab.call("setup")).training, training);
    for (const [lambda, cost] of [
      [0, 0.287629],
      [1, 0.38377],
      [3, 0.576051],
    ]) {
      await lab.call("set", { training: { lambda } });
      const { train } = await lab.call("evaluate");
      near(train.cost, cost, 1e-6);
      assert.equal(train.accuracy, 0.9752);
    }
  });
}

journey("the course's digits and weights are picked together", {}, async (lab) => {
  for (const files of [
    ["ex4data1_rebuilt.mat", "ex4weights.mat"],
    ["ex4weights.mat", "ex4data1_rebuilt.mat"],
  ]) {
    await lab.call("open", "xor");
    const [picker] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.press("Open a file")]);
    await picker.setFiles(files.map((file) => path.join(process.env.REFERENCE, "course", file)));
    await lab.press("Use these data");
    await lab.find("status", "Accuracy").filter({ hasText: "97.52%" }).waitFor();
    near((await lab.call("evaluate")).train.cost, 0.38377, 1e-6);
  }
});

journey("the manual's recipe gives the course's θ", {}, async (lab) => {
  const [picker] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.press("Open a file")]);
  await picker.setFiles(path.join(process.env.REFERENCE, "course/ex2data1.txt"));
  await lab.choose("Numbers", "As they are");
  await lab.press("Use these data");
  await lab.press("Remove hidden 1");
  await lab.type("Penalty λ", 0);
  await lab.choose("Optimiser", "L-BFGS");
  await lab.press("Train");
  await lab.sees(/(Converged|Done) at/);
  const [{ W, b }] = (await lab.call("setup")).weights;
  assert.deepEqual([b[0].toFixed(2), W[0][0].toFixed(3), W[1][0].toFixed(3)], ["-25.16", "0.206", "0.201"]);
});

journey("logistic regression on the course's exam scores reaches the published optimum", {}, async (lab) => {
  for (const scale of [true, false]) {
    await open(lab, "course/ex2data1.txt", { scale });
    await lab.call("set", {
      network: { layers: [] },
      training: { optimizer: "lbfgs", lambda: 0, precision: "double" },
    });
    await lab.call("train", { steps: 400 });
    const { train } = await lab.call("evaluate");
    near(train.cost, 0.203498, 1e-6);
    assert.equal(train.accuracy, 0.89);
  }
  near((await lab.call("setup")).weights[0].b[0], -25.161, 0.01);
  assert.deepEqual((await open(lab, "course/ex2data2.txt")).classes, { 0: 60, 1: 58 });
});
