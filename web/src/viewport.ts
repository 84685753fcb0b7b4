// Tells the lab its size, pixel ratio and theme, and keeps the user's preferences.
import type { Frames } from "./frames.ts";
import { element, type Lab } from "./lab.ts";
import { keep, recall } from "./web_storage.ts";

interface Preferences {
  appearance: "system" | "light" | "dark";
  largeType: boolean;
}

const STORAGE_KEY = "thetalab-preferences";
const LARGE_TYPE_ZOOM = 1.3;

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const usesTouch = matchMedia("(pointer: coarse)");
let preferences: Preferences = { appearance: "system", largeType: false };

/** Styles the HTML, and returns what the canvas needs to match it. */
export function applyPreferences(): { dark: boolean; zoom: number } {
  const dark = preferences.appearance === "system" ? systemIsDark.matches : preferences.appearance === "dark";
  const zoom = preferences.largeType ? LARGE_TYPE_ZOOM : 1;
  document.documentElement.toggleAttribute("data-dark", dark);
  document.documentElement.style.setProperty("--zoom", `${zoom}`);
  return { dark, zoom };
}

export function connectViewport(lab: Lab, frames: Frames): void {
  const stage = element("stage");
  const report = (): void => {
    const { dark, zoom } = applyPreferences();
    const box = stage.getBoundingClientRect();
    lab.send("viewport", {
      width: Math.round(box.width * devicePixelRatio),
      height: Math.round(box.height * devicePixelRatio),
      pixelRatio: devicePixelRatio * zoom,
      dark,
      touch: usesTouch.matches,
    });
  };
  const watchPixelRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    report();
  };
  watchPixelRatio();
  for (const query of [systemIsDark, usesTouch]) query.addEventListener("change", report);
  // Resizing clears the canvas, so it is drawn again before the browser paints.
  new ResizeObserver(() => {
    report();
    frames.drawNow();
  }).observe(stage);

  lab.on<Preferences>("preferences", (next) => {
    preferences = next;
    report();
    keep("localStorage", STORAGE_KEY, next);
  });
  recall("localStorage", STORAGE_KEY, (kept) => lab.send("preferences", kept));
}
