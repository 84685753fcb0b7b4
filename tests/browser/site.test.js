// What the site weighs, whom it talks to, and how it sits on a screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { MNIST } from "../../web/src/offline/release.ts";
import { filesIn } from "../../web/tools/files.ts";
import { bundledPackages } from "../../web/tools/notices.ts";
import { serve } from "../../web/tools/serve.ts";
import { journey } from "../support/lab.js";

const read = (file) => readFileSync(`dist/${file}`);
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
const IS_QUICK = Boolean(process.env.QUICK);

journey("little is fetched before the first frame, and each file once", { fragment: null }, async (lab) => {
  await lab.page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.firstFrame ??= performance.now();
      clear.call(this, mask);
    };
  });
  await lab.visit();
  const fetched = await lab.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ responseEnd }) => responseEnd < firstFrame)
      .map(({ name, initiatorType }) => [name.slice(document.baseURI.length).split("?")[0], initiatorType]),
  );
  for (const early of ["page.wasm", "inter-regular.ttf", "inter-semibold.ttf"]) {
    assert.deepEqual(
      fetched.filter(([file, by]) => file === early && by !== "css"),
      [[early, "link"]],
    );
  }
  const size = sum([...new Set(["index.html", ...fetched.map(([file]) => file)])].map((f) => gzipSync(read(f)).length));
  console.log(`${size} bytes gzipped before the first frame`);
  if (!IS_QUICK) assert.ok(size <= 900_000);
});

test("the offline copy takes under 6 MB", { skip: IS_QUICK && "needs a full build" }, async () => {
  const kept = (await filesIn("dist")).filter((file) => file !== MNIST && file !== "thetalab.html");
  const size = sum(kept.map((file) => read(file).length));
  console.log(`${size} bytes are kept for offline use`);
  assert.ok(size < 6_000_000);
});

test("every bundled package has its notice", async () => {
  const notices = read("THIRD_PARTY.txt").toString();
  const missing = (await bundledPackages()).filter((name) => !notices.includes(`\n## ${name}\n`));
  assert.deepEqual(missing, [], "Run `make notices`.");
});

journey("no request leaves the site, and the policy would stop one", { fragment: null }, async (lab) => {
  const requests = [];
  lab.page.context().on("request", (request) => requests.push(request.url()));
  await lab.page.addInitScript(() => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
  });
  await lab.visit("#preset=course-digits");
  await lab.call("train", { steps: 1 });
  await lab.press("Share");
  await lab.settle();
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(lab.url)),
    [],
  );
  assert.deepEqual(await lab.page.evaluate(() => blocked), []);

  const otherSite = await serve("dist");
  await lab.page
    .evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => {}), otherSite.url)
    .finally(otherSite.stop);
  await lab.page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "0" })));
  await lab.settle();
  assert.deepEqual(await lab.page.evaluate(() => blocked), ["connect-src", "script-src-elem"]);
});

journey("the manifest and its icons are sound", {}, async (lab) => {
  const devtools = await lab.page.context().newCDPSession(lab.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons.filter(({ type }) => type === "image/png")) {
    assert.equal(`${read(src).readUInt32BE(16)}x${read(src).readUInt32BE(20)}`, sizes);
  }
});

journey("no frame is drawn while nothing happens", {}, async (lab) => {
  await lab.train();
  // The autosave's answer may still draw one, at any moment, so this waits for a long quiet.
  const longestQuiet = await lab.page.evaluate(async () => {
    let quiet = 0;
    WebGL2RenderingContext.prototype.clear = () => {
      quiet = 0;
    };
    for (let frame = 0; frame < 900 && quiet < 90; frame++, quiet++) await new Promise(requestAnimationFrame);
    return quiet;
  });
  assert.equal(longestQuiet, 90);
});

journey("training goes on in a hidden tab", {}, async (lab) => {
  const start = await lab.call("evaluate");
  // A headless page is never hidden, so it is treated as a browser would treat it: no frames, and no timely timers.
  await lab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    window.setTimeout = () => 0;
    document.querySelector('button[aria-label="Train"]').click();
    return new Promise((ended) => {
      new MutationObserver(ended).observe(document.getElementById("announcer"), { childList: true });
    }).then(() => {});
  });
  assert.ok(start.train.accuracy < 1);
  assert.equal((await lab.call("evaluate")).train.accuracy, 1);
});

/** One canvas pixel for each of the screen's, and the drawing lies under the controls. */
async function checkScale(lab, ratio) {
  await lab.settle();
  const [width, shown] = await lab.page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.offsetWidth]);
  assert.equal(width, Math.round(shown * ratio));
  // What the canvas draws for the Train button is exactly under its element: accent just inside, paper just outside.
  const { x, y, width: across, height } = await lab.find("button", "Train").boundingBox();
  const picture = (await lab.page.screenshot({ scale: "css" })).toString("base64");
  const places = [x - 3, x + 3, x + across - 3, x + across + 2].map((place) => [place, y + height / 2]);
  const reds = await lab.page.evaluate(
    async ([picture, places]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const pixels = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pixels.drawImage(image, 0, 0);
      return places.map((place) => pixels.getImageData(...place, 1, 1).data[0]);
    },
    [picture, places],
  );
  assert.deepEqual(
    reds.map((red) => red < 150),
    [false, true, true, false],
  );
}

/** How far a weight moves for a drag, which tells whether pointer positions are scaled as the drawing is. */
async function dragBias(lab) {
  await lab.drag(lab.find("slider", "Bias of output"), [
    [0.5, 0.5],
    [2, 0.5],
  ]);
  const moved = (await lab.call("setup")).weights[0].b[0] + 30;
  await lab.press("Undo");
  return moved;
}

for (const ratio of [0.75, 1.25, 2]) {
  journey(
    `sharp and true to the pointer at a pixel ratio of ${ratio}`,
    { deviceScaleFactor: ratio, fragment: "#preset=and" },
    async (lab) => {
      await checkScale(lab, ratio);
      const usual = await dragBias(lab);
      assert.ok(usual > 5);
      await lab.press("Settings");
      await lab.press("Large", "radio");
      await lab.press("Close");
      await checkScale(lab, ratio);
      assert.ok(Math.abs((await dragBias(lab)) / usual - 1) < 0.15);
    },
  );
}

journey("sharp after a live zoom", { fragment: "#preset=and" }, async (lab) => {
  const devtools = await lab.page.context().newCDPSession(lab.page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 1024,
    height: 576,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  await lab.page.locator('canvas[width="1280"]').waitFor();
  await lab.settle();
  assert.deepEqual(
    await lab.page.locator("canvas").evaluate((canvas) => [canvas.offsetWidth, canvas.width, canvas.height]),
    [1024, 1280, 720],
  );
  assert.ok((await dragBias(lab)) > 5);
});
