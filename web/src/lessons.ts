// Connects `src/app/lessons.h` to the browser: its files, the progress that is kept, its panel and the glossary.
import type { Frames } from "./frames.ts";
import type { Lab } from "./lab.ts";
import type { Glossary, Term } from "./lesson_glossary.ts";
import type { LessonPanel, LessonView, Request } from "./lesson_panel.ts";
import { fetchFile, siteUrl } from "./site.ts";
import { keep, recall } from "./web_storage.ts";

const STORAGE_KEY = "thetalab-lessons";
const LINK = "#lesson=";

function keepProgress(lab: Lab): void {
  const load = (): void => recall("localStorage", STORAGE_KEY, (kept) => lab.send("lesson-progress", kept));
  lab.on("lesson-progress", (progress) => keep("localStorage", STORAGE_KEY, progress));
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && load());
  load();
}

/** The address names the open lesson, so that it can be copied and a reload comes back to it. */
function followInAddress(view: LessonView | null): void {
  const fragment = view ? LINK + view.id : "";
  if (location.hash === fragment || (!view && !location.hash.startsWith(LINK))) return;
  history.replaceState(history.state, "", location.href.split("#")[0] + fragment);
}

/**
 * Gives a function that loads the course's list, for once the first frame is drawn. It waits only if the address names
 * a lesson, until that is open.
 */
export function connectLessons(lab: Lab, frames: Frames): () => Promise<void> {
  let glossary: Glossary | undefined;
  let panel: LessonPanel | undefined;
  let loading: Promise<void> = Promise.resolve();

  function pass(request: Request): void {
    lab.send("lesson", request);
    // The panel is about to look for the control, which may be in another pane.
    if (request.request === "point") frames.drawNow();
  }

  /** The first frame needs neither the panel nor the glossary, so they follow the course's list. */
  async function addPanel({ terms, styles }: { terms: Term[]; styles: string }): Promise<void> {
    const parts: typeof import("./lesson_panel.ts") = await import(siteUrl("lessons/panel.js"));
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(styles)];
    glossary ??= new parts.Glossary(terms);
    panel ??= new parts.LessonPanel(pass, glossary);
  }

  async function load(name: string): Promise<void> {
    try {
      const contents = await (await fetchFile(`lessons/${name}.json`)).json();
      if (name === "index") await addPanel(contents);
      lab.send("lesson-file", { name, contents });
    } catch (error) {
      lab.send("lesson-file", { name, failure: (error as Error).message });
    }
  }

  keepProgress(lab);
  lab.on<string>("lesson-file", (name) => {
    loading = load(name);
  });
  lab.on("lesson-focus", () => panel?.takeFocus());
  lab.on<string>("glossary", (term) => glossary?.show(term));
  lab.on<LessonView | null>("lesson", (view) => {
    panel?.show(view);
    followInAddress(view);
  });
  return async () => {
    const listed = load("index");
    if (!location.hash.startsWith(LINK)) return;
    await listed;
    await loading;
  };
}
