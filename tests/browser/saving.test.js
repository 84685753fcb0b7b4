import assert from "node:assert/strict";
import { journey, Lab } from "../support/lab.js";

const titleOf = async (lab) => (await lab.call("setup")).title;

async function reload(lab) {
  await lab.page.reload();
  await lab.page.evaluate(() => thetalab.ready);
}

async function newTab(lab, fragment = "") {
  const tab = new Lab(await lab.page.context().newPage(), lab.url);
  await tab.visit(fragment);
  return tab;
}

/** Waits until what is stored satisfies `holds`, and returns it. */
async function stored(lab, holds) {
  for (;;) {
    const found = await lab.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await result(indexedDB.open("thetalab"));
      const read = (store) => database.transaction(store).objectStore(store);
      const [entries, bodies] = await Promise.all([result(read("entries").getAll()), result(read("bodies").count())]);
      database.close();
      return { entries, bodies };
    });
    if (holds(found.entries)) return found;
    await lab.settle();
  }
}

const has = (title) => (entries) => entries.some((entry) => entry.title === title);

journey(
  "a reload gives the edited work, and a fresh visit gives the link",
  { fragment: "#preset=and" },
  async (lab) => {
    const linked = await lab.call("setup");
    await lab.call("set", { title: "Mine", weights: [{ W: [[0.1], [1 / 3]], b: [-7] }] });
    const edited = await lab.call("setup");
    await reload(lab);
    assert.deepEqual(await lab.call("setup"), edited);
    assert.equal(lab.page.url(), lab.url);
    await lab.call("set", { title: "Mine again" });
    const { entries } = await stored(lab, has("Mine again"));
    assert.equal(entries.length, 1, "a reload goes on in the same record");

    assert.deepEqual(await (await newTab(lab, "#preset=and")).call("setup"), linked);
    assert.equal(await titleOf(await newTab(lab)), "Mine again");
    await lab.visit("#preset=and");
    assert.deepEqual(await lab.call("setup"), linked);
    await lab.page.goBack();
    await lab.find("button", "Presets: Mine again").waitFor();
  },
);

journey("opening keeps edited work in the list, where it can be opened and deleted", {}, async (lab) => {
  await lab.page.evaluate(async () => {
    await thetalab.set({ title: "First" });
    await thetalab.open("xor");
    await thetalab.open("or");
  });
  const preset = await titleOf(lab);
  await reload(lab);
  assert.equal(await titleOf(lab), preset);
  await lab.page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { persisted: true });
  });
  await lab.press("Files");
  await lab.type("Title", "Kept", "textbox");
  await lab.press("Save");
  await lab.sees("Saved in this browser.");
  assert.ok(await lab.page.evaluate(() => window.persisted));
  await lab.find("button", "Open Kept").waitFor();
  await lab.look("files-saved");
  assert.equal(await lab.find("button", /^Open (Kept|First|XOR)/).count(), 2);
  await lab.press("Open First");
  await lab.find("button", "Presets: First").waitFor();
  await lab.press("Files");
  await lab.find("button", "Delete Kept").first().click();
  await lab.press("Delete");
  await stored(lab, (entries) => entries.every((entry) => entry.keeping !== "named"));
});

journey("two tabs, one a duplicate, never overwrite each other", {}, async (lab) => {
  await lab.call("set", { title: "Original" });
  await stored(lab, has("Original"));
  // A duplicate starts with a copy of the tab's history and session.
  const copied = await lab.page.evaluate(() => [history.state, { ...sessionStorage }]);
  const twin = new Lab(await lab.page.context().newPage(), lab.url);
  await twin.page.addInitScript(([state, session]) => {
    if (history.state || location.protocol === "about:") return;
    history.replaceState(state, "");
    Object.assign(sessionStorage, session);
  }, copied);
  await twin.visit();
  assert.equal(await titleOf(twin), "Original");
  await lab.call("set", { title: "Left" });
  await stored(lab, has("Left"));
  await reload(twin);
  assert.equal(await titleOf(twin), "Original");
  await twin.call("set", { title: "Right" });
  await stored(twin, has("Right"));
  await Promise.all([reload(lab), reload(twin)]);
  assert.deepEqual([await titleOf(lab), await titleOf(twin)], ["Left", "Right"]);
});

