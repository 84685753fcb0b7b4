import assert from "node:assert/strict";
import { test } from "node:test";
import { compileCourse, compileLesson } from "../../web/tools/course/compile.ts";
import { journey, PHONE } from "../support/lab.js";
import { complete, idle, missingControls, press, verdictOn, wrongQuotes } from "../support/lessons.js";

const { lessons } = await compileCourse();
/** "Show me" then trains flat out. */
const STILL = { reducedMotion: "reduce" };

async function replayStep(lab, step) {
  const { before, after } = step.mentions;
  await idle(lab);
  assert.equal(await lab.page.locator("#lesson-step").textContent(), step.title);
  const faults = await wrongQuotes(lab, before.quotes);
  faults.push(...(await missingControls(lab, [step.highlightBefore])));
  if (step.choices.length > 0) {
    assert.equal(step.choices.filter((choice) => choice.isRight).length, 1, `${step.title} has one right answer`);
    const names = await lab.page.locator("#lesson .question").ariaSnapshot();
    if (new Set(names.match(/button ".*"/g)).size < step.choices.length) faults.push("its answers share a name");
    await press(lab, "choice-0");
  }
  faults.push(...(await missingControls(lab, [...before.controls, step.highlight])));
  if (step.goal) {
    if ((await verdictOn(lab, step.goal)) !== "unmet") faults.push("its goal is met from the start");
    await press(lab, "solve");
    await idle(lab);
    // A sweep goes on after the command that starts it.
    if (step.solution.some((command) => command.sweep)) await complete(lab);
    if ((await verdictOn(lab, step.goal)) !== "met") return [...faults, "its solution does not meet its goal"];
  }
  await complete(lab);
  faults.push(...(await wrongQuotes(lab, after.quotes)));
  if (await lab.page.locator("#lesson .status").count()) faults.push("it finds fault with its own solution");
  return [...faults, ...(await missingControls(lab, [...after.controls, step.highlightAfter]))];
}

/** LESSON=ID narrows the replay to one lesson. */
const replayed = lessons.filter(({ id }) => id === (process.env.LESSON ?? id));
/** Few pixels, since drawing them without a GPU would take most of the time. */
const REPLAY = { ...STILL, deviceScaleFactor: 0.25, fragment: `#lesson=${replayed[0].id}` };

journey("every step of every lesson can be done, and says what the lab says", REPLAY, async (lab) => {
  const faults = [];
  for (const { id, steps } of replayed) {
    await lab.page.waitForFunction((id) => location.hash === `#lesson=${id}`, id);
    for (const step of steps) {
      faults.push(...(await replayStep(lab, step)).map((fault) => `${id}, ${step.title}: ${fault}`));
      await press(lab, "next");
    }
  }
  assert.deepEqual(faults, []);
  if (replayed.length < lessons.length) return;
  await lab.find("dialog", "Lessons").waitFor();
  assert.equal(await lab.page.getByText("Finished", { exact: true }).count(), lessons.length);
});

journey("a beginner starts the course, is helped, and finds their place after a reload", {}, async (lab) => {
  await lab.press("Lessons");
  await lab.look("lessons");
  await lab.press("1. A neuron");
  await lab.find("heading", "A tiny decision").waitFor();
  assert.equal(await lab.page.evaluate(() => document.activeElement.id), "lesson-step");
  await lab.press("Skip");
  await lab.press("3");
  await lab.sees("Not quite.");
  await lab.byId("unit.1.1").click();
  await lab.look("lesson-step-done");
  await lab.press("Continue");
  await lab.press("One half");
  await lab.press("Hint");
  await lab.press("Bias of output", "slider");
  await lab.type("Bias of output", -3);
  await lab.sees("The neuron is undecided");

  await lab.page.reload();
  await lab.find("heading", "Squash").waitFor();
  await lab.find("button", "Step 2 of 7: Multiply and add, done").waitFor();
  await lab.find("button", "Step 1 of 7: A tiny decision").waitFor();
});

