// What the lesson's panel and the glossary are both made with.
import { siteUrl } from "./site.ts";

/** HTML that the site's own build made from `web/lessons`. Nothing from a user or a link is ever of this kind. */
export type CourseHtml = string;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let mathFont: FontFace | undefined;

/** The browser fetches it when a formula is first shown. */
export function offerMathFont(): void {
  mathFont ??= new FontFace("Lesson Math", `url(${siteUrl("lessons/math.woff2")})`);
  document.fonts.add(mathFont);
}

/** Calls `follow` with the value of a data attribute whenever a link that has it is pressed. */
export function onLink(within: HTMLElement, attribute: string, follow: (value: string) => void): void {
  within.addEventListener("click", (event) => {
    const value = (event.target as Element).closest<HTMLElement>(`[data-${attribute}]`)?.dataset[attribute];
    if (value === undefined) return;
    event.preventDefault();
    follow(value);
  });
}
