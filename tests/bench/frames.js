// The page's work for a frame. Two cores leave it waiting behind the training threads and the software that stands in
// for a GPU, so the browser's trace gives its own processor time, and the time that passed.
import { acrossCases, markdownTable, median, withPage } from "./pages.js";

const LEAST_FRAMES = 5;

/** Repeats `act` until it has caused several frames, and gives their medians in milliseconds. */
async function timeFrames(page, id, act) {
  const browser = page.context().browser();
  const frames = [];
  while (frames.length < LEAST_FRAMES) {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await act();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    frames.push(...traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur));
  }
  const [own, passed] = ["tdur", "dur"].map((key) => median(frames.map((frame) => frame[key] / 1000)));
  return { id, own, passed };
}

const train = (page) =>
  page.evaluate(async () => {
    await thetalab.reset();
    await thetalab.train({ seconds: 1.5 });
  });

async function open(page, id) {
  await page.evaluate((id) => thetalab.open(id), id);
  return (await page.evaluate(() => thetalab.evaluate())).train.rows > 0;
}

async function timePresets(page) {
  const results = [];
  for (const { id } of await page.evaluate(() => thetalab.presets())) {
    if (await open(page, id)) results.push(await timeFrames(page, id, () => train(page)));
  }
  return results;
}

async function timeTools(page) {
  const results = [];
  for (const id of ["spiral", "course-digits", "mnist-cnn"]) {
    await open(page, id);
    await page.locator('[data-id="unit.1.1"]').click();
    for (const tab of await page.getByRole("tablist", { name: "Tools" }).getByRole("tab").all()) {
      await tab.click();
      results.push(await timeFrames(page, `${id}, ${await tab.getAttribute("aria-label")}`, () => train(page)));
    }
  }
  return results;
}

/** A move of the pointer is acted on, and the decision map made anew, within the next frame. */
async function timeDrags(page) {
  const results = [];
  for (const id of ["xnor", "circle", "spiral"]) {
    await open(page, id);
    const bias = page.getByRole("slider", { name: "Bias of output" });
    await bias.hover();
    await page.mouse.down();
    const { x, y } = await bias.boundingBox();
    results.push(await timeFrames(page, id, () => page.mouse.move(x + 200, y, { steps: 30 })));
    await page.mouse.up();
  }
  return results;
}

export async function framesTable(browser) {
  const rows = [];
  for (const [title, measure] of [
    ["While a preset trains", timePresets],
    ["With each tool open, on three presets", timeTools],
    ["From a drag of a weight to its decision map", timeDrags],
  ]) {
    console.error(`Running ${measure.name}`);
    const results = await withPage(browser, "dist", { viewport: { width: 1280, height: 720 } }, measure);
    rows.push([title, acrossCases(results, ({ own }) => own), acrossCases(results, ({ passed }) => passed)]);
  }
  return markdownTable(["A frame", "The page's own work", "Time that passed"], rows);
}
