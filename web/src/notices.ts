// Messages in HTML, which can be read whatever has happened to the canvas.
import { element, type Lab } from "./lab.ts";
import { Refusal } from "./port.ts";

const LEAST_MS = 3500;
const MS_PER_CHARACTER = 70;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Covers the lab. */
export function showSplash(text: string): void {
  element("splash-text").textContent = text;
  element("splash-late").hidden = true;
  element("splash").hidden = false;
}

export function hideSplash(): void {
  element("splash").hidden = true;
}

export function showNotice(text: string, isWarning = false): void {
  const notice = document.createElement("div");
  notice.className = isWarning ? "notice warning" : "notice";
  notice.role = isWarning ? "alert" : "status";
  const close = Object.assign(document.createElement("button"), { textContent: "×", ariaLabel: "Dismiss" });
  close.onclick = (): void => notice.remove();
  notice.append(Object.assign(document.createElement("span"), { textContent: text }), close);
  element("notices").replaceChildren(notice);
  clearTimeout(timer);
  timer = setTimeout(() => notice.remove(), (isWarning ? 2 : 1) * Math.max(LEAST_MS, MS_PER_CHARACTER * text.length));
}

async function copy({ text, confirmation }: { text: string; confirmation: string }): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(confirmation);
  } catch {
    showNotice("The browser did not allow copying. Select the text and copy it yourself.", true);
  }
}

/** What no handler caught. A refusal has changed nothing, but after a trap the module cannot be trusted. */
function reportFailure(failure: unknown): void {
  if (failure instanceof Refusal) showNotice(failure.message, true);
  if (!(failure instanceof WebAssembly.RuntimeError)) return;
  showSplash(`The lab has stopped (${failure.message}). Reload the page to go on from its last autosave.`);
}

export function connectNotices(lab: Lab): void {
  addEventListener("error", ({ error }) => reportFailure(error));
  addEventListener("unhandledrejection", ({ reason }) => reportFailure(reason));
  lab.on<{ text: string; isWarning: boolean }>("notice", ({ text, isWarning }) => showNotice(text, isWarning));
  lab.on<string>("notice-withdrawn", (text) => {
    if (element("notices").querySelector("span")?.textContent === text) element("notices").replaceChildren();
  });
  lab.on<string>("announce", (text) => {
    element("announcer").textContent = text;
  });
  lab.on("clipboard", copy);
}
