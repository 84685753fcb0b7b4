// Times large files from the picker to a new experiment. It prints the table of docs/importing.md.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { serve } from "../../web/tools/serve.ts";
import { launchChromium } from "../support/chromium.js";
import { measurementsCsv, mnistCsv } from "./large_files.js";

const FILES = { "All of MNIST as CSV": mnistCsv, "A table of 15 columns": () => measurementsCsv(100e6) };

const folder = await mkdtemp(path.join(tmpdir(), "thetalab-"));
const file = path.join(folder, "large.csv");
const server = await serve("dist");
const browser = await launchChromium();
const session = await browser.newBrowserCDPSession();

async function processorSeconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
}

/** The processor time of the page and its workers, which other load on the machine hardly changes. */
async function seconds(steps) {
  const start = await processorSeconds();
  await steps();
  return `${((await processorSeconds()) - start).toFixed(1)} s`;
}

try {
  console.log("| File | Size | To the preview | Then to the experiment |\n|---|---|---|---|");
  for (const [name, make] of Object.entries(FILES)) {
    const bytes = make();
    await writeFile(file, bytes);
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(300_000);
    await page.goto(server.url);
    const picking = page.waitForEvent("filechooser");
    await page.locator('[data-id="data.file"]').click();
    const accept = page.getByRole("button", { name: "Use these data" });
    const preview = await seconds(async () => {
      await (await picking).setFiles(file);
      await accept.waitFor();
    });
    const opened = await seconds(async () => {
      await accept.click();
      await page.getByText("Opened large.csv").first().waitFor();
    });
    console.log(`| ${name} | ${Math.round(bytes.length / 1e6)} MB | ${preview} | ${opened} |`);
    await page.close();
  }
} finally {
  await browser.close();
  server.stop();
  await rm(folder, { recursive: true });
}
