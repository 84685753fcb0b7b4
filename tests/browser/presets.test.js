// The presets that need the digits' download. The others are in tests/document/presets_test.cpp.
import assert from "node:assert/strict";
import { journey } from "../support/lab.js";

journey(
  "with 200 digits, training is perfect while the held-out loss climbs",
  { fragment: "#preset=overfit-digits" },
  async (lab) => {
    const { epochs } = (await lab.call("setup")).training.stop;
    await lab.call("train", { epochs: 25 });
    const early = await lab.call("evaluate");
    await lab.call("train", { epochs: epochs - 25 });
    const late = await lab.call("evaluate");
    assert.deepEqual([late.train.rows, late.train.accuracy, late.test.rows], [200, 1, 2000]);
    assert.ok(late.test.loss > 1.5 * early.test.loss, `${early.test.loss} became ${late.test.loss}`);
  },
);

journey(
  "the digit reader reads the held-out digits, and its link is the same network",
  { fragment: "#preset=digit-reader" },
  async (lab) => {
    const before = await lab.call("evaluate");
    assert.ok(before.test.accuracy > 0.985, `${before.test.accuracy}`);
    const link = await lab.call("link");
    await lab.call("open", "and");
    await lab.call("open", link);
    assert.deepEqual(await lab.call("evaluate"), before);
  },
);
