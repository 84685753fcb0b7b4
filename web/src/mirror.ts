// Keeps a transparent DOM element over everything on the canvas. `src/ui/mirror.h` says why.
import { element, type Lab } from "./lab.ts";
import "./mirror.css";

type MirrorNode = [
  id: string,
  parent: string,
  role: string,
  rect: [x: number, y: number, width: number, height: number],
  value: string,
  attributes: [string, string][],
  options: string[],
  content: [width: number, height: number],
];

interface Changes {
  changed: MirrorNode[];
  order?: string[];
}

const FIELD = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** The element for each role. Any other is a div with that ARIA role. */
const ELEMENTS: Record<string, [tag: string, attributes?: Record<string, string>]> = {
  button: ["button"],
  checkbox: ["button", { role: "checkbox" }],
  radio: ["button", { role: "radio" }],
  tab: ["button", { role: "tab" }],
  combobox: ["select"],
  textbox: ["input", FIELD],
  spinbutton: ["input", { ...FIELD, role: "spinbutton" }],
  textarea: ["textarea"],
  range: ["input", { type: "range" }],
  slider: ["div", { role: "slider", tabindex: "0" }],
  surface: ["div", { role: "application", tabindex: "0" }],
  scroll: ["div", { role: "group" }],
  dialog: ["div", { role: "dialog", "aria-modal": "true", tabindex: "-1" }],
  scrim: ["div"],
  title: ["h1"],
  heading: ["h2"],
  text: ["p"],
};

const root = element("mirror");
const shown = new Map<string, { target: HTMLElement; node: MirrorNode }>();
let focusBeforeDialog: HTMLElement | undefined;

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export const isField = (target: unknown): target is Field =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;

/** Puts the lab's value back into a field, after the lab has taken, corrected or refused what was typed. */
export function restoreField(field: Field): void {
  const value = shown.get(field.dataset.id ?? "")?.node[4];
  delete field.dataset.typing;
  if (value !== undefined && field.value !== value) field.value = value;
}

function create(id: string, role: string): HTMLElement {
  const [tag, attributes = {}] = ELEMENTS[role] ?? ["div", { role }];
  const target = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  Object.assign(target.dataset, { id, role });
  if (!isField(target)) target.append("");
  return target;
}

function updateAttributes(target: HTMLElement, next: [string, string][], before: [string, string][]): void {
  const wanted = new Map(next);
  const had = new Map(before);
  for (const [name] of had) if (!wanted.has(name)) target.removeAttribute(name);
  for (const [name, value] of wanted) {
    if (had.get(name) === value) continue;
    target.setAttribute(name, value);
    if (name === "data-highlight") requestAnimationFrame(() => target.scrollIntoView({ block: "nearest" }));
  }
  if (isField(target)) target.disabled = wanted.has("aria-disabled");
}

function update(node: MirrorNode): void {
  const [id, , role, [x, y, width, height], value, attributes, options, content] = node;
  let before = shown.get(id);
  if (before && before.node[2] !== role) {
    before.target.remove();
    before = undefined;
  }
  const target = before?.target ?? create(id, role);
  shown.set(id, { target, node });
  let style = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  if (role === "scroll") {
    style += `;--content-width:${content[0] > width ? content[0] : 1}px;--content-height:${content[1]}px`;
    style += `;overflow:${content[0] > width ? "auto" : "hidden"} ${content[1] > height ? "auto" : "hidden"}`;
  }
  if (!before || `${before.node[3]}${before.node[7]}` !== `${node[3]}${content}`) target.style.cssText = style;
  updateAttributes(target, attributes, before?.node[5] ?? []);
  if (target instanceof HTMLSelectElement && `${before?.node[6]}` !== `${options}`) {
    target.replaceChildren(...options.map((title, index) => new Option(title, `${index}`)));
  }
  if (!isField(target)) (target.firstChild as Text).data = value;
  else if (!("typing" in target.dataset)) restoreField(target);
}

/** Moves only what is out of place, since moving an element takes the focus from it. */
function arrange(order: string[], onRemoved: (id: string) => void): void {
  const wanted = new Set(order);
  for (const [id, { target, node }] of shown) {
    if (wanted.has(id)) continue;
    shown.delete(id);
    target.remove();
    if (node[2] === "scroll") onRemoved(id);
  }
  const lastPlaced = new Map<HTMLElement, HTMLElement>();
  for (const id of order) {
    const { target, node } = shown.get(id) as { target: HTMLElement; node: MirrorNode };
    const parent = shown.get(node[1])?.target ?? root;
    const place = lastPlaced.has(parent) ? lastPlaced.get(parent)?.nextElementSibling : parent.firstElementChild;
    if (place !== target) parent.insertBefore(target, place ?? null);
    lastPlaced.set(parent, target);
  }
}

/** A dialog takes the focus and shuts off the rest, and gives the focus back when it closes. */
function followDialog(focusedBefore: Element | null): void {
  const dialog = root.querySelector<HTMLElement>(':scope > [data-role="dialog"]');
  for (const child of root.children as HTMLCollectionOf<HTMLElement>) {
    child.inert = dialog !== null && child !== dialog && child.dataset.role !== "scrim";
  }
  // While the focus is passing from one control to the next, nothing has it, and taking it would end the move.
  const isPassing = focusedBefore === document.body && focusBeforeDialog !== undefined;
  if (dialog && !dialog.contains(document.activeElement) && !isPassing) {
    focusBeforeDialog ??= focusedBefore as HTMLElement;
    dialog.focus({ preventScroll: true });
  } else if (!dialog) {
    // What the dialog opened beside the canvas, such as a lesson, may have taken the focus on purpose.
    const isElsewhere = document.activeElement !== document.body && !root.contains(document.activeElement);
    if (!isElsewhere) focusBeforeDialog?.focus({ preventScroll: true });
    focusBeforeDialog = undefined;
  }
}

/** True while elements are being changed, when the focus and blur events that this causes are not the user's. */
export let isUpdating = false;

export function connectMirror(lab: Lab): void {
  // A scroll area that comes back is a new element, which starts at the top.
  const forgetScroll = (id: string): void => lab.send("input", { type: "scroll", target: id, points: [0, 0] });
  lab.on<string>("scroll-to-top", (id) => shown.get(id)?.target.scrollTo(0, 0));
  lab.on<Changes>("mirror", ({ changed, order }) => {
    const focused = document.activeElement;
    isUpdating = true;
    changed.forEach(update);
    if (order) arrange(order, forgetScroll);
    isUpdating = false;
    if (order) followDialog(focused);
  });
}
