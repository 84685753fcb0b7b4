// Connects `src/app/lessons.h` to the browser: its files, the progress that is kept, its panel and the glossary.
import type { Frames } from "./frames.ts";
import type { Lab } from "./lab.ts";
import { Glossary, type Term } from "./lesson_glossary.ts";
import { LessonPanel, type LessonView } from "./lesson_panel.ts";
import { fetchFile } from "./site.ts";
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
  const glossary = new Glossary();
  const panel = new LessonPanel((request) => {
    lab.send("lesson", request);
    // The panel is about to look for the control, which may be in another pane.
    if (request.request === "point") frames.drawNow();
  }, glossary);
  let loading: Promise<void> = Promise.resolve();

  async function load(name: string): Promise<void> {
    try {
      const response = await fetchFile(`lessons/${name}.json`);
      const contents: { terms?: Term[]; styles?: string } = await response.json();
      if (contents.terms) glossary.terms = contents.terms;
      if (contents.styles) document.adoptedStyleSheets = [await new CSSStyleSheet().replace(contents.styles)];
      lab.send("lesson-file", { name, contents });
    } catch (error) {
      lab.send("lesson-file", { name, failure: (error as Error).message });
    }
  }

  keepProgress(lab);
  lab.on<string>("lesson-file", (name) => {
    loading = load(name);
  });
  lab.on("lesson-focus", () => panel.takeFocus());
  lab.on<string>("glossary", (term) => glossary.show(term));
  lab.on<LessonView | null>("lesson", (view) => {
    panel.show(view);
    followInAddress(view);
  });
  return async () => {
    const listed = load("index");
    if (!location.hash.startsWith(LINK)) return;
    await listed;
    await loading;
  };
}
