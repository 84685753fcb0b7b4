import assert from "node:assert/strict";
import { journey } from "../support/lab.js";

const rows = async (lab) => {
  const { train, test } = await lab.call("evaluate");
  return train.rows + (test?.rows ?? 0);
};

journey("points of three classes are painted, erased and learned", { fragment: "#preset=paint" }, async (lab) => {
  await lab.type("Classes", 3);
  const before = await rows(lab);
  for (const [index, down] of [0.15, 0.5, 0.85].entries()) {
    if (index > 0) await lab.press(`Paint class ${index + 1}`);
    await lab.drag(lab.byId("map.brush.surface"), [
      [0.1, down],
      [0.3, down],
      [0.5, down],
      [0.7, down],
      [0.9, down],
    ]);
  }
  const painted = await rows(lab);
  assert.ok(painted >= before + 30);
  await lab.press("Erase");
  await lab.drag(lab.byId("map.brush.surface"), [
    [0.5, 0.1],
    [0.5, 0.5],
    [0.5, 0.85],
  ]);
  assert.ok((await rows(lab)) < painted);
  await lab.press("Undo");
  assert.equal(await rows(lab), painted);
  await lab.call("train", { epochs: 300 });
  assert.ok((await lab.call("evaluate")).train.accuracy > 0.9);
  await lab.look("painted");
});

journey("derived inputs, noise, the split and regression", { fragment: "#preset=circle" }, async (lab) => {
  await lab.press("Input x²");
  await lab.drag(lab.find("slider", "Training share"), [
    [0.5, 0.5],
    [1.1, 0.5],
  ]);
  await lab.find("slider", "Noise").click();
  const { data, network } = await lab.call("setup");
  assert.deepEqual(network.input, [3]);
  assert.equal(data.noise, 25);
  assert.equal((await lab.call("evaluate")).test, null);
  await lab.page.locator('[data-id^="data.pattern."]').nth(7).click();
  assert.equal((await lab.call("evaluate")).train.accuracy, null);
  await lab.look("regression");
});

journey("no preset has a clipped or overlapping label at 1280 × 720", {}, async (lab) => {
  for (const { id } of await lab.call("presets")) {
    await lab.call("open", id);
    await lab.checkLabels().catch((error) => assert.fail(`${id}: ${error.actual}`));
  }
});
