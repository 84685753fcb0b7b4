import assert from "node:assert/strict";
import decodeQr from "jsqr";
import { journey, Lab, PHONE } from "../support/lab.js";

const clipboard = (lab) => lab.page.evaluate(() => navigator.clipboard.readText());
const shownLink = (lab) => lab.find("textbox", "Link").inputValue();

/** Reads the code off a screenshot, as a camera would. */
async function scan(lab) {
  const code = lab.find("img", /^QR code/);
  await lab.page.locator("#notices").evaluate(({ style }) => style.setProperty("visibility", "hidden"));
  await code.scrollIntoViewIfNeeded();
  await lab.settle();
  const { side, pixels } = await lab.page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
      const canvas = new OffscreenCanvas(image.width, image.width).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.width);
      return { side: image.width, pixels: new Uint8Array(data.buffer).toBase64() };
    },
    (await code.screenshot()).toString("base64"),
  );
  return decodeQr(Uint8ClampedArray.from(Buffer.from(pixels, "base64")), side, side)?.data;
}

journey("Share copies a short link at once, and its QR code scans", { fragment: "#preset=learn-xor" }, async (lab) => {
  await lab.call("train", { epochs: 200 });
  await lab.press("Share");
  await lab.sees("Link copied.");
  const link = await lab.call("link");
  assert.equal(await clipboard(lab), link);
  assert.equal(await shownLink(lab), link);
  await lab.sees(`${link.length} characters`);
  assert.equal(await scan(lab), link);
  await lab.look("share");

  await lab.type("Title", "Week 3", "textbox");
  await lab.find("textbox", "Note").fill("");
  await lab.page.keyboard.type("Try it");
  await lab.sees("Changed. Copy it again.");
  await lab.look("share-stale");
  await lab.press("Copy link");
  await lab.sees(/^\d+ characters$/);
  const described = await shownLink(lab);
  await lab.press("Enlarge for a class");
  await lab.find("button", "Back to the link").waitFor();
  assert.equal(await scan(lab), described);
  await lab.look("share-large");
  await lab.press("Close");
  await lab.press("Share");
  await lab.find("textbox", "Note").fill("Try this");
  await lab.press("Close");
  await lab.sees("The link that you copied lacks your last changes.");
  await lab.call("undo");
  assert.equal((await lab.call("setup")).title, "Week 3", "typing a note is one undo step");
  await lab.call("open", await clipboard(lab));
  const { title, note } = await lab.call("setup");
  assert.deepEqual([title, note], ["Week 3", "Try it"]);
});

journey(
  "a long link is not copied, and shorter ones are offered",
  { fragment: "#preset=course-digits" },
  async (lab) => {
    const untrained = (await lab.call("setup")).weights;
    await lab.call("train", { steps: 10 });
    const accuracy = async () => `${(100 * (await lab.call("evaluate")).test.accuracy).toFixed(2)}%`;
    const exactAccuracy = await accuracy();
    await lab.page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await lab.press("Share");
    await lab.sees(/too long for a chat or an e-mail/);
    const offer = async (kind) => {
      const card = lab.page.locator(`[data-id="share.kind.${kind}"]:not([aria-description*="Scoring"])`);
      await card.click();
      return { about: await card.getAttribute("aria-description"), link: await shownLink(lab) };
    };
    const [exact, rounded] = [await offer("exact"), await offer("rounded")];
    await lab.look("share-long");
    const setup = await offer("setup");
    assert.equal(await clipboard(lab), "untouched");
    assert.equal(exact.link, await lab.call("link"));
    assert.ok(exact.about.includes(exactAccuracy), exact.about);
    assert.ok(rounded.link.length < 0.6 * exact.link.length);
    assert.equal(await scan(lab), setup.link);
    await lab.call("open", rounded.link);
    assert.ok(rounded.about.includes(await accuracy()), rounded.about);
    await lab.call("open", setup.link);
    assert.deepEqual((await lab.call("setup")).weights, untrained);
  },
);

journey("the snippet embeds a compact lab, which saves nothing", { fragment: "#preset=learn-xor" }, async (lab) => {
  const title = '"><b>XOR</b> & co';
  await lab.call("set", { title });
  await lab.press("Share");
  await lab.press("Embed in a page");
  const snippet = await lab.find("textbox", "HTML").inputValue();
  await lab.look("share-embed");

  const context = await lab.page
    .context()
    .browser()
    .newContext({ viewport: { width: 840, height: 520 } });
  try {
    const host = await context.newPage();
    await host.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
    await host.goto(`${lab.url}course.html`);
    assert.equal(await host.locator("body *").count(), 1);
    assert.equal(await host.locator("iframe").getAttribute("title"), title);
    const frame = await (await host.locator("iframe").elementHandle()).contentFrame();
    await frame.getByRole("button", { name: "Step", exact: true }).click();
    await frame.evaluate(() => thetalab.train({ epochs: 50 }));
    await frame.evaluate(() => dispatchEvent(new Event("pagehide")));
    assert.deepEqual(await frame.evaluate(() => indexedDB.databases()), []);
    const [full] = await Promise.all([
      context.waitForEvent("page"),
      frame.getByRole("button", { name: "Open in ThetaLab" }).click(),
    ]);
    await full.waitForLoadState();
    const opened = new Lab(full, lab.url);
    assert.deepEqual(await opened.call("setup"), await frame.evaluate(() => thetalab.setup()));
    await opened.press("Files");
    await opened.sees(/^Nothing yet/);
  } finally {
    await context.close();
  }
});

for (const [name, viewport] of Object.entries({
  wide: { width: 800, height: 480 },
  narrow: { width: 360, height: 480 },
})) {
  journey(`the ${name} embedded view fits`, { viewport, fragment: "#embed&preset=learn-xor" }, async (lab) => {
    assert.equal(await lab.find("button", "Share").count(), 0);
    await lab.call("train", { epochs: 2000 });
    await lab.call("set", { note: "Press Train, and watch the plane bend. Then drag a weight, and see what breaks." });
    assert.ok((await lab.page.getByText(/^Press Train, and watch/).boundingBox()).y < 60);
    await lab.look(`embedded-${name}`);
  });
}

journey("Share fits a phone", { ...PHONE, fragment: "#preset=and" }, async (lab) => {
  await lab.find("button", "Share").tap();
  assert.equal(await scan(lab), await lab.call("link"));
  await lab.look("share-phone");
});
