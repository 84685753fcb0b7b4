// The engine on real digits, against figures from Octave, NumPy and PyTorch.
import assert from "node:assert/strict";
import { journey } from "../support/lab.js";

/** Drawing takes the processor from training where there is no GPU. */
const SMALL = { viewport: { width: 400, height: 300 }, isolated: true };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function openWithSeed(lab, preset, seed) {
  await lab.call("open", preset);
  await lab.call("open", { ...(await lab.call("setup")), weights: undefined, seed });
}

journey("conjugate gradient does at least as well as Octave's fmincg, for the same evaluations", SMALL, async (lab) => {
  // Octave's means: five starts at 50 iterations, and three at 400.
  const octave = [
    { iterations: 50, evaluations: 78, cost: 0.4838, leastAccuracy: 0.945 },
    { iterations: 400, evaluations: 609, cost: 0.3215, leastAccuracy: 0.993 },
  ];
  const costs = octave.map(() => []);
  for (let seed = 1; seed <= 5; seed++) {
    await openWithSeed(lab, "course-digits", seed);
    let [steps, evaluations] = [0, 0];
    for (const [index, mark] of octave.entries()) {
      // An iteration seldom takes more than three evaluations, so this stops close to the allowance.
      while (steps < mark.iterations && evaluations < mark.evaluations - 1) {
        const more = Math.min(mark.iterations - steps, Math.ceil((mark.evaluations - evaluations) / 3));
        const done = await lab.call("train", { steps: more });
        assert.equal(done.stopped, "done");
        [steps, evaluations] = [steps + done.steps, evaluations + done.evaluations];
      }
      const { cost, accuracy } = (await lab.call("evaluate")).train;
      assert.ok(accuracy >= mark.leastAccuracy, `seed ${seed} reached ${accuracy} after ${steps} iterations`);
      costs[index].push(cost);
    }
  }
  for (const [index, { cost }] of octave.entries()) assert.ok(mean(costs[index]) <= cost, `${costs[index]}`);
});

journey("one-vs-all reaches its optimum", SMALL, async (lab) => {
  for (const [lambda, cost, accuracy] of [
    [0.1, 0.41613868, 0.9646],
    [1, 0.57973075, 0.9446],
  ]) {
    await lab.call("open", "one-vs-all");
    await lab.call("set", { training: { lambda } });
    const { epochs, converged } = (await lab.call("setup")).training.stop;
    assert.equal((await lab.call("train", { epochs, converged })).stopped, "converged");
    const { train } = await lab.call("evaluate");
    assert.ok(Math.abs(train.cost - cost) < 1e-5, `${train.cost}`);
    assert.ok(Math.abs(train.accuracy - accuracy) < 3e-4, `${train.accuracy}`);
  }
});

journey("mnist-cnn reads 99% of the test digits after three epochs", SMALL, async (lab) => {
  await lab.call("open", "mnist-cnn");
  assert.ok((await lab.call("checkGradient")).relativeDifference < 1e-7);
  await lab.call("train", { epochs: 3 });
  const { test } = await lab.call("evaluate");
  assert.equal(test.rows, 10_000);
  assert.ok(test.accuracy >= 0.99, `${test.accuracy}`);
});

const weightsFound = [];
for (const isolated of [false, true]) {
  journey(
    `the same weights are learnt ${isolated ? "with" : "without"} threads`,
    { ...SMALL, isolated },
    async (lab) => {
      await lab.call("open", "course-digits");
      await lab.call("set", { training: { optimizer: "adam", rate: 0.01, batch: 100 } });
      await lab.call("train", { epochs: 10 });
      weightsFound.push((await lab.call("setup")).weights);
      if (!isolated) return;
      const fetched = await lab.page
        .workers()[0]
        .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const cores = await lab.page.evaluate(() => navigator.hardwareConcurrency);
      assert.equal(fetched.at(-1).endsWith("trainer.wasm"), cores === 1);
      assert.deepEqual(weightsFound[1], weightsFound[0]);
    },
  );
}
