// Each time that something breaks, the lab says what happened and goes on with the user's work.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { journey } from "../support/lab.js";

const weightsOf = async (lab) => (await lab.call("setup")).weights;
const WIDE = { network: { layers: [2000, 2000].map((dense) => ({ dense, activation: "tanh" })) } };

/** Runs in a page or a worker: from now on its wasm memory cannot grow. */
function stopMemoryGrowing() {
  WebAssembly.Memory.prototype.grow = () => {
    throw new RangeError("Out of memory");
  };
}

async function startWorker(lab) {
  const [worker] = await Promise.all([lab.page.waitForEvent("worker"), lab.call("train", { steps: 1 })]);
  return worker;
}

const DEATHS = {
  "is shut down": () => void setTimeout(close),
  throws: () =>
    void setTimeout(() => {
      throw new Error("a test's crash");
    }),
};

for (const [death, kill] of Object.entries(DEATHS)) {
  journey(`the worker ${death} in mid-run`, { fragment: "#preset=spiral" }, async (lab) => {
    const worker = await startWorker(lab);
    await lab.call("set", { training: { stop: { epochs: 0, accuracy: 0, converged: false } } });
    const start = await weightsOf(lab);
    await lab.press("Train");
    await lab.find("status", "Epoch").filter({ hasText: /^\d\d/ }).waitFor();
    await worker.evaluate(kill);
    await lab.sees("The training worker stopped");
    await lab.find("button", "Train").waitFor();
    const rescued = await weightsOf(lab);
    assert.notDeepEqual(rescued, start);
    assert.equal((await lab.call("train", { steps: 3 })).steps, 3);
    await lab.press("Undo");
    assert.deepEqual(await weightsOf(lab), rescued);
  });
}

journey("the WebGL context is lost and comes back", { fragment: "#preset=xnor" }, async (lab) => {
  const picture = async () => {
    await lab.settle();
    return lab.page.screenshot({ clip: { x: 0, y: 60, width: 1280, height: 600 } });
  };
  const before = await picture();
  const losing = await lab.page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await losing.evaluate((extension) => extension.loseContext());
  await lab.sees("The browser has taken the graphics away");
  assert.equal((await lab.call("evaluate")).train.accuracy, 1);
  await losing.evaluate((extension) => extension.restoreContext());
  await lab.page.locator("#splash").waitFor({ state: "hidden" });
  assert.ok(before.equals(await picture()));
});

journey("the page runs out of memory", { fragment: "#preset=xnor" }, async (lab) => {
  const before = await lab.call("setup");
  await lab.page.evaluate(stopMemoryGrowing);
  await assert.rejects(lab.call("set", WIDE), /no more memory/);
  await lab.page.goto(`${lab.url}#preset=mnist-cnn`);
  await lab.sees(/no more memory/);
  await lab.press("Undo");
  assert.deepEqual(await lab.call("setup"), before);
  assert.equal((await lab.call("train", { steps: 3 })).steps, 3);
});

journey("the worker runs out of memory", {}, async (lab) => {
  await (await startWorker(lab)).evaluate(stopMemoryGrowing);
  const before = await weightsOf(lab);
  // At once, because scoring the new network ends this worker, and the next one has all the memory that it wants.
  const training = lab.page.evaluate((wide) => Promise.all([thetalab.set(wide), thetalab.train({ steps: 1 })]), WIDE);
  await assert.rejects(training, /no more memory/);
  await lab.sees(/no more memory/);
  await lab.press("Undo");
  assert.equal((await lab.call("evaluate")).parameters, 13); // a failed comparison of 4 million weights fills the memory
  assert.deepEqual(await weightsOf(lab), before);
  assert.equal((await lab.call("train", { steps: 3 })).steps, 3);
});

journey("a download is cut", { fragment: "#preset=xnor" }, async (lab) => {
  const body = (await readFile("dist/data/course-digits.bin.gzip")).subarray(0, 300_000);
  await lab.page.route(/course-digits/, (route) => route.fulfill({ body }), { times: 1 });
  await lab.page.goto(`${lab.url}#preset=course-digits`);
  await lab.sees("The download of the course's digits failed");
  await lab.look("download-cut");
  await lab.press("Try again");
  assert.equal((await lab.call("evaluate")).train.rows, 5000);
  await lab.press("Undo");
  await lab.sees("Computes XNOR");
});

journey("the trainer cannot be fetched at first", {}, async (lab) => {
  await lab.page.context().route(/trainer\.js/, (route) => route.abort(), { times: 1 });
  await lab.press("Train");
  await lab.sees("The training worker stopped (it could not be loaded)");
  assert.equal((await lab.call("train", { steps: 3 })).steps, 3);
});

const LACKS = {
  "WebGL 2": () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  },
  "WebAssembly SIMD": () => {
    WebAssembly.validate = () => false;
  },
};

for (const [feature, remove] of Object.entries(LACKS)) {
  journey(`a browser with no ${feature} is told so`, { fragment: null }, async (lab) => {
    await lab.page.addInitScript(remove);
    await lab.page.addInitScript(() => addEventListener("unhandledrejection", (event) => event.preventDefault()));
    await assert.rejects(lab.visit(), new RegExp(`needs ${feature},`));
    await lab.page.getByText(`ThetaLab needs ${feature},`).waitFor();
  });
}
