// node tests/bench/run.js [WORKLOAD… | frames | latency | rows | hour]: prints Markdown tables, with progress on the error stream.
import { cpus } from "node:os";
import { launchChromium } from "../support/chromium.js";
import { framesTable } from "./frames.js";
import { hourTable, rowsTable } from "./growth.js";
import { latencyTable } from "./latency.js";
import { throughputTable } from "./throughput.js";
import { WORKLOADS } from "./workloads.js";

const TABLES = { frames: framesTable, latency: latencyTable, rows: rowsTable, hour: hourTable };
const known = Object.keys({ ...WORKLOADS, ...TABLES });
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known.filter((name) => name !== "hour");
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no workload called "${unknown}". Choose from ${known.join(", ")}.`);
  process.exit(1);
}

const browser = await launchChromium();
try {
  const names = wanted.filter((name) => name in WORKLOADS);
  if (names.length > 0) console.log(`\n${await throughputTable(browser, names)}`);
  for (const name of wanted.filter((name) => name in TABLES)) console.log(`\n${await TABLES[name](browser)}`);
  console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model.trim()}.`);
} finally {
  await browser.close();
}
