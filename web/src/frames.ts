// Decides when to draw: after something has happened, and never while idle.
import { element, type Lab } from "./lab.ts";
import { hideSplash, showSplash } from "./notices.ts";

/** Without a GPU, drawing takes the processor from training, so frames that no gesture asked for are spaced out. */
const SOFTWARE_GAP_MS = 50;

function drawsInSoftware(): boolean {
  const gl = element<HTMLCanvasElement>("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : "");
}

export class Frames {
  readonly inSoftware = drawsInSoftware();
  readonly #lab: Lab;
  #requested = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastDrawn = 0;

  constructor(lab: Lab) {
    this.#lab = lab;
    lab.onSent = (channel): void => {
      if (channel !== "frame") this.#request(channel === "input" || channel === "key");
    };
    const canvas = element("canvas");
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks for it back
      showSplash("The browser has taken the graphics away. Your work is safe, and the lab returns when they do.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      lab.send("context-restored");
      hideSplash();
    });
  }

  drawNow(): void {
    this.#requested = false;
    this.#lastDrawn = performance.now();
    this.#lab.send("frame");
  }

  #request(urgent: boolean): void {
    const wait = this.inSoftware && !urgent ? this.#lastDrawn + SOFTWARE_GAP_MS - performance.now() : 0;
    if (this.#requested || (wait > 0 && this.#timer !== undefined)) return;
    clearTimeout(this.#timer);
    this.#timer = wait > 0 ? setTimeout(() => this.#request(true), wait) : undefined;
    if (wait > 0) return;
    this.#requested = true;
    requestAnimationFrame(() => this.drawNow());
  }
}
