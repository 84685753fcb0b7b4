// What is timed. `peers` lists the rivals that are quickest on each workload, and `least` the ratio that we aim for.

const tfjs = (threads) => ({
  library: "tfjs",
  threads,
  title: `TensorFlow.js, ${threads} thread${threads > 1 ? "s" : ""}`,
});
const jax = { library: "jax", title: "jax-js" };
const jaxPool = { library: "jax", pooled: true, title: "jax-js, 2 workers" };
const convnet = { library: "convnet", title: "ConvNetJS" };
const brain = { library: "brain", title: "brain.js" };

const classifier = {
  data: "sparse",
  rows: 5120,
  hidden: "relu",
  output: "softmax",
  loss: "cross-entropy",
  optimizer: "adam",
  rate: 1e-3,
  least: 2,
};
const mlp = { ...classifier, sizes: [784, 128, 10], batch: 64, peers: [jax, tfjs(1)] };
const table = {
  ...mlp,
  sizes: [64, 96, 48, 7],
  data: "dense",
  hidden: "tanh",
  batch: 32,
  peers: [jax, tfjs(1), convnet],
};
const small = { loss: "squared", optimizer: "sgd", peers: [brain, convnet], least: 2 };
const gate = {
  ...small,
  sizes: [2, 3, 1],
  data: "xor",
  rows: 4,
  hidden: "sigmoid",
  output: "sigmoid",
  batch: 4,
  rate: 2,
};
const spiral = { ...small, sizes: [2, 8, 8, 1], data: "spiral", rows: 500, hidden: "tanh", output: "tanh" };
const course = {
  ...classifier,
  sizes: [400, 25, 10],
  rows: 5000,
  batch: 5000,
  hidden: "sigmoid",
  output: "sigmoid",
  optimizer: "sgd",
  rate: 1,
  peers: [tfjs(2), tfjs(1), jaxPool],
};

export const WORKLOADS = {
  gate,
  spiral: { ...spiral, batch: 10, rate: 0.05, least: 5 },
  course,
  mlp: { ...mlp, least: 4 },
  wide: { ...mlp, sizes: [784, 512, 512, 10], batch: 128, peers: [jaxPool, tfjs(2)], least: 2.5 },
  // Each of `filters` is a 3 × 3 convolution with ReLU and 2 × 2 pooling. They leave 5 × 5 × 16 features.
  cnn: {
    ...classifier,
    side: 28,
    filters: [8, 16],
    sizes: [400, 10],
    batch: 32,
    rate: 3e-3,
    peers: [tfjs(1)],
    least: 7,
  },
  table: { ...table, least: 8 },
  infer: { ...mlp, rows: 64, batch: 1, infers: true, peers: [tfjs(1), tfjs(2)], least: 3 },

  odd: { ...table, sizes: [37, 53, 19, 3], rows: 5100, batch: 17 },
  "batch-1": { ...mlp, batch: 1, optimizer: "sgd", rate: 0.01, peers: [jax, tfjs(1), convnet] },
  "batch-5": { ...table, batch: 5 },
  "spiral-batch-1": { ...spiral, batch: 1, rate: 0.01 },
  "gate-batch-1": { ...gate, batch: 1 },
  "gate-double": { ...gate, precision: "double" },
  "gate-double-1": { ...gate, batch: 1, precision: "double" },
  dense: { ...mlp, data: "dense" },
  "dense-wide": { ...table, sizes: [512, 512, 512, 10], batch: 256, peers: [jaxPool, tfjs(2)] },
  "dense-course": { ...course, data: "dense" },
  "dense-large": { ...table, sizes: [1024, 1024, 10], batch: 512, peers: [jaxPool, tfjs(2)] },
  double: { ...mlp, precision: "double" },
};

export const inputsOf = ({ side, sizes }) => (side ? side * side : sizes[0]);

/** The arithmetic of one example's matrix products, with no zero skipped and no gradient into the inputs. */
export function flopsOf({ side, filters = [], sizes, infers }) {
  const products = [];
  let [width, channels] = [side, 1];
  for (const count of filters) {
    products.push((width - 2) ** 2 * 9 * channels * count);
    [width, channels] = [(width - 2) >> 1, count];
  }
  for (let i = 1; i < sizes.length; i++) products.push(sizes[i - 1] * sizes[i]);
  return products.reduce((sum, size, i) => sum + 2 * size * (infers ? 1 : i === 0 ? 2 : 3), 0);
}

export function describe({ side, filters, sizes, data, hidden, batch, optimizer, precision, infers }) {
  const network = filters ? `${side} × ${side}, ${filters.join(" and ")} filters` : `${sizes.join("-")} ${hidden}`;
  const use = infers ? ["one row, prediction"] : [`batch ${batch}`, optimizer === "adam" ? "Adam" : "SGD"];
  return [network, ...use, data === "dense" && "no zeros", precision].filter(Boolean).join(", ");
}

/** The workload as a setup of the scripting API, without its data. */
export function setupOf({ side, filters = [], sizes, hidden, output, loss, optimizer, rate, batch, precision }) {
  const layers = [
    ...filters.flatMap((conv) => [{ conv, size: 3, activation: "relu" }, { pool: 2 }]),
    ...sizes.slice(1, -1).map((dense) => ({ dense, activation: hidden })),
  ];
  return {
    network: {
      input: side ? [side, side, 1] : [sizes[0]],
      layers,
      output: { units: sizes.at(-1), activation: output, loss },
    },
    training: { optimizer, rate, batch, precision: precision ?? "single" },
  };
}

/** Seeded rows {x, y}, each an array of Float32Arrays. It is sent into the lab's page as text, so it stands alone. */
export function makeRows(kind, rows, inputs, outputs) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (count) => Math.floor(random() * count);
  // Each class favours a quarter of the image's 4 × 4 blocks. About 80% of pixels are zero, as in MNIST.
  const side = Math.ceil(Math.sqrt(inputs));
  const favoured = Array.from({ length: outputs }, () => Array.from({ length: side * side }, () => random() < 0.25));
  const image = () => {
    const label = pick(outputs);
    const x = Array.from({ length: inputs }, (_, i) => {
      const chance = favoured[label][((i / side) >> 2) * side + ((i % side) >> 2)] ? 0.5 : 0.1;
      return (random() < chance ? random() : 0) + (kind === "dense" ? 0.2 * random() - 0.1 : 0);
    });
    const shown = random() < 0.05 ? pick(outputs) : label;
    return [x, Array.from({ length: outputs }, (_, i) => (i === shown ? 1 : 0))];
  };
  const xor = (row) => [[row >> 1, row & 1], [(row >> 1) ^ (row & 1)]];
  const spiral = (row) => {
    const along = random();
    const angle = Math.PI * (2.5 * along + (row & 1));
    return [[3 * along * Math.sin(angle), 3 * along * Math.cos(angle)], [row & 1 ? 1 : -1]];
  };
  const pairs = Array.from({ length: rows }, (_, row) => ({ xor, spiral, sparse: image, dense: image })[kind](row));
  return { x: pairs.map(([x]) => Float32Array.from(x)), y: pairs.map(([, y]) => Float32Array.from(y)) };
}
