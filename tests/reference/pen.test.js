// Real pen-written digits, which the reader has never been trained on, through the drawing pad.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { journey } from "../support/lab.js";

const FRAME = 500;

journey(
  "the digit reader reads at least 96% of real pen-written digits",
  { fragment: "#preset=digit-reader" },
  async (lab) => {
    const digits = JSON.parse(await readFile(`${process.env.REFERENCE}/pen-strokes.json`, "utf8"));
    const drawings = digits.map(({ strokes }) =>
      strokes.map((stroke) => stroke.map(([x, y]) => [x / FRAME, y / FRAME])),
    );
    const read = await lab.page.evaluate(async (drawings) => {
      const answers = [];
      for (const strokes of drawings) answers.push((await thetalab.draw(strokes)).digit);
      return answers;
    }, drawings);

    const isRight = digits.map(({ label }, index) => read[index] === label);
    const share = (verdicts) => verdicts.filter(Boolean).length / verdicts.length;
    const byDigit = Array.from({ length: 10 }, (_, digit) =>
      share(isRight.filter((_, index) => digits[index].label === digit)),
    );
    const percent = (value) => `${(100 * value).toFixed(2)}%`;
    console.log(`${percent(share(isRight))} of ${digits.length}; by digit: ${byDigit.map(percent).join(" ")}`);
    assert.ok(share(isRight) >= 0.96);
    assert.ok(Math.min(...byDigit) >= 0.9);
  },
);
