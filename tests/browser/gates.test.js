import assert from "node:assert/strict";
import { journey, PHONE } from "../support/lab.js";

const answers = async (lab) => {
  const outputs = await lab.call("predict", [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  return outputs.map(([output]) => Math.round(output)).join("");
};

journey("a new user turns AND into OR by editing a bias, and undoes it", {}, async (lab) => {
  await lab.look("first-screen");
  await lab.press("AND");
  await lab.sees("Computes AND · 4 of 4 right");
  await lab.press("Bias of output", "slider");
  await lab.page.keyboard.type("-10\n");
  await lab.sees("Computes OR · 2 of 4 right");
  await lab.press("Target of row 2: 0");
  await lab.press("Target of row 3: 0");
  await lab.sees("Computes OR · 4 of 4 right");
  await lab.look("and-into-or");
  for (let step = 0; step < 3; step++) await lab.press("Undo");
  await lab.sees("Computes AND · 4 of 4 right");
});

journey("dragging a weight is live, and is one undo step", { fragment: "#preset=and" }, async (lab) => {
  await lab.drag(lab.find("slider", "Bias of output"), [
    [0.5, 0.5],
    [1, 0.5],
    [2, 0.5],
  ]);
  assert.equal(await answers(lab), "0111");
  await lab.page.keyboard.press("Control+Z");
  assert.deepEqual((await lab.call("setup")).weights, [{ W: [[20], [20]], b: [-30] }]);
  await lab.page.getByRole("button", { name: "Undo", exact: true, disabled: true }).waitFor();
});

journey("Train learns XOR, Reset rewinds, and Step makes one update", {}, async (lab) => {
  const start = (await lab.call("setup")).weights;
  await lab.train();
  await lab.sees("Computes XOR · 4 of 4 right");
  await lab.look("xor-learned");
  await lab.press("Reset");
  assert.deepEqual((await lab.call("setup")).weights, start);
  const [gradient] = await lab.call("gradient");
  await lab.press("Step");
  await lab.find("status", "Epoch").filter({ hasText: /^1$/ }).waitFor();
  const { weights, training } = await lab.call("setup");
  assert.ok(Math.abs(weights[0].W[0][0] - (start[0].W[0][0] - training.rate * gradient.W[0][0])) < 1e-12);
});

journey("the architecture is edited on the diagram", {}, async (lab) => {
  await lab.press("Increase Units in hidden 1");
  await lab.press("Add a layer before output");
  await lab.choose("Activation of hidden 2", "Tanh");
  await lab.type("Units in hidden 2", 2);
  await lab.choose("Kind of output", "Sigmoid, squared error");
  assert.deepEqual((await lab.call("setup")).network, {
    input: [2],
    layers: [
      { dense: 4, activation: "sigmoid" },
      { dense: 2, activation: "tanh" },
    ],
    output: { units: 1, activation: "sigmoid", loss: "squared" },
  });
  await lab.sees("25 parameters in all");
  await lab.look("two-hidden-layers");
  await lab.press("Remove hidden 1");
  await lab.sees("9 parameters in all");
});

journey("a Boolean expression fills the targets, and a bad one says why", {}, async (lab) => {
  await lab.type("Targets", "x1 and not x2 or x3", "textbox");
  assert.deepEqual((await lab.call("setup")).data.y.flat(), [0, 1, 0, 1, 1, 1, 0, 1]);
  await lab.type("Learning rate", "fast");
  await lab.sees("Learning rate must be a number");
  await lab.type("Targets", "NAND", "textbox");
  assert.equal(await lab.page.getByRole("alert").count(), 0);
  assert.equal(await lab.find("textbox", "Targets").inputValue(), "not (x1 and x2 and x3)");
  assert.deepEqual((await lab.call("setup")).data.y.flat(), [1, 1, 1, 1, 1, 1, 1, 0]);
});

for (const [place, options] of Object.entries({
  "on a phone": PHONE,
  "under a lesson on a phone": { ...PHONE, viewport: { width: 390, height: 490 } },
  "on a projector": { viewport: { width: 985, height: 554 } },
})) {
  journey(`all nine numbers of a 2-2-1 are drawn ${place}`, { ...options, fragment: "#preset=xnor" }, async (lab) => {
    if (!options.isMobile) await lab.press("Steps", "tab");
    assert.equal(await lab.byId("network").getByRole("slider").count(), 9);
    await lab.checkLabels();
  });
}

journey(
  "XNOR is built by hand from AND, NOR and OR, and swapping its hidden units changes nothing",
  {},
  async (lab) => {
    await lab.type("Targets", "x1 xnor x2", "textbox");
    await lab.press("Decrease Units in hidden 1");
    const wiring = [
      ["hidden 1 unit 1", -30, { "x₁": 20, "x₂": 20 }],
      ["hidden 1 unit 2", 10, { "x₁": -20, "x₂": -20 }],
      ["output", -10, { "hidden 1 unit 1": 20, "hidden 1 unit 2": 20 }],
    ];
    for (const [unit, bias, weights] of wiring) {
      const named = Object.entries(weights).map(([source, value]) => [`Weight from ${source} to ${unit}`, value]);
      for (const [name, value] of [[`Bias of ${unit}`, bias], ...named]) {
        await lab.press(name, "slider");
        await lab.type(name, value);
      }
    }
    await lab.sees("Computes XNOR · 4 of 4 right");
    const outputs = async () =>
      (
        await lab.call("predict", [
          [0, 0],
          [0, 1],
        ])
      ).map(([output]) => output.toFixed(6));
    assert.deepEqual(await outputs(), ["0.999955", "0.000045"]);
    await lab.look("xnor-by-hand");
    await lab.press("Hidden 1 unit 1");
    await lab.press("Swap with unit 2");
    assert.deepEqual((await lab.call("setup")).weights[0].b, [10, -30]);
    assert.deepEqual(await outputs(), ["0.999955", "0.000045"]);
  },
);
