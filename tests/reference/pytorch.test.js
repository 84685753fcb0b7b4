// Costs, gradients and short runs that PyTorch computed in float64.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { journey } from "../support/lab.js";

const cases = JSON.parse(await readFile(`${process.env.REFERENCE}/pytorch-cases.json`, "utf8"));
const flat = (layers) => layers.flatMap(({ W, b }) => [...W.flat(), ...b]);

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

journey("every PyTorch case matches", {}, async (lab) => {
  for (const { setup, cost, gradient, epochs, costAfter } of cases) {
    await lab.call("open", setup);
    assertNear((await lab.call("evaluate")).train.cost, cost, 1e-10);
    const ours = flat(await lab.call("gradient"));
    assert.equal(ours.length, flat(gradient).length);
    for (const [index, value] of flat(gradient).entries()) assertNear(ours[index], value, 1e-10);
    assert.ok((await lab.call("checkGradient")).relativeDifference < 1e-8);
    await lab.call("train", { epochs });
    assertNear((await lab.call("evaluate")).train.cost, costAfter, 1e-7);
  }
});
