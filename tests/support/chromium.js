import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** CHROMIUM, else the one on the PATH, else Playwright's own. */
const executablePath = process.env.CHROMIUM || execSync("command -v chromium || true").toString().trim() || undefined;

export const launchChromium = (args = []) =>
  chromium.launch({
    ...(executablePath ? { executablePath } : { channel: "chromium" }),
    args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", ...args],
  });