journey("training in a hidden tab survives a crash", { fragment: "#preset=spiral" }, async (lab) => {
  const start = await lab.call("setup");
  await lab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = (callback) => (String(callback).includes("drawNow") ? 0 : setTimeout(callback));
    void thetalab.train({ seconds: 600 });
  });
  const first = await stored(lab, (entries) => entries.length > 0);
  await stored(lab, (entries) => entries[0].time > first.entries[0].time);
  const session = await lab.page.context().newCDPSession(lab.page);
  session.send("Page.crash").catch(() => {});
  await lab.page.waitForEvent("crash");
  const restored = await (await newTab(lab)).call("setup");
  assert.deepEqual(restored.network, start.network);
  assert.notDeepEqual(restored.weights, start.weights);
});

journey("a large table is written once, however often the weights are", {}, async (lab) => {
  await lab.page.evaluate(async () => {
    window.largeWrites = 0;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.length > 100_000) window.largeWrites++;
      return put.call(this, value, key);
    };
    const x = Array.from({ length: 5000 }, (_, row) => Float64Array.from({ length: 20 }, (_, at) => (row * at) % 7));
    await thetalab.open({ data: { x, y: x.map((row) => [+(row[1] > 3)]) } });
  });
  for (const title of ["One", "Two"]) {
    await lab.call("train", { epochs: 1 });
    await lab.call("set", { title });
    await stored(lab, has(title));
  }
  assert.equal(await lab.page.evaluate(() => window.largeWrites), 1);
  const before = await lab.call("evaluate");
  await reload(lab);
  assert.deepEqual(await lab.call("evaluate"), before);
});

journey("autosaves are bounded, and a named save outlives them", {}, async (lab) => {
  await lab.page.keyboard.press("ControlOrMeta+S");
  await lab.sees("Saved in this browser.");
  await lab.page.evaluate(async () => {
    for (let number = 1; number <= 70; number++) {
      await thetalab.open("and");
      await thetalab.set({ title: `Work ${number}` });
    }
  });
  const { entries, bodies } = await stored(lab, (all) => has("Work 70")(all) && all.length <= 61);
  assert.equal(entries.filter((entry) => entry.keeping === "named").length, 1);
  assert.deepEqual([entries.length, bodies, has("Work 1")(entries)], [61, 61, false]);
  await reload(lab);
  assert.equal(await titleOf(lab), "Work 70");
});

journey("full storage is reported once, and saving resumes when there is room", {}, async (lab) => {
  const session = await lab.page.context().newCDPSession(lab.page);
  const origin = new URL(lab.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await lab.call("set", { title: "No room" });
  await lab.sees(/storage is full/);
  await lab.dismiss();
  await lab.call("train", { epochs: 5 });
  await lab.press("Files");
  await lab.sees(/storage is full/);
  await lab.look("files-full");
  assert.equal(await lab.page.getByRole("alert").count(), 0);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await lab.press("Save");
  await stored(lab, has("No room"));
});

journey("with storage blocked the lab goes on, and a reload falls back on the link", {}, async (lab) => {
  await lab.page.context().addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  const tab = await newTab(lab, "#preset=nor");
  const linked = await titleOf(tab);
  await tab.call("set", { title: "Unsaved" });
  await tab.sees(/blocked its storage/);
  assert.equal((await tab.call("train", { steps: 3 })).steps, 3);
  await reload(tab);
  assert.equal(await titleOf(tab), linked);
});

journey("ready waits until a link's data have arrived or failed", {}, async (lab) => {
  const page = await lab.page.context().newPage();
  const asked = new Promise((resolve) => page.route("**/data/**", resolve));
  await page.goto(`${lab.url}#preset=course-digits`);
  await page.evaluate(() => void thetalab.ready.then(() => Object.assign(window, { isReady: true })));
  const route = await asked;
  await page.getByRole("progressbar").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => window.isReady), undefined);
  await route.abort();
  await page.evaluate(() => thetalab.ready);
});