journey("the first lesson can be taken by keyboard alone", { fragment: "#lesson=neuron" }, async (lab) => {
  const keys = async (...names) => {
    for (const name of names) await lab.page.keyboard.press(name);
  };
  const focusIsOn = (name) =>
    lab.page
      .locator(":focus")
      .and(lab.page.getByRole(...name))
      .waitFor();
  const answer = () => keys("l", "Enter");
  const goToControl = async (role, name) => {
    await keys("l");
    await focusIsOn(["button", { name: "Where?" }]);
    await keys("Enter");
    await focusIsOn([role, { name }]);
  };
  const type = async (number) => {
    await lab.page.keyboard.type(number);
    await keys("Enter");
  };
  const goOn = async (title) => {
    await complete(lab);
    await keys("l", "Enter");
    await focusIsOn(["heading", { name: title }]);
    await idle(lab);
  };

  await idle(lab);
  await goToControl("button", "Row 1");
  await keys("Tab", "Tab", "Tab", "Enter");
  await goOn("Multiply and add");
  await answer();
  await goToControl("button", "Output");
  await keys("Enter");
  await goOn("Squash");
  await answer();
  await goToControl("slider", "Bias of output");
  await type("-3");
  await goOn("The bias is eagerness");
  await answer();
  await goToControl("slider", "Bias of output");
  await type("1");
  await goOn("A weight can vote against");
  await goToControl("slider", /x₂/);
  await type("-3");
  await goOn("Bigger weights, firmer answers");
  await answer();
  await goToControl("slider", /x₁/);
  for (const number of ["20", "-20", "-10"]) {
    await type(number);
    await keys("Tab");
  }
  await goOn("Is this a brain cell?");
  await answer();
  await goOn("Read a gate");
});

const status = (lab, text) => lab.page.locator("#lesson .status").filter({ hasText: text }).waitFor();

journey(
  "a mistake gets a reply, and other figures are owned up to",
  { ...STILL, fragment: "#lesson=learning" },
  async (lab) => {
    await lab.press(/^Step 4 of/);
    await idle(lab);
    await lab.press("Train");
    await status(lab, "The learning rate is not 3 yet.");
    await lab.find("status", "Epoch").filter({ hasText: /^400$/ }).waitFor();
    await lab.type("Learning rate", 3);
    await status(lab, "trained with another setting");
    await lab.press("Reset");
    await status(lab, "Press Train");
    await lab.press("Train");
    await complete(lab);
    assert.equal(await lab.page.locator("#lesson .status").count(), 0);

    await lab.press("Reset");
    await status(lab, "Your lab now has others.");
    await lab.press("Show me those");
    await lab.page.locator("#lesson .status").waitFor({ state: "detached" });
    await idle(lab);
    assert.equal(await lab.call("fact", { fact: "epochs" }), 200);
  },
);

journey("a step cannot be spoilt, given away or got round", { fragment: "#lesson=gates" }, async (lab) => {
  await lab.find("slider", "Bias of output").click({ force: true });
  await status(lab, "Choose an answer first.");
  assert.equal(await lab.page.getByText(/Computes AND/).count(), 0);
  await lab.press("Never");
  // A target is no button here, so a click on it reaches the row.
  const row = lab.find("button", "Row 4");
  await row.click({ position: { x: (await row.boundingBox()).width * 0.75, y: 10 } });
  await complete(lab);
  await lab.press("Continue");

  await lab.page.keyboard.press("t");
  await lab.press("Bias of output", "slider");
  await lab.type("Bias of output", -20);
  await status(lab, "exactly one half");
  assert.equal(await lab.call("fact", { fact: "epochs" }), 0);

  await lab.call("open", "circle");
  await lab.find("button", "Train").waitFor();
  await lab.press("Bring back the lesson’s");
  await lab.find("button", /Make OR/).waitFor();
});

journey("what is changed after a step is done does not reach the next", { fragment: "#lesson=neuron" }, async (lab) => {
  await lab.press("Row 4");
  await lab.press("Target of row 4: 1");
  await lab.find("button", "Target of row 4: 0").waitFor();
  await lab.press("Continue");
  await lab.sees("4 of 4 right");
});

