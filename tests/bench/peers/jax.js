// jax-js on its wasm back end, with weights stored (units, inputs) and the whole step compiled as one function.
// Alone it is quickest with automatic gradients, and on its pool of workers with written-out ones.
import {
  blockUntilReady,
  defaultDevice,
  init,
  jit,
  nn,
  numpy as np,
  tree,
  valueAndGrad,
} from "/node_modules/@jax-js/jax/dist/index.js";
import { batchesOf, cycle, glorot } from "./common.js";

const ACTIVATIONS = { relu: nn.relu, sigmoid: nn.sigmoid, tanh: np.tanh, softmax: (z) => nn.softmax(z, -1) };
/** δ times the activation's slope, from its output a. */
const SLOPES = {
  relu: (delta, a) => np.where(a.greater(0), delta, 0),
  sigmoid: (delta, a) => delta.mul(a.ref.mul(np.subtract(1, a))),
  tanh: (delta, a) => delta.mul(np.subtract(1, np.square(a))),
};

const arrayOf = (values, ...shape) => np.array(values, { shape });
const zerosLike = ({ shape }) => arrayOf(new Float32Array(shape.reduce((a, b) => a * b)), ...shape);

function modelOf({ sizes, hidden, output, batch }) {
  const layers = sizes.length - 1;
  const layer = (x, W, b, index) => {
    const z = np.matmul(x, W.transpose()).add(b);
    return index + 1 < layers ? ACTIVATIONS[hidden](z) : z;
  };
  const logits = (p, x) => sizes.slice(1).reduce((a, _, i) => layer(a, p[2 * i], p[2 * i + 1], i), x);
  const lossOf = (z, y) =>
    (output === "softmax" ? nn.logSoftmax(z, -1).mul(y) : z.ref.mul(y).sub(nn.softplus(z))).sum().mul(-1 / batch);

  function writtenOut(p, x, y) {
    const a = [x];
    for (let i = 0; i < layers; i++) a.push(layer(a[i].ref, p[2 * i].ref, p[2 * i + 1].ref, i));
    const loss = lossOf(a[layers].ref, y.ref);
    let delta = ACTIVATIONS[output](a[layers])
      .sub(y)
      .mul(1 / batch);
    const gradient = [];
    for (let i = layers - 1; i >= 0; i--) {
      gradient.unshift(np.matmul(delta.ref.transpose(), a[i].ref), delta.ref.sum(0));
      if (i > 0) delta = SLOPES[hidden](np.matmul(delta, p[2 * i].ref), a[i]);
    }
    return [loss, gradient];
  }
  return { logits, writtenOut, automatic: valueAndGrad((p, x, y) => lossOf(logits(p, x), y)) };
}

function adam(p, [means, squares], gradient, rate) {
  const m = gradient.map((g, i) => means[i].mul(0.9).add(g.ref.mul(0.1)));
  const v = gradient.map((g, i) => squares[i].mul(0.999).add(np.square(g).mul(0.001)));
  return [p.map((w, i) => w.sub(m[i].ref.mul(rate.ref).div(np.sqrt(v[i].ref).add(1e-8)))), [m, v]];
}

export async function prepare(workload, { x, y }, { pooled }) {
  await init("wasm");
  defaultDevice("wasm");
  const { sizes, output, optimizer, rate, batch } = workload;
  const model = modelOf(workload);
  const usesAdam = optimizer === "adam";
  const descend = (p, _, gradient) => [p.map((w, i) => w.sub(gradient[i].mul(rate))), []];
  const train = jit((p, memory, inputs, targets, stepSize) => {
    const [loss, gradient] = (pooled ? model.writtenOut : model.automatic)(tree.ref(p), inputs, targets);
    return [loss, ...(usesAdam ? adam : descend)(p, memory, gradient, stepSize)];
  });
  const forward = jit((p, inputs) => ACTIVATIONS[output](model.logits(p, inputs)));

  let parameters = sizes
    .slice(1)
    .flatMap((units, i) => [
      arrayOf(glorot(sizes[i] * units, sizes[i], units), units, sizes[i]),
      zerosLike({ shape: [units] }),
    ]);
  let memory = usesAdam ? [parameters.map(zerosLike), parameters.map(zerosLike)] : [];
  const feed = (rows) => cycle(batchesOf(rows, batch).map((flat) => arrayOf(flat, batch, rows[0].length)));
  const [nextX, nextY] = [feed(x), feed(y)];
  let steps = 0;
  return {
    predict: (inputs) =>
      forward(tree.ref(parameters), arrayOf(inputs, 1, inputs.length))[pooled ? "data" : "dataSync"](),
    step() {
      steps++;
      const stepSize = (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
      let loss;
      [loss, parameters, memory] = train(
        parameters,
        memory,
        nextX().ref,
        nextY().ref,
        usesAdam ? arrayOf(Float32Array.of(stepSize)) : [],
      );
      // It is lazy, so the results must be asked for or the work would go untimed.
      if (pooled)
        return blockUntilReady(parameters)
          .then(() => loss.data())
          .then(() => batch);
      loss.dataSync();
      return batch;
    },
  };
}
