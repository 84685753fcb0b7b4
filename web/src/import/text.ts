// Text in any encoding to the UTF-8 that the C++ reads.
import { detect } from "chardet";

const SAMPLE_BYTES = 32_000;

/** Every binary format that the lab reads has one of these within its header. UTF-16 does too, but has a mark. */
const isBinary = (bytes: Uint8Array): boolean =>
  (bytes[0] ?? 0) < 0xfe && bytes.subarray(0, 128).some((byte) => byte < 9);

function firstNonAscii(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at++) if ((bytes[at] as number) > 127) return at;
  return -1;
}

/** Composes accents and narrows full-width digits and letters, so that one value has one spelling. */
export const encodeText = (text: string): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(text.normalize().replace(/[０-９Ａ-Ｚａ-ｚ．－]+/g, (wide) => wide.normalize("NFKC")));

/** Plain ASCII and binary files pass through untouched. */
export function asUtf8(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const at = isBinary(bytes) ? -1 : firstNonAscii(bytes);
  if (at < 0) return bytes;
  const encoding = detect(bytes.subarray(Math.max(0, at - 200), at + SAMPLE_BYTES));
  return encodeText(new TextDecoder(encoding ?? undefined).decode(bytes));
}
