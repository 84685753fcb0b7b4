// ConvNetJS computes in double. Its npm release has no Adam, so its cheaper "windowgrad" stands in.
import { cycle } from "./common.js";

export function prepare({ sizes, hidden, output, optimizer, rate, batch }, { x, y }) {
  self.module = { exports: {} };
  importScripts("/node_modules/convnetjs/build/convnet.js");
  const { Net, Trainer, Vol } = self.module.exports;
  const units = sizes.at(-1);
  const dense = (num_neurons, activation) => ({ type: "fc", num_neurons, activation });
  const network = new Net();
  network.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((size) => dense(size, hidden)),
    ...(output === "softmax"
      ? [{ type: "softmax", num_classes: units }]
      : [dense(units, output), { type: "regression", num_neurons: units }]),
  ]);
  if (output !== "softmax") network.layers.splice(-2, 1); // the linear layer that "regression" slips in

  const volumeOf = (inputs) => {
    const volume = new Vol(1, 1, inputs.length, 0);
    volume.w.set(inputs);
    return volume;
  };
  const volumes = x.map(volumeOf);
  const targets = y.map((row) => (output === "softmax" ? row.indexOf(1) : [...row]));
  const method = optimizer === "adam" ? "windowgrad" : "sgd";
  const trainer = new Trainer(network, { method, learning_rate: rate, momentum: 0, batch_size: batch });
  const nextStart = cycle(Array.from({ length: x.length / batch }, (_, i) => i * batch));
  return {
    predict: (inputs) => network.forward(volumeOf(inputs)).w,
    step() {
      // The trainer reads the clock four times a row, so it is given only the last row of a batch.
      const last = nextStart() + batch - 1;
      for (let row = last - batch + 1; row < last; row++) {
        network.forward(volumes[row], true);
        network.backward(targets[row]);
      }
      trainer.k = batch - 1;
      trainer.train(volumes[last], targets[last]);
      return batch;
    },
  };
}
