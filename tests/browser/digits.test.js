import assert from "node:assert/strict";
import { journey, PHONE } from "../support/lab.js";

const SEVEN = [
  [0.3, 0.25],
  [0.7, 0.25],
  [0.58, 0.5],
  [0.45, 0.8],
];
const ONE = [
  [0.52, 0.2],
  [0.48, 0.8],
];

const draw = (lab, stroke) => lab.drag(lab.byId("pad.surface"), stroke);
const reads = (lab, digit) => lab.find("status", "Answer").getByText(`${digit}`).waitFor({ state: "attached" });
const isEmpty = (lab) => lab.sees("Draw a digit here");

async function assertInSight(lab, ids) {
  await lab.settle();
  const column = await lab.byId("column.results").boundingBox();
  for (const id of ids) {
    const { y, height } = await lab.byId(id).boundingBox();
    assert.ok(y >= column.y && y + height <= column.y + column.height, `${id} is out of sight`);
  }
}

journey(
  "the course's network learns, and reads a small 7 in a corner",
  { fragment: "#preset=course-digits" },
  async (lab) => {
    await lab.sees("It only guesses so far");
    await assertInSight(lab, ["pad.surface", "pad.answer", "pad.outputs", "pad.clear"]);
    await lab.press("Images", "tab");
    await lab.train();
    const { train } = await lab.call("evaluate");
    assert.ok(train.accuracy >= 0.945, `accuracy ${train.accuracy}`);
    await draw(
      lab,
      SEVEN.map(([x, y]) => [0.03 + x / 4, 0.7 + y / 4]),
    );
    await reads(lab, 7);
    await lab.look("digits-small-seven");

    await lab.press("Centre it", "checkbox");
    await lab.settle();
    assert.notEqual(await lab.find("status", "Answer").textContent(), "7");
  },
);

journey("a digit is shifted until it is misread", { fragment: "#preset=course-digits" }, async (lab) => {
  await lab.call("train", { epochs: 25 });
  const trained = await lab.call("setup");
  await lab.press("Draw a digit");
  assert.deepEqual(await lab.call("setup"), trained);
  await lab.dismiss();
  await draw(lab, ONE);
  await reads(lab, 1);
  await lab.drag(lab.byId("pad.shift.x"), [
    [0.5, 0.5],
    [0.95, 0.5],
  ]);
  await lab.sees("was 1");
  assert.equal(await lab.byId("pad.label").inputValue(), "1");
  await lab.look("digits-shifted");
  await lab.press("Clear");
  await isEmpty(lab);
  assert.equal(await lab.byId("pad.shift.x").inputValue(), "0");
});

journey("a cell of the confusion matrix opens its digits", { fragment: "#preset=one-vs-all" }, async (lab) => {
  await lab.call("train", { epochs: 15 });
  const { test } = await lab.call("evaluate");
  await lab.find("button", `${Math.round(test.rows * (1 - test.accuracy))} mistakes`).waitFor();
  const cell = lab.find("button", /^4 read as 9: /);
  const count = Number((await cell.getAttribute("aria-label")).split(": ")[1]);
  await cell.click();
  await lab.sees(`${count} examples`);
  const tiles = lab.find("button", /^Row \d+: 4, read as 9$/);
  assert.equal(await tiles.count(), count);
  await tiles.first().click();
  await lab.sees("should be 4");
  await reads(lab, 9);
  await assertInSight(lab, ["pad.surface"]);

  await lab.press("Browse the data");
  await lab.choose("True class", "Only 8");
  await lab.press("Next page");
  await lab.sees(/^\d\d–\d+ of 200 examples/);
  await lab.look("digits-browser");
});

journey("a drawing is labelled, added to the data and removed", { fragment: "#preset=course-digits" }, async (lab) => {
  await draw(lab, SEVEN);
  await lab.choose("Label", "7");
  await lab.press("Add to training data");
  await isEmpty(lab);
  assert.equal((await lab.call("evaluate")).train.rows, 5001);
  await lab.press("Your drawing");
  await lab.find("button", /^Row 5001: 7/).waitFor();
  await lab.look("digits-yours");
  await lab.press("Remove drawing 1");
  await lab.sees("5,000 training rows");
});

journey("the eraser, undo and samples, also by keyboard", { fragment: "#preset=digit-reader" }, async (lab) => {
  assert.equal((await lab.call("draw", [SEVEN])).digit, 7);
  await reads(lab, 7);
  await lab.press("Images", "tab");
  await lab
    .byId("network")
    .getByRole("button", { name: /^Output.*7$/ })
    .waitFor();
  await lab.look("digits-reader");
  await lab.press("Eraser");
  await draw(lab, [
    [0.25, 0.25],
    [0.72, 0.25],
  ]);
  await reads(lab, 1);
  await lab.press("Undo stroke");
  await reads(lab, 7);
  await lab.sees("5,000 training rows");
  await lab.find("button", "Sample of 3").press("Enter");
  await reads(lab, 3);
  await lab.byId("pad.surface").press("Delete");
  await isEmpty(lab);
});

journey("on a phone, Draw a digit lands on the pad, and a finger draws", PHONE, async (lab) => {
  await lab.find("button", "Menu").tap();
  await lab.find("button", "Draw a digit").tap();
  await isEmpty(lab);
  await assertInSight(lab, ["pad.surface", "pad.answer", "pad.outputs", "pad.clear"]);
  const pad = await lab.byId("pad.surface").boundingBox();
  assert.ok(pad.width >= 300);
  const browser = await lab.page.context().newCDPSession(lab.page);
  const touch = (type, points) =>
    browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x: pad.x + x * pad.width, y: pad.y + y * pad.height })),
    });
  // Upwards, which would scroll any other part of the pane.
  for (const [index, point] of SEVEN.toReversed().entries()) await touch(index ? "touchMove" : "touchStart", [point]);
  await reads(lab, 7);
  await touch("touchEnd", []);
  assert.deepEqual(await lab.byId("pad.surface").boundingBox(), pad);
  await lab.look("digits-phone");
});

journey("a table's classes have a confusion matrix too", {}, async (lab) => {
  const kinds = ["Adelie", "Chinstrap", "Gentoo"];
  const rows = Array.from({ length: 90 }, (_, i) => `${180 + (i % 3) * 15 + (i % 20)},${3000 + i * 7},${kinds[i % 3]}`);
  await lab.page.evaluate(
    (text) => thetalab.importFile("birds.csv", new TextEncoder().encode(text)),
    ["flipper,mass,species", ...rows].join("\n"),
  );
  await lab.call("train", { epochs: 100 });
  await lab.press("Training", "radio");
  await lab.find("button", /^Gentoo read as Gentoo/).scrollIntoViewIfNeeded();
  await lab.look("digits-table-matrix");
  await lab.press(/^Gentoo read as Gentoo/);
  const cells = await lab.find("table", "Examples").getByRole("row").nth(1).getByRole("cell").allTextContents();
  assert.ok(rows.includes(`${cells[3]},${cells[4]},Gentoo`), `${cells} is no row of the file`);
  await lab.look("digits-table-rows");
});
