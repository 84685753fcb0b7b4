// brain.js has no mini-batches: it updates after every row, on squared error.
export function prepare({ sizes, hidden }, { x, y }) {
  self.window = self;
  importScripts("/node_modules/brain.js/dist/browser.js");
  const network = new brain.NeuralNetwork({ hiddenLayers: sizes.slice(1, -1), activation: hidden });
  const learningRate = hidden === "sigmoid" ? 0.9 : 0.003;
  network.train([{ input: [...x[0]], output: [...y[0]] }], { iterations: 1, activation: hidden, learningRate });
  const patterns = x.map((input, row) => ({ input, output: y[row] }));
  return {
    predict: (input) => network.run(input),
    step() {
      network.trainPatterns(patterns);
      return patterns.length;
    },
  };
}
