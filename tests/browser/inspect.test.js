import assert from "node:assert/strict";
import { journey, PHONE } from "../support/lab.js";

const HOMEWORK = { fragment: "#preset=backprop-homework" };

/** The preset's 2-2-1 pass, worked out here. Each Θ has a row for each unit, bias first. */
function byHand(x = [1, 0.5], y = 1) {
  const sigmoid = (z) => 1 / (1 + Math.exp(-z));
  const times = (theta, a) => theta.map(([bias, ...weights]) => weights.reduce((z, w, i) => z + w * a[i], bias));
  const outer = (delta, a) => delta.map((d) => [1, ...a].map((input) => d * input));
  const descend = (theta, gradient) => theta.map((row, i) => row.map((w, j) => w - 0.5 * gradient[i][j]));
  const theta1 = [
    [0.1, 0.1, 0.4],
    [-0.1, -0.2, 0.3],
  ];
  const theta2 = [[0.2, 0.5, -0.6]];
  const z2 = times(theta1, x);
  const a2 = z2.map(sigmoid);
  const z3 = times(theta2, a2);
  const a3 = z3.map(sigmoid);
  const loss = -y * Math.log(a3[0]) - (1 - y) * Math.log(1 - a3[0]);
  const delta3 = [a3[0] - y];
  const delta2 = a2.map((a, i) => theta2[0][i + 1] * delta3[0] * a * (1 - a));
  const [dTheta1, dTheta2] = [outer(delta2, x), outer(delta3, a2)];
  return [
    { x: [x], y: [[y]] },
    { z2: [z2], a2: [a2] },
    { z3: [z3], a3: [a3] },
    { L: [[loss]], J: [[loss]] },
    { delta3: [delta3] },
    { delta2: [delta2] },
    { dTheta1, dTheta2 },
    { newTheta1: descend(theta1, dTheta1), newTheta2: descend(theta2, dTheta2) },
  ];
}

const numberIn = (text) => Number(text.replaceAll("−", "-"));
const near = (actual, expected, share) =>
  assert.ok(Math.abs(actual - expected) <= share * Math.abs(expected), `${actual} is not ${expected}`);
const says = (lab, id, text) => lab.byId(id).filter({ hasText: text }).waitFor({ state: "attached" });
const openTool = (lab, name) => lab.press(name, "tab");

async function checkStage(lab, blocks) {
  await lab.settle();
  for (const [block, rows] of Object.entries(blocks)) {
    for (const [i, row] of rows.entries()) {
      for (const [j, value] of row.entries()) {
        near(numberIn(await lab.byId(`steps.${block}.${i + 1}.${j + 1}`).textContent()), value, 1e-6);
      }
    }
  }
}

/** The number after a formula's last equals sign. */
async function resultOf(lab, id) {
  await lab.settle();
  await says(lab, id, "=");
  return numberIn((await lab.byId(id).textContent()).split("= ").at(-1).split(" ")[0]);
}

journey("a 2-2-1 backward pass is checked number by number", HOMEWORK, async (lab) => {
  await openTool(lab, "Steps");
  const stages = byHand();
  for (const [index, blocks] of stages.entries()) {
    if (index > 0) await lab.press("Next");
    await checkStage(lab, blocks);
    await lab.look(`steps-${index + 1}`);
    if (!blocks.a2) continue;
    await lab.find("textbox", "Your numbers").fill(blocks.a2[0].map((value) => value.toFixed(4)).join(" "));
    await says(lab, "steps.verdict", "Read as a⁽²⁾. All 2 numbers agree.");
  }
  await lab.press("Back");
  const mine = stages[6].dTheta1.map((row) => row.map((value) => value.toFixed(4)).join(" ")).join("\n");
  await lab.find("textbox", "Your numbers").fill(mine);
  await says(lab, "steps.verdict", "Right so far");
  await lab.find("textbox", "Your numbers").fill(mine.replace("0.0332", "0.0663"));
  await says(lab, "steps.verdict", "Number 6 differs: ∂J/∂Θ⁽¹⁾₂₂ is 0.033171, not 0.0663.");
  await lab.look("steps-differs");
  await lab.press("Next");
  await lab.press("Apply");
  await openTool(lab, "Matrices");
  await lab.page.waitForFunction(() => document.querySelector('[data-id="matrices.Theta2.1.1"]')?.value.length > 5);
  near((await lab.call("setup")).weights[0].W[1][1], stages[7].newTheta1[1][2], 1e-14);
});

journey("a student types their own example on a phone", { ...PHONE, ...HOMEWORK }, async (lab) => {
  await openTool(lab, "Tools");
  await lab.byId("tool.steps").or(lab.find("combobox", "Tools")).waitFor();
  if (await lab.byId("tool.steps").count()) await openTool(lab, "Steps");
  else await lab.choose("Tools", "Steps");
  await lab.find("textbox", "Your inputs").fill("0,35 -0,9");
  await lab.find("textbox", "Your targets").fill("0.25");
  await lab.press("Use as data");
  await lab.look("steps-phone");
  await lab.choose("Stage", "7/8 · Gradients");
  await checkStage(lab, byHand([0.35, -0.9], 0.25)[6]);
  await lab.look("steps-phone-gradients");
  assert.deepEqual((await lab.call("setup")).data.y, [[0.25]]);
});

