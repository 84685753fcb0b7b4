// Examples a second: ours through `thetalab`, timed from outside the worker, and the fastest peer's.
import { readFile } from "node:fs/promises";
import { markdownTable, median, withPage } from "./pages.js";
import { describe, flopsOf, inputsOf, makeRows, setupOf, WORKLOADS } from "./workloads.js";

const TIMING = { warmUp: 0.5, seconds: 1, runs: 3 };

/** Runs in the lab's page. */
async function timeLab({ setup, infers, timing }) {
  await thetalab.open({ ...setup, data: globalThis.rows });
  const before = (await thetalab.evaluate()).train.loss;
  const predictFor = async (seconds) => {
    let examples = 0;
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; examples += rows.x.length) {
      for (const row of rows.x) await thetalab.predict([row]);
    }
    return examples;
  };
  const trainFor = async (seconds) => (await thetalab.train({ seconds })).examples;
  const work = infers ? predictFor : trainFor;
  await work(timing.warmUp);
  const rates = [];
  for (let run = 0; run < timing.runs; run++) {
    const start = performance.now();
    const examples = await work(timing.seconds);
    rates.push((1000 * examples) / (performance.now() - start));
  }
  if (!infers && !((await thetalab.evaluate()).train.loss < before)) throw new Error("The lab did not learn.");
  return rates;
}

function ourRate(browser, workload, isolated) {
  return withPage(browser, "dist", { isolated }, async (page) => {
    const sizes = [workload.data, workload.rows, inputsOf(workload), workload.sizes.at(-1)];
    await page.evaluate(`void (globalThis.rows = (${makeRows})(...${JSON.stringify(sizes)}))`);
    return median(await page.evaluate(timeLab, { setup: setupOf(workload), infers: workload.infers, timing: TIMING }));
  });
}

/** Runs in the peers' page. */
function timePeer(job) {
  return new Promise((resolve) => {
    const worker = new Worker("/peers/worker.js");
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
    worker.postMessage(job);
  });
}

async function fastestPeer(browser, workload) {
  let fastest = { rate: 0 };
  for (const peer of workload.peers) {
    const { rates, error } = await withPage(browser, import.meta.dirname, {}, (page) =>
      page.evaluate(timePeer, { workload, peer, timing: TIMING }),
    );
    if (error) throw new Error(`${peer.title} failed: ${error}`);
    if (median(rates) > fastest.rate) fastest = { title: peer.title, rate: median(rates) };
  }
  return fastest;
}

/** Floating-point operations a second on one core, in single precision. */
async function measureCeiling(browser) {
  const bytes = [...(await readFile("build/ceiling.wasm"))];
  return withPage(browser, import.meta.dirname, {}, (page) =>
    page.evaluate(async (bytes) => {
      const { spin } = (await WebAssembly.instantiate(Uint8Array.from(bytes))).instance.exports;
      const rounds = 5e6;
      let best = 0;
      for (let run = 0; run < 60; run++) {
        const start = performance.now();
        spin(rounds, 1);
        best = Math.max(best, (48 * rounds * 1000) / (performance.now() - start));
      }
      return best;
    }, bytes),
  );
}

function brief(rate) {
  const [unit, suffix] = rate >= 999_500 ? [1e6, "M"] : [1e3, "k"];
  return (rate / unit).toPrecision(3) + suffix;
}

export async function throughputTable(browser, names) {
  const ceiling = await measureCeiling(browser);
  const rows = [];
  for (const name of names) {
    console.error(`Timing ${name}`);
    const workload = WORKLOADS[name];
    const threaded = await ourRate(browser, workload, true);
    const alone = await ourRate(browser, workload, false);
    const peer = await fastestPeer(browser, workload);
    const ratio = threaded / peer.rate;
    const share = (alone * flopsOf(workload) * (workload.precision === "double" ? 2 : 1)) / ceiling;
    rows.push([
      name,
      describe(workload),
      brief(threaded),
      brief(alone),
      `${brief(peer.rate)} (${peer.title})`,
      `**${ratio.toFixed(1)}**`,
      (alone / peer.rate).toFixed(1),
      ratio < workload.least ? `${workload.least}, missed` : workload.least,
      `${Math.round(100 * share)}%`,
    ]);
  }
  const heading = [
    "Workload",
    "Network",
    "ThetaLab",
    "One thread",
    "Fastest peer",
    "Ratio",
    "One thread's ratio",
    "Aim",
    "Share of ceiling",
  ];
  return `${markdownTable(heading, rows)}\n\nThe ceiling of one core was ${(ceiling / 1e9).toFixed(0)} GFLOP/s.`;
}
