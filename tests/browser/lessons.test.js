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
  faults.push(...(await missingControls(lab, [...before.controls, step.highlightBefore, step.highlight])));
  if (step.choices.length > 0) {
    assert.equal(step.choices.filter((choice) => choice.isRight).length, 1, `${step.title} has one right answer`);
    await press(lab, "choice-0");
  }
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
    await lab.find("button", "Train").hover();
    await lab.press("Glossary: Cost");
    await close("Cost");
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
