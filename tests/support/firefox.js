import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";

const executablePath = process.env.FIREFOX || execSync("command -v firefox-esr").toString().trim();

/** Headless Firefox has no WebGL 2 on Linux, so there it gets a display of its own. */
async function startDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY) return {};
  const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { server, env: { ...process.env, DISPLAY: `:${`${number}`.trim()}` } };
}

/** Playwright drives only its own build of Firefox, so the one that users have is driven by Puppeteer. */
export async function launchFirefox() {
  const { server, env } = await startDisplay();
  const options = { browser: "firefox", executablePath, headless: false, env, timeout: 180_000 };
  try {
    const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
    return { browser, close: () => browser.close().finally(() => server?.kill()) };
  } catch (failure) {
    server?.kill();
    throw failure;
  }
}