journey("a click brings Inspect forward and moves nothing, and Step does as it says", {}, async (lab) => {
  const tag = lab.find("slider", "Weight from x₂ to hidden 1 unit 3");
  const before = { box: await tag.boundingBox(), tags: await lab.page.locator('[data-role="slider"]').count() };
  await tag.click();
  await says(lab, "inspect.gradient", "finite difference");
  await lab.look("inspect-weight");
  assert.deepEqual(
    { box: await tag.boundingBox(), tags: await lab.page.locator('[data-role="slider"]').count() },
    before,
  );
  near(await resultOf(lab, "inspect.cost"), (await lab.call("gradient"))[0].W[1][2], 1e-5);
  await lab.call("set", { training: { optimizer: "adam", rate: 0.1, batch: 3 } });
  await lab.call("train", { epochs: 5 });
  await openTool(lab, "Inspect");
  const foreseen = await resultOf(lab, "inspect.update");
  await lab.call("train", { steps: 1 });
  near(foreseen, (await lab.call("setup")).weights[0].W[1][2], 1e-5);
});

journey("a filter is inspected at a chosen position", { fragment: "#preset=course-digits" }, async (lab) => {
  await lab.call("set", { network: { layers: [{ conv: 2, size: 3, activation: "relu" }, { pool: 2 }] } });
  await openTool(lab, "Inspect");
  await lab.byId("unit.1.2").click();
  await lab.press("Raise the tools");
  assert.equal(await lab.byId("network").count(), 0);
  await lab.type("Image row", 1);
  await lab.type("Column", 1);
  const { b } = (await lab.call("setup")).weights[0];
  assert.ok(Math.abs((await resultOf(lab, "inspect.sum")) - b[1]) < 1e-3, "a corner has no ink");
  await lab.type("Image row", 9);
  await lab.type("Column", 13);
  await says(lab, "inspect.sum", "+");
  await says(lab, "inspect.update", "=");
  await lab.look("inspect-filter");
});

journey("matrices are edited, copied and pasted in either notation", HOMEWORK, async (lab) => {
  await openTool(lab, "Matrices");
  await lab.type(/^Θ⁽¹⁾₂₁/, 0.125);
  await lab.press("Paste into Θ⁽¹⁾");
  await lab.find("textbox", "Matrix as text").fill("[[1 2]\n [3 4]\n [5 6]]");
  await says(lab, "matrices.verdict", "looks transposed");
  await lab.look("matrices-paste");
  await lab.press("Cancel");
  await lab.press("Paste into Θ⁽²⁾");
  await lab.find("textbox", "Matrix as text").fill("Theta2 =\n\n   1.0e-03  *\n\n   1.5000  -2.0000   3.0000\n");
  await lab.press("Replace");
  assert.deepEqual((await lab.call("setup")).weights[1], { W: [[-0.002], [0.003]], b: [0.0015] });
  await lab.press("W, b", "radio");
  await lab.press("Copy W⁽¹⁾");
  const copied = await lab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "W1 = np.array([[0.1, 0.125],\n  [0.4, 0.3]])");
  await lab.look("matrices");
});

journey("the far corner of a 25 × 401 matrix is reached", { fragment: "#preset=course-digits" }, async (lab) => {
  await openTool(lab, "Matrices");
  await lab.byId("matrices.Theta1.1.2").hover();
  await lab.page.mouse.wheel(0, 2000);
  await lab.page.mouse.wheel(50_000, 0);
  await lab.type(/^Θ⁽¹⁾₂₅,₄₀₀/, 7);
  assert.equal((await lab.call("setup")).weights[0].W[399][24], 7);
  assert.ok((await lab.page.locator('[data-role="spinbutton"]').count()) < 200);
  await lab.look("matrices-wide");
});

journey("the gradient check passes, and catches a mistake", { fragment: "#preset=gradient-check" }, async (lab) => {
  await openTool(lab, "Check");
  await says(lab, "check.verdict", "below the pass mark");
  await lab.look("check-passes");
  await lab.choose("Mistake to plant", "Regularise the biases too");
  await says(lab, "check.verdict", "Fails.");
  await says(lab, "check.table/row0", /Θ⁽.⁾.₀/);
  await lab.look("check-fails");
  await lab.call("set", { training: { lambda: 0 } });
  await says(lab, "check.verdict", "goes unnoticed");
});

journey("a linear stack is diagnosed, and collapses", { fragment: "#preset=linear-stack" }, async (lab) => {
  const { y, height } = await lab.byId("diagnosis.linear").boundingBox();
  assert.ok(y > 0 && y + height < 400);
  const [[before]] = await lab.call("predict", [[1, 2]]);
  await openTool(lab, "Matrices");
  await lab.look("diagnosis");
  await lab.press("Collapse linear layers");
  await lab.byId("diagnosis.linear").waitFor({ state: "detached" });
  near((await lab.call("predict", [[1, 2]]))[0][0], before, 1e-5);
});
