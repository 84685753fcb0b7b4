// The glossary, as a dialog that shows one term or all of them.
import { type CourseHtml, make, offerMathFont, onLink } from "./lesson_dom.ts";

export interface Term {
  id: string;
  title: string;
  meaning: CourseHtml;
}

export class Glossary {
  readonly terms: Term[];
  readonly #dialog = make("dialog", { id: "glossary", className: "course" });

  constructor(terms: Term[]) {
    this.terms = terms;
    this.#dialog.setAttribute("aria-labelledby", "glossary-title");
    onLink(this.#dialog, "term", (id) => this.show(id));
    // The lab's shortcuts must not act behind it, nor take its Escape.
    this.#dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.#dialog.close());
    document.body.append(this.#dialog);
  }

  /** An empty id shows every term. */
  show(id: string): void {
    offerMathFont();
    const term = this.terms.find((each) => each.id === id);
    const title = make("h2", { id: "glossary-title", tabIndex: -1 }, term?.title ?? "Glossary");
    const close = make("button", { className: "icon", ariaLabel: "Close", onclick: () => this.#dialog.close() }, "×");
    const body = make("div", { className: "body" }, ...(term ? this.#one(term) : [this.#all()]));
    this.#dialog.replaceChildren(make("header", {}, title, close), body);
    if (!this.#dialog.open) this.#dialog.showModal();
    title.focus();
  }

  #one(term: Term): Node[] {
    const all = make("button", { onclick: () => this.show("") }, "All terms");
    return [make("div", { innerHTML: term.meaning }), all];
  }

  #all(): Node {
    const entries = this.terms.flatMap((term) => [make("dt", {}, term.title), make("dd", { innerHTML: term.meaning })]);
    return make("dl", {}, ...entries);
  }
}
