// How long a user waits, and how much memory the largest preset takes. The functions named time… run in the
// lab's page.
import { acrossCases, markdownTable, milliseconds, spread, tabMegabytes, withPage } from "./pages.js";

function addProbes() {
  globalThis.timed = async (action) => {
    const start = performance.now();
    await action();
    return performance.now() - start;
  };
}

async function timeOpening() {
  const results = [];
  for (const { id } of await thetalab.presets()) results.push({ id, time: await timed(() => thetalab.open(id)) });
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

export async function latencyTable(browser) {
  const inLab = (measure, viewport) => {
    console.error(`Running ${measure.name}`);
    return withPage(browser, "dist", { prepare: addProbes, viewport }, async (page) => {
      await page.exposeFunction("megabytes", () => tabMegabytes(browser, page));
      return page.evaluate(measure);
    });
  };
  const presets = await inLab(timeOpening, { width: 1280, height: 720 });
  const mnist = await inLab(timeMnist);
  const course = await inLab(timeCourse);
  return markdownTable(
    ["What", "Measured"],
    [
      [`Opening a preset, with its data (${presets.length} presets)`, acrossCases(presets, ({ time }) => time)],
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
