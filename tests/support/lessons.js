// Takes lessons in the browser, and checks what they say against the lab.
import assert from "node:assert/strict";

/** Training that a step waits for may be slow on a busy machine. */
const PATIENCE = { timeout: 120_000 };

const appears = (lab, selector, options) =>
  lab.page.waitForFunction((selector) => document.querySelector(selector) !== null, selector, {
    polling: 10,
    ...options,
  });

export const idle = (lab) => appears(lab, "#lesson:not([data-busy])", PATIENCE);
export const complete = (lab) => appears(lab, "#lesson[data-complete]:not([data-busy])", PATIENCE);

/** Quicker than a pointer, for the buttons that a replay presses hundreds of times. */
export const press = (lab, id) => lab.page.evaluate((id) => document.getElementById(`lesson-${id}`).click(), id);

/** Asks until the lab has worked the answer out. Scoring large data takes it a moment. */
async function settled(lab, method, argument) {
  const answer = await lab.call(method, argument);
  if (answer !== undefined && answer !== "unknown") return answer;
  await lab.call("evaluate");
  await lab.settle();
  return lab.call(method, argument);
}

export const verdictOn = (lab, goal) => settled(lab, "judge", goal);

/** A quote is right if the fact rounds to it. Gives a sentence for each that is not. */
export async function wrongQuotes(lab, quotes) {
  const faults = [];
  for (const { text, fact } of quotes) {
    const value = (await settled(lab, "fact", fact)) * (text.endsWith("%") ? 100 : 1);
    const digits = text.replace("−", "-").replace(/[,%]/g, "");
    assert.match(digits, /^-?\d+(\.\d+)?$/);
    const lastPlace = 10 ** -(digits.split(".")[1]?.length ?? 0);
    const agrees = Math.abs(value - Number(digits)) <= lastPlace * 0.500001;
    if (!agrees) faults.push(`${text} is quoted, but ${JSON.stringify(fact)} is ${value}`);
  }
  return faults;
}

/** Points at each control as a link in the prose would, and gives a sentence for each that gets no ring. */
export async function missingControls(lab, ids) {
  const faults = [];
  for (const id of ids.filter(Boolean)) {
    await lab.page.evaluate((id) => {
      const link = document.createElement("a");
      link.dataset.point = id;
      document.getElementById("lesson-body").appendChild(link).click();
      link.remove();
    }, id);
    const ringed = `[data-highlight]:is([data-id="${id}"], [data-id^="${id}."])`;
    await appears(lab, ringed).catch(() => faults.push(`there is no control ${id}`));
  }
  return faults;
}
