// How time and memory grow with the rows, and memory with the length of a run.
import { markdownTable, tabMegabytes, withPage } from "./pages.js";
import { makeRows, setupOf, WORKLOADS } from "./workloads.js";

/** Runs in the lab's page. */
async function timeRows(setup) {
  const timed = async (action) => {
    const start = performance.now();
    await action();
    return Math.round(performance.now() - start);
  };
  const opening = await timed(() => thetalab.open({ ...setup, data: globalThis.rows }));
  const training = await timed(() => thetalab.train({ epochs: 3 }));
  return [opening, training, await timed(() => thetalab.evaluate())].map((time) => `${time} ms`);
}

export async function rowsTable(browser) {
  const { table } = WORKLOADS;
  const lines = [];
  for (const count of [30_000, 300_000]) {
    await withPage(browser, "dist", {}, async (page) => {
      await page.evaluate(() => thetalab.train({ steps: 1 }));
      await page.evaluate(
        `void (globalThis.rows = (${makeRows})("dense", ${count}, ${table.sizes[0]}, ${table.sizes.at(-1)}))`,
      );
      const before = await tabMegabytes(browser, page);
      const times = await page.evaluate(timeRows, setupOf(table));
      lines.push([
        count.toLocaleString("en"),
        ...times,
        `${Math.round((await tabMegabytes(browser, page)) - before)} MB`,
      ]);
    });
  }
  return markdownTable(["Rows of `table`", "Opening", "Three epochs", "Evaluating", "Memory added"], lines);
}

export function hourTable(browser) {
  return withPage(browser, "dist", { isolated: false }, async (page) => {
    await page.evaluate(() => thetalab.open("mnist-cnn"));
    await page.evaluate(() => void thetalab.train({ seconds: 4000 }));
    const minutes = [1, 10, 20, 30, 40, 50, 60];
    const start = performance.now();
    const sizes = [];
    for (const minute of minutes) {
      await page.waitForTimeout(start + 60_000 * minute - performance.now());
      sizes.push(Math.round(await tabMegabytes(browser, page)));
      console.error(
        `${sizes.at(-1)} MB after ${minute} min, at epoch ${await page.locator('[data-id="run.epoch"]').textContent()}`,
      );
    }
    return markdownTable(["Minutes of `mnist-cnn`", ...minutes], [["The tab's size, MB", ...sizes]]);
  });
}
