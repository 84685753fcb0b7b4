import assert from "node:assert/strict";
import { truncate, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { compileCourse } from "../../web/tools/course/compile.ts";
import { serve } from "../../web/tools/serve.ts";
import { journey, Lab } from "../support/lab.js";
import { complete, idle, press } from "../support/lessons.js";
import { newFolder, publish } from "../support/releases.js";

const OFFLINE = { serviceWorkers: "allow" };
const isolated = (page) => page.evaluate(() => crossOriginIsolated);
const cacheCount = (lab) => lab.page.evaluate(async () => (await caches.keys()).length);

async function reload(lab) {
  await lab.page.reload();
  await lab.page.evaluate(() => thetalab.ready);
}

async function finishLesson(lab, id) {
  await lab.call("open", `#lesson=${id}`);
  for (const step of (await compileCourse()).lessons.find((lesson) => lesson.id === id).steps) {
    await lab.find("heading", step.title).waitFor();
    await idle(lab);
    if (step.choices.length > 0) await press(lab, "choice-0");
    if (step.goal) await press(lab, "solve");
    await complete(lab);
    await press(lab, "next");
  }
  await lab.press("Leave the lesson");
}

/** All that must work with no network. */
async function useEverything(lab) {
  await finishLesson(lab, "gates");
  await lab.call("open", "learn-xor");
  await lab.train();
  await lab.sees("Computes XOR · 4 of 4 right");
  await lab.call("open", "course-digits");
  await lab.call("train", { steps: 2 });
  assert.equal((await lab.call("evaluate")).train.rows, 5000);
  const imported = await lab.page.evaluate(() =>
    thetalab.importFile("plants.csv", new TextEncoder().encode("height,kind\n1,fern\n2,fern\n8,oak\n9,oak\n")),
  );
  assert.deepEqual(imported.classes, { fern: 2, oak: 2 });
  const png = await lab.page.evaluate(async () => [...(await thetalab.exportFile("png")).subarray(1, 4)]);
  assert.equal(String.fromCharCode(...png), "PNG");
  assert.ok(await lab.page.evaluate(async () => (await thetalab.exportFile("onnx")).length > 0));
}

/** Runs the steps on a host of their own, whose files they may replace. */
function onOwnHost(name, steps) {
  journey(name, { ...OFFLINE, fragment: null }, async (lab) => {
    const folder = await newFolder();
    await publish(folder, "first");
    const server = await serve(folder);
    lab.url = server.url;
    await steps(lab, folder, server).finally(server.stop);
  });
}

/** The release of the page, and of a trainer that it starts now. */
async function marksOf(lab) {
  const [worker] = await Promise.all([lab.page.waitForEvent("worker"), lab.call("train", { steps: 1 })]);
  return [await lab.page.evaluate(() => mark), await worker.evaluate(() => mark)];
}

/** Has the browser look for a new release now, and gives the state in which its worker ends. */
const lookForRelease = (lab) =>
  lab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });

journey("after one visit the lab works with the server stopped, and has threads", OFFLINE, async (lab, server) => {
  await lab.page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  await lab.sees("Ready offline");
  assert.deepEqual(await lab.page.evaluate(() => [isFirstLoad, crossOriginIsolated]), [true, false]);
  await lab.press("Settings");
  await lab.sees("This address now opens with no network");
  await lab.look("offline-settings");
  server.stop();
  await reload(lab);
  assert.ok(await isolated(lab.page));
  await lab.sees("Ready offline");
  await useEverything(lab);
  await lab.call("open", "mnist-cnn").catch(() => {});
  await lab.sees("The download of MNIST failed");
});

journey("all of MNIST is kept once it is asked for", OFFLINE, async (lab, server) => {
  await lab.press("Settings");
  await lab.press(/^Save all of MNIST/);
  await lab.sees("and all of MNIST.");
  server.stop();
  await reload(lab);
  await lab.call("open", "mnist-cnn");
  assert.equal((await lab.call("train", { steps: 1 })).steps, 1);
});

onOwnHost("a new release replaces the old one whole, and leaves an open page alone", async (lab, folder, server) => {
  await lab.visit("#preset=and");
  await lab.sees("Ready offline");
  await publish(folder, "second");
  assert.equal(await lookForRelease(lab), "activated");
  await lab.sees("Reload for a new release");
  server.stop();

  const later = new Lab(await lab.page.context().newPage(), lab.url);
  await later.visit();
  await later.sees("Ready offline");
  assert.deepEqual(await marksOf(later), ["second", "second"]);
  await later.page.close();
  assert.deepEqual(await marksOf(lab), ["first", "first"]);
  assert.equal(await cacheCount(lab), 2);

  await reload(lab);
  await lab.sees("Ready offline");
  assert.deepEqual(await marksOf(lab), ["second", "second"]);
  assert.equal(await cacheCount(lab), 1);
});

onOwnHost("a release that is half uploaded is never used", async (lab, folder) => {
  await lab.visit();
  await lab.sees("Ready offline");
  await publish(folder, "second");
  await truncate(path.join(folder, "trainer.wasm"), 1000);
  assert.equal(await lookForRelease(lab), "redundant");
  await reload(lab);
  assert.deepEqual(await marksOf(lab), ["first", "first"]);
});

onOwnHost("a first visit that cannot be saved says so, and can be tried again", async (lab, folder) => {
  await truncate(path.join(folder, "trainer.wasm"), 1000);
  await lab.visit();
  await lab.sees("Not saved for offline use");
  await publish(folder, "first");
  await lab.press("Settings");
  await lab.press("Try again");
  await lab.sees("This address now opens with no network");
});

onOwnHost("the lab still works in another page's frame, and that page is left alone", async (lab, folder) => {
  await writeFile(path.join(folder, "course.html"), '<iframe src="./#preset=learn-xor" width="900" height="600">');
  await lab.visit();
  await lab.sees("Ready offline");
  await lab.page.goto(`${lab.url}course.html`);
  assert.equal(await isolated(lab.page), false);
  const result = await lab.page.evaluate(() => frames[0].thetalab.train({ steps: 5 }));
  assert.equal(result.steps, 5);
});

journey("the single file works from file://, alone in its folder", {}, async (lab, server) => {
  await lab.press("Settings");
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Download as one file")]);
  const file = path.join(await newFolder(), "my lab.html");
  await download.saveAs(file);
  server.stop();
  lab.url = pathToFileURL(file).href;
  const complaints = [];
  lab.page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()),
  );
  await lab.visit();
  await lab.sees("Ready offline");
  await useEverything(lab);
  assert.ok(lab.page.workers().length > 0);
  await lab.call("open", "and");
  await lab.press("Share");
  await lab.sees(/^This lab is a file on your computer/);
  assert.equal(await lab.find("button", "Enlarge for a class").count(), 0);
  await lab.look("share-single-file");
  await lab.call("open", "mnist-cnn").catch(() => {});
  await lab.sees("The single file is too small to hold MNIST");
  assert.deepEqual(complaints, []);
});

for (const [name, last] of Object.entries({ opened: {}, edited: { title: "Just typed" } })) {
  journey(`the reload that isolates the page gives what was last ${name}`, OFFLINE, async (lab) => {
    await lab.sees("Ready offline");
    await lab.call("open", "circle");
    await lab.call("train", { steps: 1 });
    await lab.call("open", "spiral");
    await lab.call("set", last);
    const before = await lab.call("setup");
    assert.equal(await isolated(lab.page), false);
    await reload(lab);
    assert.equal(await isolated(lab.page), true);
    assert.deepEqual(await lab.call("setup"), before);
  });
}
