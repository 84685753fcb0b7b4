// The course's Markdown as HTML, with its formulas as MathML. `docs/lessons.md` describes what it adds to Markdown.
import { Marked, type Token, type TokenizerAndRendererExtension } from "marked";
import temml from "temml";
import { parse } from "yaml";

/** A number in the prose, and the fact that it comes from. */
interface Quote {
  text: string;
  fact: Record<string, unknown>;
}

/** What a piece of prose refers to. */
export interface Mentions {
  quotes: Quote[];
  terms: string[];
  controls: string[];
}

export const idOf = (title: string): string => title.toLowerCase().replace(/\s+/g, "-");

/** The page allows no style attributes. Those that Temml writes only pad a matrix, which `lesson.css` does too. */
const typeset = (tex: string, displayMode: boolean): string =>
  temml.renderToString(tex, { displayMode, throwOnError: true }).replace(/ style="[^"]*"/g, "");

let mentions: Mentions;

function inline(name: string, pattern: RegExp, render: (...groups: string[]) => string): TokenizerAndRendererExtension {
  const anchored = new RegExp(`^${pattern.source}`);
  return {
    name,
    level: "inline",
    start: (source) => pattern.exec(source)?.index,
    tokenizer(source) {
      const [raw, ...groups] = anchored.exec(source) ?? [];
      return raw ? { type: name, raw, groups } : undefined;
    },
    renderer: ({ groups }) => render(...groups),
  };
}

export const markdown: Marked = new Marked({
  extensions: [
    inline("display", /\$\$([^$]+)\$\$/, (tex) => typeset(tex, true)),
    inline(
      "formula",
      /\$([^$]+)\$([.,:?]?)/,
      (tex, stop) => `<span class="formula">${typeset(tex, false)}${stop}</span>`,
    ),
    inline("term", /\[\[([^\]:]+)(?::\s+([^\]]+))?\]\]/, (text, title = text) => {
      mentions.terms.push(idOf(title));
      return `<a href="#glossary" aria-haspopup="dialog" data-term="${idOf(title)}">${text}</a>`;
    }),
    inline("control", /\[([^[\]]+)\]\(lab:([\w.-]+)\)/, (text, id) => {
      mentions.controls.push(id);
      return `<a href="#stage" data-point="${id}">${text}</a>`;
    }),
    inline(
      "place",
      /\(\(([^()|]*)\|([^()]*)\)\)/,
      (wide, phone) => `<span class="off-phone">${wide}</span><span class="on-phone">${phone}</span>`,
    ),
    inline("quote", /\[([^[\]]+)\]\{([^}]+)\}/, (text, fact) => {
      mentions.quotes.push({ text, fact: parse(`{fact: ${fact.replace(/\s+/g, " ")}}`) });
      return `<data value="${text}">${text}</data>`;
    }),
  ],
});

/** Adds what the blocks mention to `found`. Throws if they hold a measured-looking number that names no fact. */
export function render(blocks: Token[], found: Mentions): string {
  mentions = found;
  const html = markdown.parser(blocks).trim();
  const plain = html.replace(/<(math|data|code)\b.*?<\/\1>|<[^>]*>/gs, "");
  const [unchecked] = /\d+([.,]\d+%?|%)/.exec(plain) ?? [];
  if (unchecked)
    throw new Error(`${unchecked} needs its fact, as in [${unchecked}]{cost}, or else $…$ if it is given.`);
  return html;
}

/** For where a paragraph is not allowed, such as in a button. */
export const renderLine = (blocks: Token[], found: Mentions): string => render(blocks, found).replace(/<\/?p>/g, "");

/** Follows each formula with its text, unseen, since a browser leaves MathML out of a button's name. */
export const spelledOut = (html: string): string =>
  html.replace(/<math(.*?)<\/math>/gs, (math, rest) => {
    const text = math.replace(/(<msup><(\w+)[^>]*>.*?<\/\2>)/g, "$1 to the power ").replace(/<[^>]*>/g, "");
    return `<math aria-hidden="true"${rest}</math><span class="spoken">${text}</span>`;
  });

/** The blocks before the first heading of that depth, and those under each such heading. */
export function sections(blocks: Token[], depth: number): [Token[], ...{ title: string; blocks: Token[] }[]] {
  const opening: Token[] = [];
  const found: { title: string; blocks: Token[] }[] = [];
  for (const block of blocks) {
    if (block.type === "heading" && block.depth === depth) found.push({ title: block.text, blocks: [] });
    else if (block.type !== "space") (found.at(-1)?.blocks ?? opening).push(block);
  }
  return [opening, ...found];
}

/** The YAML in a fenced block marked "lab", and the other blocks. */
export function settingsIn(blocks: Token[], allowed: string[]): [Record<string, unknown>, Token[]] {
  const fence = blocks.find((block) => block.type === "code" && block.lang === "lab");
  const settings = fence && "text" in fence ? parse(fence.text) : {};
  const stray = Object.keys(settings).find((key) => !allowed.includes(key));
  if (stray) throw new Error(`There is no setting "${stray}". Choose from ${allowed.join(", ")}.`);
  return [settings, blocks.filter((block) => block !== fence)];
}
