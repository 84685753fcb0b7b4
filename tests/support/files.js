/** Calls thetalab.importFile with a Uint8Array. `contents` is text or a Buffer. */
export function importFile(lab, name, contents, options) {
  return lab.page.evaluate(
    ([name, base64, options]) => thetalab.importFile(name, Uint8Array.fromBase64(base64), options),
    [name, Buffer.from(contents).toString("base64"), options],
  );
}
