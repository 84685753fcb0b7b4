// Text to a QR code's modules. It is a worker so that its library is fetched only when a link is shared.
import { encode } from "uqr";

self.onmessage = ({ data: text }: MessageEvent<string>): void => {
  const { size, data } = encode(text, { border: 0, ecc: "L", boostEcc: true });
  postMessage({ text, side: size, modules: Uint8Array.from(data.flat(), Number) });
};
