import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { importFile } from "../support/files.js";
import { journey, PHONE } from "../support/lab.js";

/** Tall trees are pines. */
const TREES = [
  "tree_id;height;girth;soil;notes;species",
  ...Array.from({ length: 60 }, (_, row) => {
    const kind = row % 3;
    const girth = row === 1 ? "" : `${1 + (row % 5)},25`;
    const soil = row % 2 ? "clay" : "sand";
    return `${row + 1};${10 + 10 * kind + (row % 4)},5;${girth};${soil};by gate ${row};${["elm", "oak", "pine"][kind]}`;
  }),
].join("\r\n");

function drop(lab, files) {
  return lab.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text, repeats = 1] of files) dataTransfer.items.add(new File([text.repeat(repeats)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

async function paste(lab, text) {
  await lab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await lab.page.keyboard.press("ControlOrMeta+V");
}

journey("a table is picked, previewed, trained on and asked about a new row", {}, async (lab) => {
  const picking = lab.page.waitForEvent("filechooser");
  await lab.press("Open a file");
  await (await picking).setFiles({ name: "trees.csv", mimeType: "text/csv", buffer: Buffer.from(TREES) });
  await lab.sees("“tree_id” (an identifier) and “notes” (free text)");
  await lab.look("import-preview");

  await lab.choose("Target", "height");
  await lab.sees("The target is “height”, to be predicted as a number.");
  await lab.choose("Target", "species");
  await lab.choose("Task", "Regression");
  await lab.sees("“species” holds text");
  await lab.press("Use girth as an input", "checkbox");
  await lab.sees("“girth” and “notes”");
  await lab.choose("Test rows", "30%");
  await lab.sees("42 are for training and 18 for testing");
  await lab.press("Use these data");
  await lab.sees("Opened trees.csv");
  assert.deepEqual((await lab.call("setup")).network.input, [3]);

  await lab.press("Train");
  await lab.sees("Done at epoch 300");
  assert.equal((await lab.call("evaluate")).test.accuracy, 1);
  await lab.sees("The table says");
  await lab.type("height", "31,5", "textbox");
  await lab.find("status", "Predicted species").filter({ hasText: "pine" }).waitFor();
  await lab.look("import-typed-row");
  await lab.type("height", "tall", "textbox");
  await lab.sees("“height” needs a number");
});

/** Keeps the importer's answers from the page until the returned function is called. */
async function holdAnswers(lab) {
  const worker = lab.page.workers().find((worker) => worker.url().includes("importer"));
  await worker.evaluate(() => {
    const [post, held] = [self.postMessage, []];
    self.postMessage = (...answer) => held.push(answer);
    self.release = () => {
      self.postMessage = post;
      for (const answer of held) self.postMessage(...answer);
    };
  });
  return () => worker.evaluate(() => self.release());
}

journey("choices made before the importer has answered all count, bar one that is refused", {}, async (lab) => {
  await drop(lab, [["trees.csv", TREES]]);
  await lab.sees("The target is “species”");
  let release = await holdAnswers(lab);
  await lab.choose("Task", "Regression");
  await lab.press("Use girth as an input", "checkbox");
  await lab.find("checkbox", "Use girth as an input").and(lab.page.locator('[aria-checked="false"]')).waitFor();
  await release();
  await lab.sees("“girth” and “notes”");
  await lab.sees("“species” holds text");

  release = await holdAnswers(lab);
  await lab.choose("Target", "height");
  await lab.press("Use soil as an input", "checkbox");
  await lab.choose("Test rows", "50%");
  await lab.choose("Numbers", "As they are");
  await lab.press("Use these data");
  await lab.find("progressbar", "Preparing the rows").waitFor();
  await release();
  await lab.sees("Opened trees.csv");
  const { inputs, targets } = (await lab.call("setup")).data;
  assert.deepEqual([inputs.map(({ name }) => name), targets[0].name, targets[0].scale], [["species"], "height", 1]);
  assert.equal((await lab.call("evaluate")).test.rows, 30);
});

journey("a table and its weights are dropped together", {}, async (lab) => {
  const theta = "# name: theta\n# type: matrix\n# rows: 3\n# columns: 1\n-100\n1\n1\n";
  await drop(lab, [
    ["theta.mat", theta],
    ["marks.csv", "a,b,passed\n20,30,0\n45,50,0\n60,55,1\n90,20,1\n"],
  ]);
  await lab.sees("The weights that came with these data fit them");
  await lab.press("Use these data");
  await lab.sees("Opened marks.csv");
  assert.deepEqual((await lab.call("setup")).weights, [{ W: [[1], [1]], b: [-100] }]);
  assert.equal((await lab.call("evaluate")).train.accuracy, 1);
});

journey("the preview fits a phone, and closing it changes nothing", PHONE, async (lab) => {
  const before = await lab.call("setup");
  await drop(lab, [["trees.csv", TREES]]);
  await lab.sees("The target is “species”");
  await lab.look("import-phone");
  await lab.press("Close");
  assert.deepEqual(await lab.call("setup"), before);
});

journey("a faulty file is explained, and a long read can be cancelled", {}, async (lab) => {
  const before = await lab.call("setup");
  await drop(lab, [["ragged.csv", "a,b\n1,2\n3,4,5\n6,7\n"]]);
  await lab.sees("Line 3 has 3 cells");
  await lab.look("import-fault");

  await drop(lab, [["one class.csv", "x,z,label\n1,5,a\n2,7,a\n"]]);
  await lab.sees("has only one value");
  await lab.choose("Target", "z");
  await lab.sees("The target is “z”");

  await drop(lab, [["long.csv", "1.5,2.5,3.5,0\n2.5,1.5,0.5,1\n", 4_000_000]]);
  await lab.find("progressbar", "Reading the file").waitFor();
  await lab.press("Cancel");
  await lab.find("dialog", "Open a file").waitFor({ state: "detached" });
  assert.deepEqual(await lab.call("setup"), before);
  assert.equal((await importFile(lab, "trees.csv", TREES)).rows, 60);
});

journey("cells paste as a table, and a link as a link", {}, async (lab) => {
  await paste(lab, `${lab.url}#preset=not`);
  await lab.sees("Computes NOT");
  await paste(lab, "a\tb\tout\n0\t0\t0\n0\t1\t1\n1\t0\t1\n1\t1\t0\n");
  await lab.press("Use these data");
  await lab.sees("Opened Pasted table");
  await lab.call("train", { epochs: 500 });
  assert.equal((await lab.call("evaluate")).train.accuracy, 1);
});

journey("importFile reports what it read, and a refusal changes nothing", {}, async (lab) => {
  const fixture = (name) => importFile(lab, name, readFileSync(`tests/formats/import/fixtures/${name}`));
  const { notes, ...result } = await importFile(lab, "trees.csv", TREES, { target: "soil" });
  assert.deepEqual(result, { kind: "data", rows: 60, classes: { clay: 30, sand: 30 } });
  assert.match(notes.join(" "), /decimal mark/);
  assert.equal((await importFile(lab, "trees.csv", TREES, { target: 1 })).classes, null);
  assert.deepEqual((await fixture("trees.xlsx")).classes, { oak: 2, 'the "elm"': 2 });
  assert.equal((await fixture("pair.npz")).rows, 4);

  const before = await lab.call("setup");
  await assert.rejects(importFile(lab, "trees.csv", TREES, { target: "age" }), /no column called “age”/);
  await assert.rejects(importFile(lab, "trees.csv", TREES, { targt: 0 }), /targt/);
  await assert.rejects(lab.call("importFile", "trees.csv"), /bytes/);
  await assert.rejects(fixture("names.npy"), /inputs are missing/);
  assert.deepEqual(await lab.call("setup"), before);
  assert.deepEqual((await fixture("fortran.npy")).classes, { oak: 2, élm: 2 });
  await lab.call("undo");
  assert.deepEqual(await lab.call("setup"), before);

  const experiment = await lab.page.evaluate(async () => {
    const file = await thetalab.exportFile("experiment");
    await thetalab.open("xnor");
    return (await thetalab.importFile("saved", file)).kind;
  });
  assert.equal(experiment, "experiment");
  assert.deepEqual(await lab.call("setup"), before);

  const theta = "# name: theta\n# type: matrix\n# rows: 3\n# columns: 1\n-30\n20\n20\n";
  assert.equal((await importFile(lab, "theta.mat", theta)).kind, "weights");
  assert.deepEqual((await lab.call("setup")).weights, [{ W: [[20], [20]], b: [-30] }]);
});
