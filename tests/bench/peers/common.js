export function glorot(count, fanIn, fanOut) {
  const reach = Math.sqrt(6 / (fanIn + fanOut));
  return Float32Array.from({ length: count }, () => reach * (2 * Math.random() - 1));
}

/** Each batch of rows as one flat array, made before the timing starts. */
export function batchesOf(rows, size) {
  return Array.from({ length: rows.length / size }, (_, batch) => {
    const flat = new Float32Array(size * rows[0].length);
    for (let i = 0; i < size; i++) flat.set(rows[batch * size + i], i * rows[0].length);
    return flat;
  });
}

/** A function that gives the items in turn, for ever. */
export function cycle(items) {
  let at = 0;
  return () => items[at++ % items.length];
}
