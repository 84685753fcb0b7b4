import assert from "node:assert/strict";
import { journey } from "../support/lab.js";

async function sweep(lab, what, finding) {
  await lab.press("Compare", "tab");
  await lab.press("Sweep", "radio");
  await lab.choose("What to vary", what);
  await lab.press("Run all");
  const sentence = lab.byId("compare").getByText(finding);
  await sentence.waitFor({ timeout: 180_000 });
  return (await sentence.textContent()).match(finding).slice(1).map(Number);
}

const cellsOf = (lab, table, row) =>
  lab.find("table", table).getByRole("row").nth(row).getByRole("cell").allTextContents();

journey("20 seeds on XOR: 2-2-1 learns it from some starts and not from others", {}, async (lab) => {
  await lab.press("Decrease Units in hidden 1");
  const [learned] = await sweep(lab, "Vary the seed", /(\d+) of 20 seeds got every row right/);
  assert.ok(learned > 5 && learned < 20, `${learned} seeds learned`);
  await lab.look("twenty-seeds");
  const [seed, cost] = await cellsOf(lab, "Runs of the sweep", 2);
  await lab.byId("compare.trials.row.2").click();
  assert.equal((await lab.call("setup")).seed, Number(seed));
  assert.equal(Number((await lab.call("evaluate")).train.cost.toPrecision(3)), Number(cost));
});

journey("overfit, then sweep λ", { fragment: "#preset=overfit-digits" }, async (lab) => {
  await lab.train();
  const { train, test } = await lab.call("evaluate");
  assert.equal(train.accuracy, 1);
  assert.ok(test.accuracy < 0.85);
  await lab.look("overfitted");
  const [lambda, accuracy] = await sweep(lab, "Vary λ", /Best: λ ([\d.]+), with ([\d.]+)% on held-out rows/);
  assert.ok(lambda > 0 && accuracy > 100 * test.accuracy);
  await lab.look("lambda-sweep");
});

journey("one-vs-all against 400-25-10 on held-out digits", { fragment: "#preset=one-vs-all" }, async (lab) => {
  await lab.call("set", { training: { stop: { epochs: 100 } } });
  await lab.train();
  await lab.press("Pin");
  await lab.press(/^Presets/);
  await lab.byId("presets.course-digits").click();
  await lab.train();
  await lab.press("Pin this run");
  const [linear, network] = [await cellsOf(lab, "Pinned runs", 1), await cellsOf(lab, "Pinned runs", 2)];
  assert.match(linear[1], /^400-10/);
  assert.match(network[1], /^400-25-10/);
  assert.ok(Number.parseFloat(network[5]) > Number.parseFloat(linear[5]) + 1, `${network[5]} against ${linear[5]}`);
  await lab.look("one-vs-all-against-network");
  await lab.press("Open run A");
  assert.equal((await lab.call("evaluate")).parameters, 4010);
});

journey("the Rewind slider scrubs back through a run", {}, async (lab) => {
  const start = (await lab.call("setup")).weights;
  await lab.train();
  const end = (await lab.call("setup")).weights;
  await lab.drag(lab.find("slider", "Rewind"), [
    [0.95, 0.5],
    [0.5, 0.5],
    [-0.2, 0.5],
  ]);
  assert.deepEqual((await lab.call("setup")).weights, start);
  await lab.page.keyboard.press("End");
  assert.deepEqual((await lab.call("setup")).weights, end);
});

journey("pins and a finished sweep outlast a reload", { fragment: "#preset=circle" }, async (lab) => {
  const reload = async () => {
    await lab.page.reload();
    await lab.page.evaluate(() => thetalab.ready);
    await lab.press("Compare", "tab");
  };
  await lab.press("Compare", "tab");
  for (const letter of "ABC") {
    await lab.call("train", { epochs: 10 });
    await lab.press("Pin this run");
    await lab.find("button", `Open run ${letter}`).waitFor();
  }
  const [pinned, setup] = [await cellsOf(lab, "Pinned runs", 3), await lab.call("setup")];
  await lab.press("Remove run B");
  await lab.call("set", { training: { stop: { epochs: 5 } } });
  const finding = await sweep(lab, "Vary λ", /Best: λ ([\d.]+), with ([\d.]+)%/);
  const trial = await cellsOf(lab, "Runs of the sweep", 3);
  await lab.call("open", "and");

  await reload();
  await lab.press("Open run C");
  await lab.find("button", "Presets: Circle").waitFor();
  assert.deepEqual(await lab.call("setup"), setup);
  assert.deepEqual(await cellsOf(lab, "Pinned runs", 2), pinned);
  assert.equal(await lab.find("button", /^Open run/).count(), 2);
  await lab.find("img", /^Accuracy.*A test/).waitFor();
  await lab.look("pins-kept");
  await lab.press("Sweep", "radio");
  await lab.sees(`Best: λ ${finding[0]}, with`);
  assert.deepEqual(await cellsOf(lab, "Runs of the sweep", 3), trial);
});

journey(
  "a run says why it stopped, and its epochs can go on a log axis",
  { fragment: "#preset=learn-xor" },
  async (lab) => {
    await lab.call("set", { training: { stop: { epochs: 1000 } } });
    await lab.train();
    await lab.sees("Training stopped at the count set under More settings");
    await lab.choose("Scale", "Log epoch");
    await lab.look("log-epochs");
    // The axis runs from 1 to 1,000, so epoch 32 is in its middle, where a linear one has epoch 500.
    const { width, height } = await lab.byId("curve.cost").boundingBox();
    await lab.byId("curve.cost").click({ position: { x: 21 + width / 2, y: height / 2 } });
    await lab.settle();
    const epoch = Number(
      await lab
        .byId("run.epoch")
        .textContent()
        .then((text) => text.replace(/\D/g, "")),
    );
    assert.ok(epoch > 15 && epoch < 60, `epoch ${epoch}`);
  },
);
