// JavaScript values to packets and back. `src/base/packet.h` describes the form.

export interface Packet {
  text: string;
  blobs: Uint8Array<ArrayBuffer>[];
}

type Row = number[] | Float32Array | Float64Array;
type Reference = { $bytes: number } | { $matrix: number; rows: number; columns: number; element: ElementName };
type ElementName = "pixel" | "float" | "double";

/** Smaller matrices are quicker as text. */
const LEAST_BLOB_CELLS = 256;

const isTyped = (value: unknown): value is Float64Array => ArrayBuffer.isView(value) && "length" in value;

export function isRow(value: unknown): value is Row {
  if (!Array.isArray(value)) return isTyped(value);
  for (let index = 0; index < value.length; index++) if (typeof value[index] !== "number") return false;
  return true;
}

/** Anything ragged or not numeric stays JSON, so that C++ can say what is wrong with it. */
function isLargeMatrix(value: unknown): value is [Row, ...Row[]] {
  if (!Array.isArray(value) || !isRow(value[0]) || value.length * value[0].length < LEAST_BLOB_CELLS) return false;
  for (const row of value) if (!isRow(row) || row.length !== value[0].length) return false;
  return true;
}

/** A Uint8Array or ArrayBuffer crosses as bytes, unless it is a row of a matrix. */
export function toPacket(value: unknown): Packet {
  const blobs: Packet["blobs"] = [];
  const add = (bytes: Uint8Array<ArrayBuffer>): number => blobs.push(bytes) - 1;
  function replace(this: unknown, key: string, item: unknown): unknown {
    // JSON.stringify has already called toJSON, which a Node-style Buffer has, so look at the original.
    const original = (this as Record<string, unknown>)[key];
    if (original instanceof ArrayBuffer) return { $bytes: add(new Uint8Array(original)) };
    if (original instanceof Uint8Array && !Array.isArray(this)) {
      return { $bytes: add(original as Uint8Array<ArrayBuffer>) };
    }
    if (isTyped(item)) return Array.from(item);
    if (!isLargeMatrix(item)) return item;
    const [rows, columns] = [item.length, item[0].length];
    const single = item.every((row) => row instanceof Float32Array);
    const cells = single ? new Float32Array(rows * columns) : new Float64Array(rows * columns);
    for (const [index, row] of item.entries()) cells.set(row, index * columns);
    return { $matrix: add(new Uint8Array(cells.buffer)), rows, columns, element: single ? "float" : "double" };
  }
  return { text: JSON.stringify(value ?? null, replace), blobs };
}

function rowsOf(bytes: Uint8Array<ArrayBuffer>, rows: number, columns: number, element: ElementName): number[][] {
  const cells = {
    pixel: () => Float64Array.from(bytes, (byte) => byte / 255),
    float: () => new Float32Array(bytes.buffer),
    double: () => new Float64Array(bytes.buffer),
  }[element]();
  return Array.from({ length: rows }, (_, row) => [...cells.subarray(row * columns, (row + 1) * columns)]);
}

/** Matrices become arrays of arrays. The caller states the type, since our own C++ wrote the packet. */
export function fromPacket<T>({ text, blobs }: Packet): T {
  if (blobs.length === 0) return JSON.parse(text);
  const blob = (index: number): Uint8Array<ArrayBuffer> => blobs[index] as Uint8Array<ArrayBuffer>;
  return JSON.parse(text, (_, item: Reference | null) => {
    if (item === null || typeof item !== "object") return item;
    if ("$bytes" in item) return blob(item.$bytes);
    return "$matrix" in item ? rowsOf(blob(item.$matrix), item.rows, item.columns, item.element) : item;
  });
}

/** The buffers to hand over, and not copy, when a packet that came out of a module is posted to another thread. */
export const transferables = ({ blobs }: Packet): ArrayBuffer[] => blobs.map((blob) => blob.buffer);
