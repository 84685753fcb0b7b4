// Drives the built site in Chromium as a user would: controls are found by role and name, and get real pointer events.
import assert from "node:assert/strict";
import { mkdir } from "node:fs/promises";
import { after, test } from "node:test";
import { serve } from "../../web/tools/serve.ts";
import { launchChromium } from "./chromium.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export class Lab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async visit(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.page.evaluate(() => thetalab.ready);
  }

  /** Calls a method of window.thetalab. */
  call(method, ...values) {
    return this.page.evaluate(([method, values]) => thetalab[method](...values), [method, values]);
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: typeof name === "string" });
  }

  byId(id) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  press(name, role = "button") {
    return this.find(role, name).click();
  }

  async type(name, text, role = "spinbutton") {
    await this.find(role, name).click();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.type(`${text}`);
    await this.page.keyboard.press("Enter");
  }

  choose(name, option) {
    return this.find("combobox", name).selectOption({ label: option });
  }

  /** Drags through points given as shares of a control's width and height. */
  async drag(locator, points) {
    await this.settle();
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const [first, ...rest] = points.map(([across, down]) => [x + across * width, y + down * height]);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of rest) await this.page.mouse.move(...point, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Waits until this text is on screen. */
  sees(text) {
    return this.page.getByText(text).first().waitFor({ state: "attached" });
  }

  /** Closes the notice, unless it has already timed out. */
  dismiss() {
    return this.page.evaluate(() => document.querySelector('[aria-label="Dismiss"]')?.click());
  }

  /** Presses Train, and waits for the run to end by itself. */
  async train() {
    await this.press("Train");
    await this.find("button", "Train").waitFor({ timeout: 120_000 });
  }

  /** Waits for all that has happened to be drawn. */
  settle() {
    return this.page.evaluate(() => new Promise((drawn) => setTimeout(() => requestAnimationFrame(drawn), 60)));
  }

  /** Asserts that no label is cut short or lies on another. */
  async checkLabels() {
    await this.settle();
    const faults = await this.page.evaluate(() => {
      const name = (node) => node.textContent || node.ariaLabel;
      const live = (selector) => [...document.querySelectorAll(selector)].filter((node) => !node.closest("[inert]"));
      const found = live("[data-clipped]").map((node) => `clipped: ${name(node)}`);
      const boxes = live('[data-role="text"], [data-role="slider"]').map((node) => ({
        node,
        area: node.closest('[data-role="scroll"]'),
        box: node.getBoundingClientRect(),
      }));
      for (const [index, a] of boxes.entries()) {
        for (const b of boxes.slice(0, index)) {
          const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
          const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
          if (a.area === b.area && across > 1 && down > 1) found.push(`overlap: ${name(a.node)} / ${name(b.node)}`);
        }
      }
      return found;
    });
    assert.deepEqual(faults, []);
  }

  /** Checks the labels. With SCREENSHOTS=FOLDER, also saves the screen there in both themes. */
  async look(name) {
    await this.checkLabels();
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await mkdir(folder, { recursive: true });
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      await this.settle();
      await this.page.screenshot({ path: `${folder}/${name}-${colorScheme}.png` });
    }
  }
}

/** Runs in the page, and makes frames and workers' replies late, as on a very slow machine. */
function addLag(milliseconds) {
  const [request, later] = [requestAnimationFrame, setTimeout];
  window.requestAnimationFrame = (draw) => later(() => request(draw), milliseconds);
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listen) {
      set.call(this, (event) => later(() => listen(event), milliseconds));
    },
  });
}

let browser;
after(async () => (await browser)?.close());

/**
 * A test with a fresh profile, on a host that serves dist/ under a sub-path with no special headers. It fails on any
 * uncaught error in the page. `options` are Playwright's for a context, plus `fragment` and `isolated`.
 * A null `fragment` leaves the first visit to the steps. LAG=MILLISECONDS shows up steps that do not wait for the page.
 */
export function journey(name, options, steps) {
  test(name, async () => {
    const { fragment, isolated, ...contextOptions } = options;
    browser ??= launchChromium();
    const server = await serve("dist", { prefix: "/course/lab/", isolated });
    const context = await (await browser).newContext({
      ...DESKTOP,
      permissions: ["clipboard-read", "clipboard-write"],
      serviceWorkers: "block",
      ...contextOptions,
    });
    try {
      if (process.env.LAG) await context.addInitScript(addLag, Number(process.env.LAG));
      const lab = new Lab(await context.newPage(), server.url);
      const errors = [];
      lab.page.on("pageerror", (error) => errors.push(error.message));
      if (fragment !== null) await lab.visit(fragment);
      await steps(lab, server);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      server.stop();
    }
  });
}
