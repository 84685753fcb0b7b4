// TensorFlow.js on its wasm back end. Back-propagation is written out so that every product takes the XNNPACK path,
// which is several times quicker than `model.fit`.
import { batchesOf, cycle, glorot } from "./common.js";

const SLOPES = {
  relu: (a) => tf.step(a),
  sigmoid: (a) => tf.mul(a, tf.sub(1, a)),
  tanh: (a) => tf.sub(1, tf.square(a)),
};

async function start(threads) {
  const folder = "/node_modules/@tensorflow";
  importScripts(`${folder}/tfjs/dist/tf.min.js`, `${folder}/tfjs-backend-wasm/dist/tf-backend-wasm.js`);
  tf.enableProdMode();
  tf.wasm.setWasmPaths(`${location.origin}${folder}/tfjs-backend-wasm/dist/`);
  if (threads === 1) {
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  } else {
    // It never takes more than half of the cores that it is told of.
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 * threads });
    tf.wasm.setThreadsCount(threads);
  }
  await tf.setBackend("wasm");
  if (tf.getBackend() !== "wasm" || tf.wasm.getThreadsCount() !== threads) throw new Error("it did not start as asked");
}

/** The wasm back end has no gradient for a filter, so both gradients are written as forward convolutions. */
function trainableConvolution() {
  const convolve = (x, filter) => tf.conv2d(x, filter, 1, "valid");
  const filterGradient = (x, dy) =>
    tf.transpose(convolve(tf.transpose(x, [3, 1, 2, 0]), tf.transpose(dy, [1, 2, 0, 3])), [1, 2, 0, 3]);
  const margins = [0, 2, 2, 0].map((side) => [side, side]);
  const inputGradient = (filter, dy) =>
    convolve(tf.pad(dy, margins), tf.transpose(tf.reverse(filter, [0, 1]), [0, 1, 3, 2]));
  return tf.customGrad((x, filter, save) => {
    save([x, filter]);
    return {
      value: convolve(x, filter),
      gradFunc: (dy, [x, filter]) => [
        x.shape[3] === 1 ? tf.zerosLike(x) : inputGradient(filter, dy),
        filterGradient(x, dy),
      ],
    };
  });
}

function layerOf(shape, fanIn, fanOut) {
  const W = tf.variable(
    tf.tensor(
      glorot(
        shape.reduce((a, b) => a * b),
        fanIn,
        fanOut,
      ),
      shape,
    ),
  );
  return { W, b: tf.variable(tf.zeros([shape.at(-1)])) };
}

export async function prepare(workload, rows, { threads }) {
  await start(threads);
  const { side, filters = [], sizes, hidden, output, optimizer, rate, batch, infers } = workload;
  const shapeOf = (count) => (side ? [count, side, side, 1] : [count, sizes[0]]);
  const convolutions = filters.map((count, i) =>
    layerOf([3, 3, filters[i - 1] ?? 1, count], 9 * (filters[i - 1] ?? 1), 9 * count),
  );
  const layers = sizes.slice(1).map((units, i) => layerOf([sizes[i], units], sizes[i], units));
  const convolve = trainableConvolution();

  const dense = (a, { W, b }) => {
    const activation = W === layers.at(-1).W ? "linear" : hidden;
    const isFused = activation === "linear" || activation === "relu";
    const z = tf.fused.matMul({ a, b: W, bias: b, activation: isFused ? activation : "linear" });
    return isFused ? z : tf[activation](z);
  };
  // Pooling commutes with the bias and ReLU, which then have a quarter of the work.
  const pooled = (a, { W, b }) => tf.relu(tf.add(tf.maxPool(convolve(a, W), 2, 2, "valid"), b));
  const logits = (x) => layers.reduce(dense, side ? convolutions.reduce(pooled, x).reshape([-1, sizes[0]]) : x);
  const predict = (inputs) => tf.tidy(() => tf[output](logits(tf.tensor(inputs, shapeOf(1)))).dataSync());
  if (infers) {
    const nextRow = cycle(rows.x);
    return { predict, step: () => predict(nextRow()) && 1 };
  }

  const inputs = batchesOf(rows.x, batch).map((flat) => tf.tensor(flat, shapeOf(batch)));
  const nextX = cycle(inputs);
  const nextY = cycle(batchesOf(rows.y, batch).map((flat) => tf.tensor(flat, [batch, sizes.at(-1)])));
  const onlyTransposed = inputs.length === 1 && !side ? tf.transpose(inputs[0]) : undefined;
  const updater = tf.train[optimizer](rate);

  function writtenOut(x, y) {
    const a = [x];
    for (const layer of layers) a.push(dense(a.at(-1), layer));
    let delta = tf.mul(tf.sub(tf[output](a.at(-1)), y), 1 / batch);
    const gradients = {};
    for (let i = layers.length - 1; i >= 0; i--) {
      const { W, b } = layers[i];
      gradients[W.name] = tf.matMul((i === 0 && onlyTransposed) || tf.transpose(a[i]), delta);
      gradients[b.name] = tf.sum(delta, 0);
      if (i > 0) delta = tf.mul(tf.matMul(delta, tf.transpose(W)), SLOPES[hidden](a[i]));
    }
    updater.applyGradients(gradients);
  }
  const automatic = (x, y) =>
    void updater.minimize(() => tf.mul(tf.sum(tf.mul(tf.logSoftmax(logits(x)), y)), -1 / batch));
  return {
    predict,
    step() {
      tf.tidy(() => (side ? automatic : writtenOut)(nextX(), nextY()));
      return batch;
    },
  };
}
