// The lesson beside the canvas. It shows the view that `src/app/lesson_view.h` makes, and passes presses back.
import { element } from "./lab.ts";
import { type CourseHtml, make, offerMathFont, onLink } from "./lesson_dom.ts";
import type { Glossary } from "./lesson_glossary.ts";

interface Task {
  text: CourseHtml;
  control: string;
  hints: CourseHtml[];
  hasMoreHints: boolean;
  isMet: boolean;
}

export interface LessonView {
  id: string;
  number: number;
  title: string;
  step: number;
  steps: { title: string; isDone: boolean }[];
  nextLesson?: string;
  prose: CourseHtml;
  question: CourseHtml;
  choices?: CourseHtml[];
  answer?: { choice: number; reply: CourseHtml; isRight: boolean };
  task?: Task;
  outcome: CourseHtml;
  isComplete: boolean;
  isBusy: boolean;
}

type Request = { request: string } & Record<string, unknown>;

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export class LessonPanel {
  readonly #root = make("aside", { id: "lesson", className: "course", ariaLabel: "Lesson", hidden: true });
  readonly #body = make("article", { className: "body", id: "lesson-body", tabIndex: 0 });
  readonly #header = make("header");
  readonly #footer = make("footer");
  readonly #send: (request: Request) => void;
  #view: LessonView | null = null;
  #isFolded = false;

  constructor(send: (request: Request) => void, glossary: Glossary) {
    this.#send = send;
    this.#body.setAttribute("aria-labelledby", "lesson-step");
    this.#root.append(this.#header, this.#body, this.#footer);
    onLink(this.#body, "term", (id) => glossary.show(id));
    onLink(this.#body, "point", (control) => this.#point(control));
    element("stage").before(this.#root);
  }

  show(view: LessonView | null): void {
    const before = this.#view;
    const focused = this.#root.contains(document.activeElement) ? document.activeElement?.id : undefined;
    this.#view = view;
    this.#root.hidden = !view;
    if (!view) {
      if (focused !== undefined) document.querySelector<HTMLElement>('[data-id="lessons"], [data-id="menu"]')?.focus();
      return;
    }
    offerMathFont();
    const isNewStep = before?.id !== view.id || before.step !== view.step;
    if (isNewStep || (view.isComplete && !before.isComplete)) this.#isFolded = false;
    this.#draw(view);
    if (isNewStep) {
      // The lab's columns too, since the step before may have scrolled the map out of sight.
      for (const area of [this.#body, ...document.querySelectorAll('[data-role="scroll"]')]) area.scrollTop = 0;
      element("lesson-step").focus({ preventScroll: true });
      return;
    }
    const news = this.#news(before, view);
    if (focused) (document.getElementById(focused) ?? element("lesson-next")).focus({ preventScroll: true });
    if (!news) return;
    element("announcer").textContent = news.textContent;
    const top = this.#body.scrollTop + news.getBoundingClientRect().top - this.#body.getBoundingClientRect().top - 12;
    this.#body.scrollTo({ top, behavior: prefersStillness.matches ? "instant" : "smooth" });
  }

  /** A control that already has its ring is brought into sight again, and its ring beckons once more. */
  #point(control: string): void {
    this.#send({ request: "point", control });
    for (const ringed of document.querySelectorAll("[data-highlight]")) {
      ringed.scrollIntoView({ block: "nearest" });
      if (!prefersStillness.matches) ringed.animate({ scale: [1.25, 1], opacity: [0.3, 1] }, 350);
    }
  }

  /** The part that has just appeared. */
  #news(before: LessonView, view: LessonView): Element | null {
    if (before.answer?.choice !== view.answer?.choice) return this.#body.querySelector(".reply");
    if (view.task?.isMet && !before.task?.isMet) return this.#body.querySelector(".outcome");
    const hasNewHint = view.task && before.task && view.task.hints.length > before.task.hints.length;
    return hasNewHint ? this.#body.querySelector(".hints > :last-child") : null;
  }

  #draw(view: LessonView): void {
    this.#root.toggleAttribute("data-folded", this.#isFolded);
    this.#root.toggleAttribute("data-complete", view.isComplete);
    this.#root.toggleAttribute("data-busy", view.isBusy);
    this.#header.replaceChildren(...this.#heading(view), this.#stepList(view));
    const parts = [
      make("h3", { id: "lesson-step", tabIndex: -1 }, view.steps[view.step]?.title ?? ""),
      make("div", { innerHTML: view.prose }),
      view.choices && this.#question(view, view.choices),
      view.task && this.#task(view, view.task),
      view.outcome && make("div", { className: "outcome", innerHTML: view.outcome }),
    ];
    this.#body.replaceChildren(...parts.filter((part) => part instanceof Node));
    this.#footer.replaceChildren(...this.#navigation(view));
  }

  /** The id lets the focus come back to it after the panel is drawn again. */
  #button(id: string, label: string, request: Request, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
    return make("button", { id: `lesson-${id}`, onclick: () => this.#send(request), ...properties }, label);
  }

  #heading(view: LessonView): Node[] {
    const fold = make("button", { id: "lesson-fold", className: "icon", ariaLabel: "Lesson text" });
    fold.ariaExpanded = `${!this.#isFolded}`;
    fold.setAttribute("aria-controls", "lesson-body");
    fold.onclick = (): void => {
      this.#isFolded = !this.#isFolded;
      this.show(this.#view);
    };
    const list = { className: "number", title: "All lessons", ariaLabel: `Lesson ${view.number}: all lessons` };
    const leave = { className: "icon", title: "Leave the lesson", ariaLabel: "Leave the lesson" };
    return [
      this.#button("list", `${view.number}`, { request: "list" }, list),
      make("h2", {}, view.title),
      fold,
      this.#button("leave", "×", { request: "leave" }, leave),
    ];
  }

  #stepList(view: LessonView): Node {
    const buttons = view.steps.map(({ title, isDone }, step) =>
      this.#button(
        `go-${step}`,
        "",
        { request: "go", step },
        {
          title,
          className: isDone ? "done" : "",
          ariaLabel: `Step ${step + 1} of ${view.steps.length}: ${title}${isDone ? ", done" : ""}`,
          ariaCurrent: step === view.step ? "step" : null,
        },
      ),
    );
    return make("nav", { ariaLabel: "Steps" }, ...buttons);
  }

  #question({ question, answer }: LessonView, choices: CourseHtml[]): Node {
    const group = make("section", { className: "question" }, make("h4", {}, "Predict"));
    group.append(make("div", { innerHTML: question }));
    for (const [choice, text] of choices.entries()) {
      const isChosen = choice === answer?.choice;
      const verdict = isChosen ? (answer.isRight ? "right" : "wrong") : "";
      const button = this.#button(`choice-${choice}`, "", { request: "answer", choice });
      group.append(Object.assign(button, { className: `choice ${verdict}`, ariaPressed: isChosen, innerHTML: text }));
      if (!isChosen) continue;
      const reply = make("div", { className: `reply ${verdict}`, innerHTML: answer.reply });
      reply.firstElementChild?.prepend(make("strong", {}, answer.isRight ? "Right. " : "Not quite. "));
      group.append(reply);
    }
    return group;
  }

  #task({ isBusy }: LessonView, task: Task): Node {
    const heading = task.isMet ? "✓ Done" : isBusy ? "One moment…" : "Your turn";
    const box = make("section", { className: task.isMet ? "task met" : "task" }, make("h4", {}, heading));
    box.append(make("div", { innerHTML: task.text }));
    if (task.isMet) return box;
    const help = make("div", { className: "help" });
    if (task.control)
      help.append(make("button", { id: "lesson-where", onclick: () => this.#point(task.control) }, "Where?"));
    // It stays after the last hint, or a second click would land on Show me.
    const hint = this.#button("hint", "Hint", { request: "hint" }, { ariaDisabled: `${!task.hasMoreHints}` });
    if (task.hasMoreHints || task.hints.length > 0) help.append(hint);
    help.append(this.#button("solve", "Show me", { request: "solve", watches: !prefersStillness.matches }));
    box.append(make("ul", { className: "hints" }, ...task.hints.map((hint) => make("li", { innerHTML: hint }))), help);
    return box;
  }

  #navigation({ step, steps, isComplete, nextLesson }: LessonView): Node[] {
    const restore = { className: "quiet", title: "Puts the lab back as this step began" };
    const onward = { className: isComplete ? "primary" : "" };
    const isLast = step + 1 === steps.length;
    return [
      this.#button("back", "Back", { request: "go", step: step - 1 }, { disabled: step === 0 }),
      this.#button("restore", "Restart step", { request: "restore" }, restore),
      isLast
        ? this.#button("next", nextLesson ? "Next lesson" : "Finish", { request: "finish" }, onward)
        : this.#button("next", isComplete ? "Continue" : "Skip", { request: "go", step: step + 1 }, onward),
    ];
  }
}
