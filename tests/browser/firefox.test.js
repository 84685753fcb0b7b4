// The main journeys in Firefox.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../web/tools/serve.ts";
import { launchFirefox } from "../support/firefox.js";
import { journey } from "../support/lab.js";

let firefox;
before(async () => {
  firefox = await launchFirefox();
});
after(() => firefox?.close());

class Tab {
  constructor(page) {
    this.page = page;
  }

  async visit(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.evaluate(() => thetalab.ready);
  }

  call(method, ...values) {
    return this.page.evaluate((method, values) => thetalab[method](...values), method, values);
  }

  async press(name, role = "button") {
    await (await this.page.waitForSelector(`[data-role="${role}"][aria-label="${name}"]`)).click();
  }

  /** Polled from here, since the page's policy forbids the code that Puppeteer would make inside it. */
  async sees(text) {
    const isThere = (text) =>
      new Promise((done) => setTimeout(() => done(document.body.textContent.includes(text)), 50));
    while (!(await this.page.evaluate(isThere, text)));
  }
}

/** A fresh port is a fresh origin, with no storage and no service worker. */
async function inFirefox(steps) {
  const server = await serve("dist", { prefix: "/course/lab/" });
  const page = await firefox.browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  try {
    const result = await steps(new Tab(page), server);
    assert.deepEqual(errors, []);
    return result;
  } finally {
    await page.close();
    server.stop();
  }
}

const firefoxJourney = (name, steps) => test(name, { timeout: 300_000 }, () => inFirefox(steps));

firefoxJourney("a gate is edited by hand, undone, and shared as a link", async (tab, { url }) => {
  await tab.visit(`${url}#preset=and`);
  await tab.press("Bias of output", "slider");
  await tab.press("Bias of output", "spinbutton");
  await tab.page.keyboard.type("-10\n");
  await tab.sees("Computes OR");
  const link = await tab.call("link");
  await tab.press("Undo");
  await tab.sees("Computes AND");
  await tab.page.goto("about:blank");
  await tab.visit(link);
  await tab.sees("Computes OR");
});

firefoxJourney("Train learns XOR with the server stopped", async (tab, server) => {
  await tab.visit(server.url);
  await tab.sees("Ready offline");
  server.stop();
  await tab.visit();
  assert.ok(await tab.page.evaluate(() => crossOriginIsolated));
  await tab.press("Train");
  await tab.sees("Computes XOR · 4 of 4 right");
  if (process.env.SCREENSHOTS) await tab.page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox.png` });
});

firefoxJourney("the single file trains from file://", async (tab) => {
  await tab.visit(pathToFileURL(path.resolve("dist/thetalab.html")).href);
  await tab.call("open", "course-digits");
  assert.equal((await tab.call("train", { steps: 2 })).steps, 2);
});

const RUNS = { "learn-xor": 300, "learn-and": 300, spiral: 300, "course-digits": 3, "image-conv": 3 };

async function trainedWeights(lab) {
  const weights = {};
  for (const [preset, steps] of Object.entries(RUNS)) {
    await lab.call("open", preset);
    await lab.call("train", { steps });
    weights[preset] = await lab.page.evaluate(async () => JSON.stringify((await thetalab.setup()).weights));
  }
  return weights;
}

journey("a seed gives the same bits as in Chromium", { isolated: true }, async (lab) => {
  const expected = await trainedWeights(lab);
  const actual = await inFirefox(async (tab, { url }) => {
    await tab.visit(url);
    return trainedWeights(tab);
  });
  for (const preset of Object.keys(RUNS)) assert.ok(actual[preset] === expected[preset], preset);
});
