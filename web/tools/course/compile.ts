// Reads `web/lessons` into what `src/lesson` takes. `docs/lessons.md` describes the files.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Token, Tokens } from "marked";
import { idOf, type Mentions, markdown, render, renderLine, sections, settingsIn, spelledOut } from "./prose.ts";
import { figuresOf, goalAndNeeds, restrictionsOf } from "./task.ts";

/** `kLessonSteps` of `src/model/limits.h`. */
export const MOST_STEPS = 30;
const PARTS_OF_A_STEP = ["Predict", "Do", "Hints", "Then"];

interface Step extends Record<string, unknown> {
  /** What is said before the step's solution, and what is said of the lab after it. */
  mentions: { before: Mentions; after: Mentions };
}

export interface Lesson extends Record<string, unknown> {
  id: string;
  steps: Step[];
}

export interface Term {
  id: string;
  title: string;
  words: string[];
  meaning: string;
  mentions: Mentions;
}

const noMentions = (): Mentions => ({ quotes: [], terms: [], controls: [] });

function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

function itemsOf(list: Token | undefined): Tokens.ListItem[] {
  if (list?.type !== "list") throw new Error("A list is missing.");
  return list.items;
}

/** "- [x] The answer", and its reply on the lines below. */
function compileChoice({ text, checked }: Tokens.ListItem, found: Mentions): object {
  const [answer = "", ...reply] = text.replace(/^\[.\] /, "").split(/\n */);
  if (reply.length === 0) throw new Error(`"${answer}" needs a reply on the next line.`);
  return {
    text: spelledOut(renderLine(markdown.lexer(answer), found)),
    reply: render(markdown.lexer(reply.join("\n")), found),
    isRight: checked === true,
  };
}

function compileStep(title: string, blocks: Token[], hide: unknown): Step {
  const [opening, ...parts] = sections(blocks, 3);
  const [settings, prose] = settingsIn(opening, [
    "start",
    "goal",
    "solution",
    "highlightBefore",
    "highlight",
    "highlightAfter",
    "free",
    "hide",
    "hideBefore",
  ]);
  const stray = parts.find((part) => !PARTS_OF_A_STEP.includes(part.title));
  if (stray) throw new Error(`"${stray.title}" is none of ${PARTS_OF_A_STEP.join(", ")}.`);
  const [predict, task, hints, outcome] = PARTS_OF_A_STEP.map(
    (name) => parts.find((part) => part.title === name)?.blocks,
  );
  if (!task !== !settings.goal || !task !== !settings.solution) throw new Error("Do, goal and solution go together.");
  const [before, after] = [noMentions(), noMentions()];
  return {
    title,
    start: [],
    solution: [],
    ...settings,
    ...restrictionsOf({ ...settings, hide: [hide ?? [], settings.hide ?? []].flat() as string[] }),
    ...goalAndNeeds(settings, before),
    prose: render(prose, before),
    question: render(predict?.slice(0, -1) ?? [], before),
    choices: predict ? itemsOf(predict.at(-1)).map((item) => compileChoice(item, after)) : [],
    task: render(task ?? [], before),
    hints: hints ? itemsOf(hints[0]).map((item) => renderLine(markdown.lexer(item.text), before)) : [],
    outcome: render(outcome ?? [], after),
    figures: figuresOf(after),
    mentions: { before, after },
  };
}

export function compileLesson(id: string, source: string): Lesson {
  const [[heading, ...opening], ...steps] = sections(markdown.lexer(source), 2);
  const [{ part, minutes, hide }, [summary]] = settingsIn(opening, ["part", "minutes", "hide"]);
  if (heading?.type !== "heading" || summary?.type !== "paragraph" || !part || !minutes) {
    throw new Error("A lesson begins with its title, a summary, and a lab block that gives its part and minutes.");
  }
  if (steps.length < 1 || steps.length > MOST_STEPS) throw new Error(`A lesson has from 1 to ${MOST_STEPS} steps.`);
  return {
    id,
    part,
    minutes,
    title: heading.text,
    summary: summary.text.replace(/\s+/g, " "),
    steps: steps.map(({ title, blocks }) => within(title, () => compileStep(title, blocks, hide))),
  };
}

/** A heading is the term, and then after a colon any other words by which help may mention it. */
function compileTerm(heading: string, blocks: Token[]): Term {
  const [title = "", others] = heading.split(": ");
  const mentions = noMentions();
  const words = [title, ...(others?.split(", ") ?? [])].map((word) => word.toLowerCase());
  return { id: idOf(title), title, words, meaning: render(blocks, mentions), mentions };
}

/** A lesson's file is NUMBER-ID.md, and the numbers give the order. */
export async function compileCourse(folder = "web/lessons"): Promise<{ lessons: Lesson[]; terms: Term[] }> {
  const read = (file: string): Promise<string> => readFile(path.join(folder, file), "utf8");
  const [, ...entries] = sections(markdown.lexer(await read("glossary.md")), 2);
  const terms = entries.map(({ title, blocks }) => within(`glossary.md: ${title}`, () => compileTerm(title, blocks)));
  const checkTerms = ({ terms: used }: Mentions): void => {
    const unknown = used.find((id) => !terms.some((term) => term.id === id));
    if (unknown) throw new Error(`The glossary has no "${unknown}".`);
  };
  for (const term of terms) within("glossary.md", () => checkTerms(term.mentions));

  const lessons: Lesson[] = [];
  const files = (await readdir(folder)).filter((file) => file.endsWith(".md") && file !== "glossary.md");
  for (const file of files.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const source = await read(file);
    within(file, () => {
      const [, id] = /^\d+-([a-z\d-]+)\.md$/.exec(file) ?? [];
      if (!id) throw new Error("A lesson's file has a name such as 15-my-lesson.md.");
      if (id === "index" || lessons.some((lesson) => lesson.id === id)) throw new Error(`The id "${id}" is taken.`);
      const lesson = compileLesson(id, source);
      for (const step of lesson.steps) Object.values(step.mentions).forEach(checkTerms);
      lessons.push(lesson);
    });
  }
  return { lessons, terms };
}
