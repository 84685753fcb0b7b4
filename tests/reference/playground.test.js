// Links of TensorFlow Playground, against figures from its own code.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { journey } from "../support/lab.js";

const cases = JSON.parse(await readFile(`${process.env.REFERENCE}/playground-cases.json`, "utf8"));

async function checkLosses(lab, { trainRows, testRows }, { trainLoss, testLoss }) {
  const { train, test } = await lab.call("evaluate");
  assert.deepEqual([train.rows, test.rows], [trainRows, testRows]);
  assert.ok(Math.abs(train.loss - trainLoss) < 1e-12, `${train.loss} is not ${trainLoss}`);
  assert.ok(Math.abs(test.loss - testLoss) < 1e-12, `${test.loss} is not ${testLoss}`);
}

journey("pasted Playground links give its losses, before and after training", {}, async (lab) => {
  for (const expected of cases) {
    await lab.call("open", `https://playground.tensorflow.org/#${expected.fragment}`);
    await checkLosses(lab, expected, expected.start);
    await lab.call("train", { epochs: 3 });
    await checkLosses(lab, expected, expected.after3Epochs);
    await lab.call("open", await lab.call("link"));
    await checkLosses(lab, expected, expected.after3Epochs);
  }
});

journey("a Playground fragment opens after our address", { fragment: `#${cases[3].fragment}` }, (lab) =>
  checkLosses(lab, cases[3], cases[3].start),
);
