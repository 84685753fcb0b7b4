import assert from "node:assert/strict";
import { journey } from "../support/lab.js";

const sigmoid = (z) => 1 / (1 + Math.exp(-z));
const ROWS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
const XNOR = {
  data: { x: ROWS, y: [[1], [0], [0], [1]] },
  network: {
    input: [2],
    layers: [{ dense: 2, activation: "sigmoid" }],
    output: { units: 1, activation: "sigmoid", loss: "cross-entropy" },
  },
  training: { precision: "double" },
  weights: [
    {
      W: [
        [20, -20],
        [20, -20],
      ],
      b: [-30, 10],
    },
    { W: [[20], [20]], b: [-10] },
  ],
};

journey("a setup opens, is seen, predicts, and comes back through a link", {}, async (lab) => {
  await lab.call("open", XNOR);
  await lab.sees("Computes XNOR · 4 of 4 right");
  const outputs = await lab.call("predict", ROWS);
  for (const [index, [a, b]] of ROWS.entries()) {
    const expected = sigmoid(-10 + 20 * sigmoid(-30 + 20 * (a + b)) + 20 * sigmoid(10 - 20 * (a + b)));
    assert.ok(Math.abs(outputs[index][0] - expected) < 1e-14);
  }
  const typed = await lab.page.evaluate(() => thetalab.predict([Float32Array.of(0, 1), Uint8Array.of(1, 1)]));
  assert.deepEqual(typed, [outputs[1], outputs[3]]);
  assert.deepEqual(await lab.call("predict", []), []);

  await lab.call("set", { training: { lambda: 1 } });
  const { parameters, train, test } = await lab.call("evaluate");
  assert.deepEqual([parameters, train.rows, train.accuracy, test], [9, 4, 1, null]);
  assert.ok(Math.abs(train.cost - train.loss - (6 * 400) / 8) < 1e-10);
  assert.ok((await lab.call("checkGradient")).relativeDifference < 1e-7);

  const trained = await lab.call("train", { steps: 3 });
  assert.deepEqual([trained.steps, trained.examples, trained.stopped], [3, 12, "done"]);
  const [setup, link] = [await lab.call("setup"), await lab.call("link")];
  await lab.page.goto("about:blank");
  await lab.visit(new URL(link).hash);
  assert.deepEqual(await lab.call("setup"), setup);
});

journey("learn-and ends at the published weights", { fragment: "#preset=learn-and" }, async (lab) => {
  await lab.call("train", { epochs: 10_000 });
  const [{ W, b }] = (await lab.call("setup")).weights;
  assert.deepEqual(
    [...W.flat(), ...b].map((value) => value.toFixed(8)),
    ["5.48338856", "5.48302522", "-8.31681576"],
  );
});

journey("bad calls reject with the cause, and change nothing", {}, async (lab) => {
  const before = await lab.call("setup");
  const refusals = [
    ["predict", [[0, 1], [1]], /rows\[1\] has 1 number/],
    ["predict", [[0, Number.NaN]], /rows\[0\]\[1\] must be a finite number/],
    ["predict", [[0, "1"]], /rows\[0\]\[1\] must be a finite number/],
    ["set", { training: { optimiser: "adam" } }, /no field "optimiser"/],
    ["open", { ...XNOR, weights: XNOR.weights.slice(1) }, /has 1 entry, but the network has 2/],
    ["train", { epochs: -1 }, /epochs must be from 0/],
  ];
  for (const [method, value, message] of refusals) await assert.rejects(lab.call(method, value), message);
  assert.deepEqual(await lab.call("setup"), before);
});

journey("Pause ends a script's run, and a run that diverges says why", {}, async (lab) => {
  const running = lab.call("train", { seconds: 600 });
  await lab.press("Pause");
  assert.equal((await running).stopped, "paused");
  await lab.call("open", "diverging-rate");
  assert.equal((await lab.call("train", { epochs: 1000 })).stopped, "diverged");
  await lab.sees(/learning rate/);
  assert.doesNotMatch(await lab.page.locator("body").textContent(), /\b(NaN|nan|inf|Infinity)\b/);
  await lab.look("diverged");
});
