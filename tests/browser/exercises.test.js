import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { journey, PHONE } from "../support/lab.js";

const XOR = [
  {
    W: [
      [20, -20],
      [20, -20],
    ],
    b: [-10, 30],
  },
  { W: [[20], [20]], b: [-30] },
];
const PROMPT = "Make this network compute XOR, with as few hidden units as you can.";

const clipboard = (lab) => lab.page.evaluate(() => navigator.clipboard.readText());

async function openEditor(lab) {
  await lab.press("Share");
  await lab.press("Make an exercise");
}

async function copyExercise(lab) {
  await lab.press("Copy exercise link");
  await lab.sees("Exercise link copied");
  const link = await clipboard(lab);
  await lab.press("Close");
  return link;
}

async function handIn(lab, name) {
  await lab.find("textbox", "Your name").fill(name);
  await lab.press("Hand in");
  const link = await lab.find("textbox", "Hand-in link").inputValue();
  assert.equal(await clipboard(lab), link);
  return link;
}

/** Gives the table's rows, without its head. */
async function mark(lab, exercise, text, summary) {
  await lab.press("Share");
  await lab.press("Mark hand-ins");
  await lab.find("textbox", "Your exercise").fill(exercise);
  await lab.find("textbox", "Hand-ins").fill(text);
  await lab.sees(summary);
  const rows = await lab.find("table", "Marks").getByRole("row").all();
  return Promise.all(rows.slice(1).map((row) => row.getByRole("cell").allTextContents()));
}

journey("an exercise is set, done, handed in and marked", {}, async (lab) => {
  await openEditor(lab);
  await lab.press("Copy exercise link");
  await lab.sees("Write a prompt first");
  await lab.find("textbox", "Prompt").fill(PROMPT);
  await lab.press("Limit the hidden units", "checkbox");
  await lab.byId("exercise-editor.settings.hidden").click();
  await lab.sees("Every row is right and the number of hidden units is at most 2.");
  await lab.look("exercise-editor");
  const exercise = await copyExercise(lab);
  assert.ok(await lab.find("textbox", "Targets").isEnabled(), "the instructor's copy stays unlocked");

  await lab.call("open", exercise);
  await lab.sees(PROMPT);
  await lab.sees("Not met yet");
  assert.ok(await lab.find("textbox", "Targets").isDisabled());
  assert.equal(await lab.find("spinbutton", "Learning rate").count(), 0);
  await lab.press("Hand in");
  await lab.sees("Type your name first");
  await lab.look("exercise-unmet");
  const idle = await handIn(lab, '=HYPERLINK("x") <b>Bo</b>');
  await lab.press("Decrease Units in hidden 1");
  await lab.call("set", { weights: XOR });
  await lab.sees("Goal met");
  const right = await handIn(lab, "Åsa");
  await lab.look("exercise-met");
  await lab.call("set", { data: { x: [[0, 1]], y: [[1]] } });
  const cheat = await handIn(lab, "Cy");
  await lab.call("open", "xor");
  const other = await lab.call("link");

  const text = `Here is mine: ${right}, and Bo's (${idle}).\n> You wrote: ${exercise}\n${cheat}\n${other}\n${right}\n${right.slice(0, -40)}`;
  const rows = await mark(lab, exercise, text, "1 of 5 met the goal");
  assert.deepEqual(
    rows.map((row) => row.slice(0, 3)),
    [
      ["1", "Åsa", "Met"],
      ["1", '=HYPERLINK("x") <b>Bo</b>', "Not met"],
      ["3", "Cy", "Broke a lock"],
      ["4", "(no name)", "Other exercise"],
      ["6", "(no name)", "Damaged"],
    ],
  );
  await lab.byId("marking.table.row.2").click();
  await lab.look("exercise-marks");

  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Save as CSV")]);
  const lines = (await readFile(await download.path(), "utf8")).split("\r\n");
  assert.match(lines[1], /^1,Åsa,1,Met,2 → 2 → 1,1,/);
  assert.match(lines[2], /^1,"'=HYPERLINK\(""x""\) <b>Bo<\/b>",0,Not met,2 → 3 → 1,0\.5,/);

  await lab.press("Open this hand-in");
  assert.equal(await lab.find("textbox", "Your name").inputValue(), '=HYPERLINK("x") <b>Bo</b>');
});

journey("a solved experiment does not give its answer away", { ...PHONE, fragment: "#preset=xor" }, async (lab) => {
  const own = await lab.call("setup");
  await openEditor(lab);
  await lab.find("textbox", "Prompt").fill(PROMPT);
  await lab.look("exercise-editor-phone");
  await lab.press("Try it as a student");
  await lab.sees("Not met yet");
  await lab.look("exercise-phone");
  await lab.press("Undo");
  assert.deepEqual(await lab.call("setup"), own);
});

journey("digits are marked in a lab that has never loaded them", { fragment: "#preset=one-vs-all" }, async (lab) => {
  await openEditor(lab);
  await lab.find("textbox", "Prompt").fill("Read the digits.");
  await lab.choose("Judged by", "Test accuracy");
  await lab.type("At least (%)", 70);
  const exercise = await copyExercise(lab);
  await lab.call("open", exercise);
  const untrained = await handIn(lab, "Bo");
  await lab.call("train", { steps: 10 });
  const { test } = await lab.call("evaluate");
  const trained = await handIn(lab, "Ada");
  await lab.call("open", "and");

  await lab.page.goto("about:blank");
  await lab.visit("#preset=and");
  const rows = await mark(lab, exercise, `${untrained}\n${trained}`, "1 of 2 met the goal");
  assert.deepEqual(rows[1].slice(1, 4), ["Ada", "Met", "400-10"]);
  assert.ok(Math.abs(Number.parseFloat(rows[1][4]) - 100 * test.accuracy) < 0.051);
});