journey("a step comes back after wandering, and leaving gives back one's own work", STILL, async (lab) => {
  await lab.call("open", "circle");
  await lab.call("train", { epochs: 3 });
  const own = await lab.call("setup");
  const listed = await lab.call("lessons");
  assert.equal(listed.length, 14);
  await lab.call("open", listed[4].link);

  // Skipping brings the lab to where the solutions would have.
  await lab.press("Skip");
  await idle(lab);
  const atStep = await lab.call("setup");
  assert.deepEqual(atStep.weights[0].b, [-30, 10]);
  await lab.call("open", "spiral");
  await lab.press("Restart step");
  assert.deepEqual(await lab.call("setup"), atStep);

  await lab.press(/^Lesson 5/);
  await lab.press("2. Logic gates by hand");
  await lab.find("heading", "Read a gate").waitFor();
  await lab.press("Leave the lesson");
  assert.deepEqual(await lab.call("setup"), own);
  await lab.find("status", "Epoch").filter({ hasText: /^3$/ }).waitFor();
  assert.ok(!lab.page.url().includes("lesson"));

  // It also outlasts a reload in the middle of a lesson.
  await lab.call("open", listed[0].link);
  await lab.press("Show me");
  await lab.page.reload();
  await lab.press("Leave the lesson");
  assert.deepEqual(await lab.call("setup"), own);
});

journey(
  "the glossary opens from the prose, the help line and an about box",
  { fragment: "#lesson=neuron" },
  async (lab) => {
    const close = async (term) => {
      await lab.find("dialog", term).waitFor();
      await lab.page.keyboard.press("Escape");
      await lab.find("dialog", term).waitFor({ state: "hidden" });
    };
    await lab.press("neuron", "link");
    await lab.find("dialog", "Unit").getByRole("link", { name: "bias" }).click();
    await close("Bias");
    await lab.byId("unit.1.1").hover();
    await lab.press("Glossary: Unit");
    await close("Unit");
    await lab.press("About Truth table");
    await lab.byId("about.truth.target").click();
    await lab.press("All terms");
    await close("Glossary");
  },
);

journey("on a phone the lesson is a sheet that folds away", { ...PHONE, fragment: "#lesson=gates" }, async (lab) => {
  const room = async () => (await lab.page.locator("#stage").boundingBox()).height;
  await lab.look("lesson-phone");
  const before = await room();
  await lab.press("Lesson text");
  assert.ok((await room()) > before + 200);
  await lab.press("Lesson text");
  assert.equal(await room(), before);

  // Going to the task leaves only the task.
  await lab.press("Never");
  await lab.press("Where?");
  assert.ok((await room()) > before + 150);
  assert.ok(await lab.page.getByText("that switches it on").isVisible());
});

journey(
  "a lesson that is unknown or cannot be fetched changes nothing",
  { fragment: "#lesson=nonsense" },
  async (lab) => {
    await lab.sees('There is no lesson called "nonsense"');
    const own = await lab.call("setup");
    await lab.page.route(/lessons\/gates/, (route) => route.abort());
    await lab.press("Lessons");
    await lab.press("2. Logic gates by hand");
    await lab.sees("The lesson could not be loaded");
    assert.deepEqual(await lab.call("setup"), own);
  },
);

test("the build names what is wrong with a lesson", () => {
  const lesson = (step) => () =>
    compileLesson("x", `# T\n\nS\n\n\`\`\`lab\npart: P\nminutes: 1\n\`\`\`\n\n## One\n\n${step}`);
  assert.throws(lesson("The cost is 0.25."), /One: 0.25 needs its fact/);
  assert.throws(lesson("### Do\n\nTrain."), /Do, goal and solution go together/);
  assert.throws(lesson("```lab\nhilight: map\n```"), /no setting "hilight"/);
  assert.throws(lesson("$\\frack12$"), /frack/);
  assert.deepEqual(lesson("It is [97.5%]{accuracy}.")().steps[0].mentions.before.quotes, [
    { text: "97.5%", fact: { fact: "accuracy" } },
  ]);
});
