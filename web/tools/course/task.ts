// What follows from a step's task: the locks around it, the replies to a mistake, and the check of its figures.
import { type Mentions, markdown, renderLine } from "./prose.ts";

type Goal = Record<string, unknown>;

/** A step's `lab` block. */
export interface Settings {
  goal?: Goal;
  solution?: Record<string, unknown>[];
  highlight?: string;
  free?: string[];
  hide?: string[];
  hideBefore?: string[];
}

/** Every control that changes the experiment. */
const EDITORS = `
  compare.epochs compare.runs compare.start compare.values compare.vary curve.scrub data digits.browser.remove map.brush matrices.collapse
  matrices.replace network.activation network.layers network.output network.units network.window pad.add pad.label
  pad.remove run.reset run.step run.train steps.apply steps.use training truth.target weight.1 weight.2 weight.3
  weight.4 weight.freeze weight.swap`
  .trim()
  .split(/\s+/);

/** The lab's own diagnoses would tell what a lesson leads up to. */
const NEVER_SHOWN = ["diagnosis"];

export function restrictionsOf({
  goal,
  solution = [],
  highlight,
  free = [],
  hide = [],
  hideBefore = [],
}: Settings): object {
  const hidden = [...NEVER_SHOWN, ...hide];
  const own = goal && highlight ? [highlight] : [];
  const trains = solution.some(({ train }) => (train as Goal | undefined)?.epochs);
  return {
    whileAsking: {
      hidden: [...hidden, ...hideBefore],
      locked: [...EDITORS.filter((id) => goal || !free.includes(id)), ...own, "steps.next", "steps.stage"],
    },
    whileDoing: { hidden, locked: EDITORS },
    free: [...own, ...free, ...(trains ? ["run"] : [])],
  };
}

/** Replies that every lesson would otherwise repeat, by a test's fact. */
const USUAL_REPLIES: Record<string, Goal> = {
  epochs: { else: "Press **Train**, and let it run until it stops.", at: "run.train" },
  steadyRun: {
    else: "These weights were trained with another setting. Press **Reset**, the round arrow, to start again.",
    at: "run.reset",
  },
};

/** Takes each `else` and `at` out of the goal, and makes a need of them. */
export function goalAndNeeds({ goal, highlight = "" }: Settings, found: Mentions): object {
  const needs: object[] = [];
  if (!goal) return { needs };
  const parts = ((goal.all ?? [goal]) as Goal[]).map((part) => {
    const usual = USUAL_REPLIES[`${part.fact === "lab" ? part.of : part.fact}`];
    const { else: reply, at = highlight, ...test } = { ...usual, ...part };
    if (reply) needs.push({ goal: test, text: renderLine(markdown.lexer(`${reply}`), found), control: at });
    if (at !== highlight) found.controls.push(`${at}`);
    return test;
  });
  return { goal: { all: parts }, needs };
}

/** A goal that is met while each quoted number is its fact, rounded. */
export function figuresOf({ quotes }: Mentions): Goal | undefined {
  const all = quotes.map(({ text, fact }) => {
    const digits = text.replace("−", "-").replace(/[,%]/g, "");
    const scale = text.endsWith("%") ? 0.01 : 1;
    return {
      ...fact,
      near: Number(digits) * scale,
      within: 0.500001 * scale * 10 ** -(digits.split(".")[1]?.length ?? 0),
    };
  });
  return all.length > 0 ? { all } : undefined;
}
