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

async function openFiles(lab) {
  if (lab.page.viewportSize().width < 700) await lab.press("Menu");
  await lab.press("Files");
}

async function reload(lab) {
  await lab.page.reload();
  await lab.page.evaluate(() => thetalab.ready);
}

async function openEditor(lab) {
  await openFiles(lab);
  await lab.press(/^(Make an|Edit the) exercise$/);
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

/** The table's rows, without its head. */
async function marks(lab) {
  await lab.settle();
  const rows = await lab.find("table", "Marks").getByRole("row").all();
  return Promise.all(rows.slice(1).map((row) => row.getByRole("cell").allTextContents()));
}

/** Against the newest kept exercise, unless a link is given. */
async function mark(lab, text, summary, exercise) {
  await openFiles(lab);
  await lab.press("Mark hand-ins");
  await lab.sees(/” Goal: /);
  if (exercise) {
    await lab.choose("Kept exercises", "Another, from its link");
    await lab.find("textbox", "Your exercise").fill(exercise);
  }
  await lab.find("textbox", "Hand-ins").fill(text);
  await lab.sees(summary);
  return marks(lab);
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

  const text = `Here is mine: ${right}, and Bo's (${idle}).\n> You wrote: ${exercise}\n${cheat}\n${other}\n${right}\nBob: ${right.slice(0, -40)}`;
  const rows = await mark(lab, text, "1 of 5 met the goal", exercise);
  assert.deepEqual(
    rows.map((row) => row.slice(0, 3)),
    [
      ["1", "Åsa", "Met"],
      ["1", '=HYPERLINK("x") <b>Bo</b>', "Not met"],
      ["3", "Cy", "Broke a lock"],
      ["4", "(no name)", "Other exercise"],
      ["6", "Bob", "Damaged"],
    ],
  );
  await lab.byId("marking.table.row.2").click();
  await lab.look("exercise-marks");

  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Save as CSV")]);
  const lines = (await readFile(await download.path(), "utf8")).split("\r\n");
  assert.match(lines[1], /^1,Åsa,1,Met,2 → 2 → 1,1,/);
  assert.match(lines[2], /^1,"'=HYPERLINK\(""x""\) <b>Bo<\/b>",0,Not met,2 → 3 → 1,0\.5,/);

  assert.equal(download.suggestedFilename(), "learn_xor-marks.csv");

  const own = await lab.call("setup");
  await lab.press("Open this hand-in");
  await lab.sees("2 of 5");
  assert.equal((await lab.call("setup")).exercise.student, '=HYPERLINK("x") <b>Bo</b>');
  await lab.press("Next hand-in");
  await lab.sees("Cy: Broke a lock. Same weights as Åsa. Changed the data.");
  await lab.look("exercise-hand-in");
  await lab.press("All marks");
  await lab.press("By name", "radio");
  await lab.find("radio", "By name").and(lab.page.locator('[aria-checked="true"]')).waitFor();
  assert.deepEqual((await marks(lab)).map((row) => row[1]).slice(1), ["Åsa", "Bob", "Cy", "(no name)"]);
  await lab.call("undo");
  assert.deepEqual(await lab.call("setup"), own);
});

journey("a solved experiment does not give its answer away", { ...PHONE, fragment: "#preset=xor" }, async (lab) => {
  const own = await lab.call("setup");
  await openEditor(lab);
  await lab.find("textbox", "Prompt").fill(PROMPT);
  await lab.look("exercise-editor-phone");
  await lab.press("Try it as a student");
  await lab.sees("Not met yet");
  await lab.look("exercise-phone");
  await lab.press("Data", "tab");
  await lab.find("textbox", "Targets").waitFor();
  assert.equal(await lab.page.getByText(/hidden OR|variation on this preset/).count(), 0);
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
  const rows = await mark(lab, `${untrained}\n${trained}`, "1 of 2 met the goal");
  assert.deepEqual(rows[1].slice(1, 4), ["Ada", "Met", "400-10"]);
  assert.ok(Math.abs(Number.parseFloat(rows[1][4]) - 100 * test.accuracy) < 0.051);
});

journey("a draft stays with its experiment, and an exercise is kept to be edited", {}, async (lab) => {
  const prompt = lab.find("textbox", "Prompt");
  await lab.page.evaluate(() => navigator.clipboard.writeText("The class's mails"));
  await openEditor(lab);
  await prompt.fill(PROMPT);
  await lab.press("Limit the hidden units", "checkbox");
  await reload(lab);
  await openEditor(lab);
  await lab.sees("hidden units is at most 2.");
  assert.equal(await prompt.inputValue(), PROMPT);
  assert.equal(await clipboard(lab), "The class's mails");
  const exercise = await copyExercise(lab);

  await lab.call("open", "regression-plane");
  await openEditor(lab);
  await lab.sees(/^The test loss is at most/);
  assert.equal(await prompt.inputValue(), "");
  await lab.choose("Judged by", "Test accuracy");
  await lab.sees("This network predicts numbers");
  await reload(lab);
  await lab.page.evaluate(() => navigator.clipboard.writeText(""));
  await openFiles(lab);
  await lab.find("button", "Edit Learn XOR").waitFor();
  await lab.look("files-exercises");
  await lab.press("Edit Learn XOR");
  assert.equal(await copyExercise(lab), exercise);
  await openFiles(lab);
  await lab.sees(/^Set .* Make this network/);
  assert.equal(await lab.find("button", "Edit Learn XOR").count(), 1);
});

