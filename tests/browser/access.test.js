import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { journey, PHONE } from "../support/lab.js";

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

async function checkAxe(lab, where) {
  await lab.settle();
  if (!(await lab.page.evaluate(() => "axe" in window))) await lab.page.evaluate(axeSource);
  const { violations } = await lab.page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const found = violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].html.slice(0, 160)}`);
  assert.deepEqual(found, []);
}

/** Presses Tab until the control has the focus. */
async function tabTo(lab, id) {
  for (let presses = 0; presses < 200; presses++) {
    if (await lab.page.evaluate((id) => document.activeElement.dataset.id === id, id)) return;
    await lab.page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${id}`);
}

journey("axe-core finds nothing in any tool or dialog", {}, async (lab) => {
  await checkAxe(lab, "first screen");
  await lab.call("train", { epochs: 500 });
  await lab.press("Bias of output", "slider");
  for (const tab of await lab.find("tablist", "Tools").getByRole("tab").all()) {
    await tab.click();
    await checkAxe(lab, await tab.getAttribute("aria-label"));
  }
  for (const dialog of ["presets", "lessons", "settings", "files", "share"]) {
    await lab.byId(dialog).click();
    await checkAxe(lab, dialog);
    await lab.page.keyboard.press("Escape");
  }
});

journey(
  "axe-core finds nothing in points, digits or a lesson, in the dark theme",
  { colorScheme: "dark" },
  async (lab) => {
    for (const preset of ["three-classes", "course-digits"]) {
      await lab.call("open", preset);
      await checkAxe(lab, preset);
    }
    const [{ link }] = await lab.call("lessons");
    await lab.visit(new URL(link).hash);
    await lab.page.getByRole("complementary").waitFor();
    await checkAxe(lab, "lesson");
  },
);

journey("a gate is rewired, trained and undone by keyboard alone", {}, async (lab) => {
  const { keyboard } = lab.page;
  await keyboard.press("p");
  await tabTo(lab, "presets.and");
  await keyboard.press("Enter");
  await tabTo(lab, "weight.1.1.bias");
  assert.equal(await lab.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
  for (let presses = 0; presses < 20; presses++) await keyboard.press("ArrowUp");
  await lab.sees("Computes OR");
  await keyboard.press("s");
  await lab.find("status", "Epoch").filter({ hasText: /^1$/ }).waitFor();
  await keyboard.press("Control+z");
  await lab.page.locator("#announcer").filter({ hasText: "Undone: Train" }).waitFor({ state: "attached" });
  await keyboard.press("?");
  await lab.find("table", "Shortcuts").waitFor();
});

journey(
  "points are painted, a tool is chosen and a matrix is edited by keyboard alone",
  { fragment: "#preset=paint" },
  async (lab) => {
    const { keyboard } = lab.page;
    await tabTo(lab, "map.brush.surface");
    for (const key of ["Enter", "ArrowUp", "ArrowLeft", "Enter"]) await keyboard.press(key);
    assert.equal((await lab.call("evaluate")).train.rows, 2);
    await keyboard.press("[");
    assert.equal(await lab.page.evaluate(() => document.activeElement.dataset.id), "tool.curve");
    for (let presses = 0; presses < 3; presses++) await keyboard.press("ArrowRight");
    await tabTo(lab, "matrices.Theta1.1.1");
    await keyboard.type("0.75\n");
    assert.equal((await lab.call("setup")).weights[0].b[0], 0.75);
  },
);

journey("every control of every tool and dialog is a stop for Tab, or in a group with one", {}, async (lab) => {
  const unreachable = () =>
    lab.page.evaluate(() =>
      [...document.querySelectorAll("[data-control]:not([aria-disabled], [inert] *)")]
        .filter(({ dataset }) => !["img", "status", "scrim", "progressbar"].includes(dataset.role))
        .filter(
          (node) =>
            node.tabIndex < 0 &&
            ![...node.parentElement.children].some((other) => other.role === node.role && other.tabIndex === 0),
        )
        .map(({ dataset }) => dataset.id),
    );
  for (const preset of ["circle", "digit-reader"]) {
    await lab.call("open", preset);
    await lab.settle();
    for (const tab of await lab.find("tablist", "Tools").getByRole("tab").all()) {
      await tab.press("Enter");
      assert.deepEqual(await unreachable(), []);
    }
  }
  for (const dialog of ["presets", "lessons", "settings", "files", "share"]) {
    await lab.byId(dialog).press("Enter");
    assert.deepEqual(await unreachable(), []);
    await lab.page.keyboard.press("Escape");
  }
});

journey("on a phone, a gate is edited and trained by touch", PHONE, async (lab) => {
  await lab.look("phone-network");
  await lab.find("slider", "Bias of output").tap();
  await lab.look("phone-selection");
  await lab.find("button", "Train").tap();
  await lab.sees("Computes XOR · 4 of 4 right");
  for (const pane of ["Results", "Data", "Training", "Tools"]) {
    await lab.find("tab", pane).tap();
    await lab.look(`phone-${pane.toLowerCase()}`);
  }
  await checkAxe(lab, "phone");
});

journey("a tablet, and a projector with large type, have room for everything", {}, async (lab) => {
  await lab.call("train", { epochs: 2000 });
  await lab.press("Settings");
  await lab.press("Large", "radio");
  await lab.press("Close");
  await lab.look("projector");
  await lab.press("Settings");
  await lab.press("Usual", "radio");
  await lab.press("Close");
  await lab.page.setViewportSize({ width: 820, height: 1100 });
  await lab.look("tablet");
});
