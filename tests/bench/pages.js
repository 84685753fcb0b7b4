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

export function markdownTable(heading, rows) {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
