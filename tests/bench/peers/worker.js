// Times one peer on one workload. An adapter's `prepare(workload, rows, peer)` gives {step, predict}: `step` does some
// work and returns how many examples that was, or a promise of it, and `predict` gives one row's outputs.

/** Examples a second. The clock is read less often the quicker a step is. */
async function rateOf(step, seconds) {
  const start = performance.now();
  let examples = 0;
  for (let burst = 1, last = start; ;) {
    for (let i = 0; i < burst; i++) {
      const done = step();
      examples += typeof done === "number" ? done : await done;
    }
    const now = performance.now();
    if (now - start >= 1000 * seconds) return (1000 * examples) / (now - start);
    if (now - last < 2) burst *= 2;
    last = now;
  }
}

async function squaredError(predict, { x, y }) {
  let sum = 0;
  for (const [row, inputs] of x.slice(0, 128).entries()) {
    for (const [unit, output] of (await predict(inputs)).entries()) sum += (output - y[row][unit]) ** 2;
  }
  return sum;
}

async function measure({ workload, peer, timing }) {
  const { inputsOf, makeRows } = await import("../workloads.js");
  const { prepare } = await import(`./${peer.library}.js`);
  const rows = makeRows(workload.data, workload.rows, inputsOf(workload), workload.sizes.at(-1));
  const { step, predict } = await prepare(workload, rows, peer);
  const before = await squaredError(predict, rows);
  await rateOf(step, timing.warmUp);
  const rates = [];
  for (let run = 0; run < timing.runs; run++) rates.push(await rateOf(step, timing.seconds));
  if (!workload.infers && !((await squaredError(predict, rows)) < before)) throw new Error("it did not learn");
  return rates;
}

self.onmessage = ({ data }) =>
  measure(data).then(
    (rates) => postMessage({ rates }),
    (failure) => postMessage({ error: String(failure?.message ?? failure) }),
  );
