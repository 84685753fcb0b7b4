// How long a user waits, and how much memory the largest preset takes. The functions named time… run in the
// lab's page.
import { markdownTable, median, tabMegabytes, withPage } from "./pages.js";

function addProbes() {
  globalThis.timed = async (action) => {
    const start = performance.now();
    await action();
    return performance.now() - start;
  };
  globalThis.frameTimes = [];
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      frameTimes.push(performance.now() - start);
    });
}

async function timePresets() {
  const results = [];
  for (const { id } of await thetalab.presets()) {
    const opening = await timed(() => thetalab.open(id));
    const hasRows = (await thetalab.evaluate()).train.rows > 0;
    frameTimes.length = 0;
    if (hasRows) await thetalab.train({ seconds: 1 });
    results.push({ id, opening, frames: [...frameTimes] });
  }
  return results;
}

/** Each tool of a small and of a large network, while it trains. */
async function timeTools() {
  const results = [];
  for (const preset of ["spiral", "overfit-digits", "mnist-cnn"]) {
    await thetalab.open(preset);
    await thetalab.set({ training: { optimizer: "adam", rate: 0.001, batch: 32 } });
    await thetalab.evaluate();
    await new Promise((drawn) => setTimeout(drawn, 200));
    document.querySelector('[data-id="unit.1.1"]').click();
    for (const tab of document.querySelectorAll('[data-id^="tool."]')) {
      tab.click();
      frameTimes.length = 0;
      await thetalab.train({ seconds: 1.5 });
      results.push({ id: `${preset}, ${tab.ariaLabel}`, frames: [...frameTimes] });
    }
  }
  return results;
}

/** The page's work from a move of the pointer to the frame that shows it, in which the decision map is made anew. */
async function timeDrags(page) {
  const results = [];
  for (const id of ["xnor", "spiral"]) {
    await page.evaluate((id) => thetalab.open(id), id);
    await page.getByRole("slider", { name: "Bias of output" }).hover();
    await page.mouse.down();
    await page.evaluate(() => frameTimes.splice(0));
    const { x, y } = await page.getByRole("slider", { name: "Bias of output" }).boundingBox();
    await page.mouse.move(x + 200, y, { steps: 30 });
    results.push({ id, frames: await page.evaluate(() => frameTimes) });
    await page.mouse.up();
  }
  return results;
}

async function timeMnist() {
  const before = await megabytes();
  const loading = await timed(() => thetalab.open("mnist-cnn"));
  await thetalab.evaluate();
  await thetalab.train({ steps: 1 });
  let evaluation;
  const evaluating = await timed(async () => {
    evaluation = await thetalab.evaluate();
  });
  let training = await timed(() => thetalab.train({ epochs: 1 }));
  const early = await megabytes();
  training += await timed(() => thetalab.train({ epochs: 2 }));
  const late = await megabytes();
  const { accuracy } = (await thetalab.evaluate()).test;

  await thetalab.set({ training: { batch: 0 } });
  const pauses = [];
  for (let run = 0; run < 9; run++) {
    const running = thetalab.train({ steps: 1 });
    await new Promise((resolve) => setTimeout(resolve, 300 + 7 * run));
    pauses.push(await timed(() => Promise.all([thetalab.pause(), running])));
  }
  const perTenThousand = (evaluating * 10_000) / (evaluation.train.rows + evaluation.test.rows);
  return { loading, perTenThousand, training, accuracy, before, early, late, pauses };
}

async function timeCourse() {
  await thetalab.open("course-digits");
  await thetalab.evaluate();
  const training = await timed(() => thetalab.train({ steps: 50 }));
  const strokes = [];
  for (let run = 0; run < 21; run++) {
    const stroke = Array.from({ length: 60 }, (_, i) => [
      0.5 + 0.2 * Math.sin(i / 9 + run),
      0.5 + 0.3 * Math.cos(i / 9),
    ]);
    strokes.push(await timed(() => thetalab.draw([stroke])));
  }
  return { training, strokes };
}

const milliseconds = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
const spread = (values) => `${milliseconds(median(values))}; at most ${milliseconds(Math.max(...values))}`;

function acrossPresets(presets, valueFor) {
  const slowest = presets.reduce((a, b) => (valueFor(b) > valueFor(a) ? b : a));
  return `${spread(presets.map(valueFor))} (\`${slowest.id}\`)`;
}

export async function latencyTable(browser) {
  const inLab = (measure, viewport) => {
    console.error(`Running ${measure.name}`);
    return withPage(browser, "dist", { prepare: addProbes, viewport }, async (page) => {
      await page.exposeFunction("megabytes", () => tabMegabytes(browser, page));
      return page.evaluate(measure);
    });
  };
  const viewport = { width: 1280, height: 720 };
  const presets = await inLab(timePresets, viewport);
  const tools = await inLab(timeTools, viewport);
  const drags = await withPage(browser, "dist", { prepare: addProbes, viewport }, timeDrags);
  const perFrame = (results) => acrossPresets(results, ({ frames }) => median(frames));
  const mnist = await inLab(timeMnist);
  const course = await inLab(timeCourse);
  const drawn = presets.filter(({ frames }) => frames.length > 0);
  return markdownTable(
    ["What", "Measured"],
    [
      [`Opening a preset, with its data (${presets.length} presets)`, acrossPresets(presets, ({ opening }) => opening)],
      ["The page's work for a frame while a preset trains", perFrame(drawn)],
      ["The same with each tool open", perFrame(tools)],
      [
        "A drag of a weight to its decision map",
        drags.map(({ id, frames }) => `${milliseconds(median(frames))} (\`${id}\`)`).join("; "),
      ],
      ["Pause, within a full-batch step on all of MNIST", spread(mnist.pauses)],
      ["A stroke on the pad to its prediction", spread(course.strokes)],
      ["`course-digits`: 50 iterations of conjugate gradient", milliseconds(course.training)],
      ["Loading MNIST from localhost", milliseconds(mnist.loading)],
      ["`mnist-cnn`: evaluating 10,000 digits", milliseconds(mnist.perTenThousand)],
      [
        "`mnist-cnn`: three epochs",
        `${(mnist.training / 1000).toFixed(1)} s, to ${(100 * mnist.accuracy).toFixed(2)}% on the test set`,
      ],
      [
        "`mnist-cnn`: memory added to the tab",
        `${Math.round(mnist.early - mnist.before)} MB after one epoch; ${Math.round(mnist.late - mnist.before)} MB after three`,
      ],
    ],
  );
}
