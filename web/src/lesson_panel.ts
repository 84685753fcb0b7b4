// The lesson beside the canvas. It shows the view that `src/app/lesson_view.h` makes, and passes presses back.
import { element } from "./lab.ts";
import { type CourseHtml, make, offerMathFont, onLink } from "./lesson_dom.ts";
import type { Glossary } from "./lesson_glossary.ts";

export { Glossary } from "./lesson_glossary.ts";

interface Task {
  text: CourseHtml;
  control: string;
  missing?: CourseHtml;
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
  outcome?: CourseHtml;
  isComplete: boolean;
  hasOtherFigures: boolean;
  isAway: boolean;
  isBusy: boolean;
}

export type Request = { request: string } & Record<string, unknown>;

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

const FOCUSABLE = ':is(button, input, select, [tabindex="0"]):not([aria-disabled], [data-id^="about."])';

/** The first ringed control that takes the focus, or else the ring itself. */
function focusRing(): void {
  const first = (selector: string) => document.querySelector<HTMLElement>(selector);
  const control =
    first(`[data-highlight][data-control]${FOCUSABLE}`) ?? first(`[data-highlight] [data-control]${FOCUSABLE}`);
  const target = control ?? first("[data-highlight]");
  if (target && !control) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

export class LessonPanel {
  readonly #root = make("aside", { id: "lesson", className: "course", ariaLabel: "Lesson", hidden: true });
  readonly #body = make("article", { className: "body", id: "lesson-body", tabIndex: 0 });
  readonly #header = make("header");
  readonly #footer = make("footer");
  readonly #send: (request: Request) => void;
  #view: LessonView | null = null;
  #isFolded = false;
  #metLock = false;

  constructor(send: (request: Request) => void, glossary: Glossary) {
    this.#send = send;
    this.#body.setAttribute("aria-labelledby", "lesson-step");
    this.#root.append(this.#header, this.#body, this.#footer);
    onLink(this.#body, "term", (id) => glossary.show(id));
    onLink(this.#body, "point", (control) => this.#point(control));
    element("stage").before(this.#root);
    element("mirror").addEventListener("pointerup", ({ target }) => {
      if ((target as Element).closest("[data-lesson-lock]")) this.show(this.#view, true);
    });
    // A number field has no use for the shortcut's letter, and a menu would take it for a choice.
    element("mirror").addEventListener("keydown", (event) => {
      const isShortcut = event.key.toUpperCase() === "L" && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (!this.#view || !isShortcut || !(event.target as Element).matches('select, [role="spinbutton"]')) return;
      event.preventDefault();
      this.takeFocus();
    });
  }

  /** Focuses what the learner is likeliest to want next. */
  takeFocus(): void {
    const first = ["away", "where", "choice-0"].map((id) => element(`lesson-${id}`)).find(Boolean);
    if (this.#isFolded) this.#fold(false);
    element(first && !this.#view?.isComplete ? first.id : "lesson-next").focus();
  }

  /** Under a phone's diagram there is room for one of the results: the one that the task links to. */
  #bringUpSubject(): void {
    const id = this.#body.querySelector<HTMLElement>(".task [data-point]")?.dataset.point;
    const scroll = (): void => document.querySelector(`[data-id="${id}"]`)?.scrollIntoView({ block: "nearest" });
    if (id) requestAnimationFrame(() => requestAnimationFrame(scroll));
  }

  #fold(isFolded: boolean): void {
    this.#isFolded = isFolded;
    this.show(this.#view);
  }

  /** `metLock` says that the learner has just pressed a control that the step has locked. */
  show(view: LessonView | null, metLock = false): void {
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
    // On a phone, the sheet makes room once the learner is at work, and opens when there is more to read.
    if (view.task?.missing && !before?.task?.missing) this.#isFolded = true;
    if (isNewStep || (view.isComplete && !before.isComplete) || (metLock && !view.task)) this.#isFolded = false;
    this.#metLock = metLock;
    const wasFolded = this.#root.hasAttribute("data-folded");
    this.#draw(view);
    if (isNewStep || !before.task || this.#isFolded !== wasFolded) this.#bringUpSubject();
    if (isNewStep) {
      // The lab's columns too, since the step before may have scrolled the map out of sight.
      for (const area of [this.#body, ...document.querySelectorAll('[data-role="scroll"]')]) area.scrollTop = 0;
      element("lesson-step").focus({ preventScroll: true });
      return;
    }
    const news = this.#news(before, view);
    if (focused) (document.getElementById(focused) ?? element("lesson-next")).focus({ preventScroll: true });
    if (!news) return;
    const isDone = view.isComplete && !before.isComplete && !focused;
    element("announcer").textContent = `${news.textContent}${isDone ? " Press L to go to Continue." : ""}`;
    if (news.matches(".status")) {
      news.scrollIntoView({ block: "nearest" });
      return;
    }
    const top = this.#body.scrollTop + news.getBoundingClientRect().top - this.#body.getBoundingClientRect().top - 12;
    this.#body.scrollTo({ top, behavior: prefersStillness.matches ? "instant" : "smooth" });
  }

  /** Rings the control and gives it the focus. A ring that was already there beckons once more. */
  #point(control: string): void {
    if (this.#view?.task && !this.#view.isComplete) this.#fold(true);
    this.#send({ request: "point", control });
    focusRing();
    for (const ringed of document.querySelectorAll("[data-highlight]")) {
      ringed.scrollIntoView({ block: "nearest" });
      if (!prefersStillness.matches) ringed.animate({ scale: [1.25, 1], opacity: [0.3, 1] }, 350);
    }
  }

  /** The part that has just appeared. */
  #news(before: LessonView, view: LessonView): Element | null {
    if (before.answer?.choice !== view.answer?.choice) return this.#body.querySelector(".reply");
    if (view.task?.isMet && !before.task?.isMet) return this.#body.querySelector(".outcome");
    const isOtherStatus = view.isAway !== before.isAway || view.task?.missing !== before.task?.missing;
    if (this.#metLock || isOtherStatus) return this.#body.querySelector(".status");
    const hasNewHint = view.task && before.task && view.task.hints.length > before.task.hints.length;
    return hasNewHint ? this.#body.querySelector(".hints > :last-child") : null;
  }

  #draw(view: LessonView): void {
    this.#root.toggleAttribute("data-folded", this.#isFolded);
    this.#root.toggleAttribute("data-complete", view.isComplete);
    this.#root.toggleAttribute("data-task", view.task?.isMet === false);
    this.#root.toggleAttribute("data-busy", view.isBusy);
    this.#header.replaceChildren(...this.#heading(view), this.#stepList(view));
    const parts = [
      make("h3", { id: "lesson-step", tabIndex: -1 }, view.steps[view.step]?.title ?? ""),
      view.isAway && this.#remark("away", "The lab has another experiment open.", "Bring back the lesson’s", "restore"),
      make("div", { innerHTML: view.prose }),
      view.choices && this.#question(view, view.choices),
      this.#metLock && !view.task && make("p", { className: "status" }, "Choose an answer first."),
      view.task && this.#task(view, view.task),
      view.outcome && make("div", { className: "outcome", innerHTML: view.outcome }),
      view.hasOtherFigures &&
        !view.isBusy &&
        this.#remark(
          "figures",
          "These figures come from following the step exactly. Your lab now has others.",
          "Show me those",
          view.task ? "solve" : "restore",
        ),
    ];
    this.#body.replaceChildren(...parts.filter((part) => part instanceof Node));
    const wayBack = make("p", {
      className: "way-back",
      innerHTML: "Press <kbd>L</kbd> to come back here from the lab.",
    });
    this.#footer.replaceChildren(wayBack, ...this.#navigation(view));
  }

  #remark(id: string, text: string, label: string, request: string): Node {
    return make("p", { className: "status" }, text, this.#button(id, label, { request, watches: false }));
  }

  /** The id lets the focus come back to it after the panel is drawn again. */
  #button(id: string, label: string, request: Request, properties: Partial<HTMLButtonElement> = {}): HTMLButtonElement {
    return make("button", { id: `lesson-${id}`, onclick: () => this.#send(request), ...properties }, label);
  }

  #heading(view: LessonView): Node[] {
    const fold = make("button", { id: "lesson-fold", className: "icon", ariaLabel: "Lesson text" });
    fold.ariaExpanded = `${!this.#isFolded}`;
    fold.setAttribute("aria-controls", "lesson-body");
    fold.onclick = (): void => this.#fold(!this.#isFolded);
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
    const status = this.#metLock ? "That is locked until this task is done." : task.missing;
    if (status && !isBusy) box.append(make("p", { className: "status", innerHTML: status }));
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
