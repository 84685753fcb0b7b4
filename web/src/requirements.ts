// Names what a browser lacks, before the lab fails for want of it. `src/platform/page/window.cpp` checks WebGL 2.
import { exceptions, simd } from "wasm-feature-detect";

export async function checkBrowser(): Promise<void> {
  const needs: [string, () => boolean | Promise<boolean>][] = [
    ["WebAssembly", () => "WebAssembly" in globalThis],
    ["WebAssembly SIMD", simd],
    ["WebAssembly exceptions", exceptions],
  ];
  for (const [name, isThere] of needs) {
    if (await isThere()) continue;
    throw new Error(`ThetaLab needs ${name}, which this browser has switched off or does not have.`);
  }
}