journey("a student who follows the link again can go on", {}, async (lab) => {
  await openEditor(lab);
  await lab.find("textbox", "Prompt").fill(PROMPT);
  const fragment = new URL(await copyExercise(lab)).hash;
  const resume = lab.find("button", "Go on with my work");
  await lab.page.goto("about:blank");
  await lab.visit(fragment);
  await lab.sees("Not met yet");
  assert.equal(await resume.count(), 0);
  await lab.call("train", { epochs: 20 });
  const work = await lab.call("setup");
  await lab.page.goto("about:blank");
  await lab.visit(fragment);
  await resume.waitFor();
  await lab.look("exercise-resume");
  await resume.click();
  await resume.waitFor({ state: "detached" });
  assert.deepEqual(await lab.call("setup"), work);
});

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  journey(`a large class hands in work on a table, without the table (${name})`, screen, async (lab) => {
    const x = Array.from({ length: 400 }, (_, row) => [Math.sin(row), Math.cos(3 * row), Math.sin(7 * row)]);
    await lab.call("open", { title: "Waves", data: { x, y: x.map(([a]) => [+(a > 0)]) } });
    await lab.press("Share");
    await lab.sees(/^A link carries all of your data/);
    assert.equal(await lab.byId("share.kind.rounded").count(), 0);
    await lab.look(`share-table-${name}`);
    await lab.press("Make an exercise");
    await lab.find("textbox", "Prompt").fill("Find the sign.");
    await lab.press("Copy exercise link");
    await lab.sees(/so a chat or a mail may cut it/);
    await lab.look(`exercise-long-${name}`);
    await lab.press("Try it as a student");
    await lab.call("train", { epochs: 5 });
    const { train } = await lab.call("evaluate");
    if (screen === PHONE) await lab.press("Results", "tab");
    const short = await handIn(lab, "Ada");
    assert.ok(short.length < 1000, `${short.length} characters`);
    await assert.rejects(lab.call("open", short), /leaves out the exercise's table/);
    const others = await lab.page.evaluate(async () => {
      const links = [];
      for (let number = 0; number < 40; number++) {
        await thetalab.set({ exercise: { student: `Student ${number % 39}` }, seed: number + 2 });
        links.push(await thetalab.link());
      }
      return links;
    });
    const rows = await mark(lab, [short, ...others].join("\n"), /of 41 met the goal/);
    assert.ok(Math.abs(Number.parseFloat(rows[0][4]) - 100 * train.accuracy) < 0.051);
    assert.match(rows[1][5], /^Try 1 of 2\. Same weights as Ada and 39 more\./);
    assert.equal(await lab.find("textbox", "Hand-ins").inputValue(), "");
    await lab.find("textbox", "Hand-ins").fill(`Bob: ${short.slice(0, -40)}`);
    await lab.sees(/of 42 met the goal/);
    await lab.byId("marking.table.row.1").click({ position: { x: 20, y: 10 } });
    const { y, height } = await lab.find("button", "Open this hand-in").boundingBox();
    assert.ok(y + height < lab.page.viewportSize().height - 28, "the chosen row's button is in sight");
    await lab.look(`marks-many-${name}`);
    await lab.press("Open this hand-in");
    await lab.sees("1 of 42");
    assert.deepEqual((await lab.call("evaluate")).train, train);
    await lab.look(`marks-opened-${name}`);
  });
}

journey("hand-ins are marked from files, and outlast a reload", {}, async (lab) => {
  await openEditor(lab);
  await lab.find("textbox", "Prompt").fill(PROMPT);
  await lab.call("open", await copyExercise(lab));
  const [ada, bo] = [await handIn(lab, "Ada"), await handIn(lab, "Bo")];
  await lab.press("Decrease Units in hidden 1");
  await lab.call("set", { weights: XOR });
  await handIn(lab, "Cy");
  const experiment = await lab.page.evaluate(async () => [...(await thetalab.exportFile("experiment"))]);
  await mark(lab, ada, "0 of 1 met the goal");

  const picking = lab.page.waitForEvent("filechooser");
  await lab.press("Add files");
  const files = {
    "notepad.txt": Buffer.from(`\uFEFF${bo}\r\n`, "utf16le"),
    "cy.thetalab": Buffer.from(experiment),
    "dee.txt": Buffer.from(bo.slice(0, -40)),
    "essay.txt": Buffer.from("I could not find the link."),
  };
  await (await picking).setFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "", buffer })));
  await lab.sees("No hand-in was found in essay.txt");
  const checkMarks = async () => {
    await lab.sees("1 of 4 met the goal");
    assert.deepEqual(
      (await marks(lab)).map((row) => row.slice(1, 3)),
      [
        ["Ada", "Not met"],
        ["Bo", "Not met"],
        ["Cy", "Met"],
        ["dee.txt", "Damaged"],
      ],
    );
  };
  await checkMarks();
  await lab.look("marking-files");

  await reload(lab);
  await openFiles(lab);
  await lab.press("Mark hand-ins");
  await checkMarks();
});
