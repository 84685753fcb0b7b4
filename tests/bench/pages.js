import { execFileSync } from "node:child_process";
import { serve } from "../../web/tools/serve.ts";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `use(page)` on a fresh page of a served folder. Without a GPU, a small viewport leaves the cores to training. */
export async function withPage(
  browser,
  folder,
  { isolated = true, viewport = { width: 400, height: 300 }, prepare },
  use,
) {
  const server = await serve(folder, { isolated });
  const context = await browser.newContext({ viewport, serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    if (prepare) await page.addInitScript(prepare);
    await page.goto(server.url);
    await page.evaluate(() => globalThis.thetalab?.ready);
    return await use(page);
  } finally {
    await context.close();
    server.stop();
  }
}

/** The resident memory of the largest tab's process, which holds the page, its workers and the browser's own code. */
export async function tabMegabytes(browser, page) {
  await page.requestGC();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", tabs.join()], { encoding: "utf8" }).trim().split(/\s+/);
  return (Math.max(...kibibytes) * 1024) / 1e6;
}

export function markdownTable(heading, rows) {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export const milliseconds = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
export const spread = (values) => `${milliseconds(median(values))}; at most ${milliseconds(Math.max(...values))}`;

export function acrossCases(cases, valueFor) {
  const slowest = cases.reduce((a, b) => (valueFor(b) > valueFor(a) ? b : a));
  return `${spread(cases.map(valueFor))} (\`${slowest.id}\`)`;
}
