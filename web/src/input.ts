// Passes the mirror's events on to `src/ui/input.h`, and shortcuts to `src/app/shortcuts.h`.
import { element, type Lab } from "./lab.ts";
import { isField, isUpdating, restoreField } from "./mirror.ts";

const root = element("mirror");
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/** The keys that a focused control takes for itself. */
const KEYS: Record<string, string[]> = {
  spinbutton: ["ArrowUp", "ArrowDown"],
  slider: ARROWS,
  surface: [...ARROWS, "Enter", " ", "Delete", "Backspace"],
};
/** These follow the pointer within themselves, and keep it for the length of a drag. */
const DRAGGED = ["surface", "slider"];

const controlOf = (event: Event): HTMLElement | null => (event.target as Element).closest("[data-control]");
const idOf = (control: HTMLElement | null): string => control?.dataset.id ?? "";
const roleOf = (control: HTMLElement | null): string => control?.dataset.role ?? "";

function pointsOf(events: MouseEvent[]): number[] {
  const box = root.getBoundingClientRect();
  const zoom = box.width / root.offsetWidth;
  return events.flatMap((event) => [(event.clientX - box.left) / zoom, (event.clientY - box.top) / zoom]);
}

function connectPointer(lab: Lab): void {
  let hovered = "";
  let pressed: number | undefined;
  const send = (type: string, target: string, events: MouseEvent[]): void =>
    lab.send("input", { type, target, points: pointsOf(events) });
  const hover = (target: string, events: MouseEvent[]): void => {
    hovered = target;
    send("move", target, events);
  };
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || pressed !== undefined) return;
    const control = controlOf(event);
    pressed = event.pointerId;
    if (DRAGGED.includes(roleOf(control))) control?.setPointerCapture(event.pointerId);
    // A value that is still being typed belongs to what is selected now, before this press changes that.
    if (isField(document.activeElement) && document.activeElement !== control) document.activeElement.blur();
    send("down", idOf(control), [event]);
  });
  root.addEventListener("pointermove", (event) => {
    if (pressed !== undefined && pressed !== event.pointerId) return;
    const control = controlOf(event);
    if (idOf(control) === hovered && ![...DRAGGED, "img"].includes(roleOf(control))) return;
    const passed = event.getCoalescedEvents?.() ?? [];
    hover(idOf(control), passed.length > 0 ? passed : [event]);
  });
  root.addEventListener("pointerleave", () => hover("", []));
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (pressed !== event.pointerId) return;
      pressed = undefined;
      send("up", "", type === "pointerup" ? [event] : []);
    });
  }
  root.addEventListener("click", (event) => {
    // A native menu keeps the pointer's release to itself.
    if (pressed !== undefined) send("up", "", []);
    pressed = undefined;
    send("click", idOf(controlOf(event)), event.detail > 0 ? [event] : []);
  });
  root.addEventListener(
    "scroll",
    ({ target }) => {
      const area = target as HTMLElement;
      lab.send("input", { type: "scroll", target: idOf(area), points: [area.scrollLeft, area.scrollTop] });
    },
    true,
  );
}

function connectFields(lab: Lab): void {
  const submit = ({ target }: Event): void => {
    if (!isField(target) || isUpdating) return;
    lab.send("input", { type: "change", target: idOf(target), text: target.value });
    restoreField(target);
  };
  root.addEventListener("input", (event) => {
    const field = event.target as HTMLInputElement;
    if (field.type === "text") field.dataset.typing = "";
    else submit(event);
  });
  root.addEventListener("focusin", (event) => {
    if (roleOf(controlOf(event)) === "spinbutton") (event.target as HTMLInputElement).select();
    lab.send("input", { type: "focus", target: idOf(controlOf(event)) });
  });
  root.addEventListener("focusout", (event) => {
    if ("typing" in (event.target as HTMLElement).dataset) submit(event);
    lab.send("input", { type: "focus", target: "" });
  });
  root.addEventListener("keydown", (event) => {
    const control = controlOf(event);
    if (control instanceof HTMLInputElement && control.type === "text") {
      const isOwnKey = KEYS[roleOf(control)]?.includes(event.key);
      if (event.key === "Escape") restoreField(control);
      else if ("typing" in control.dataset && (event.key === "Enter" || isOwnKey)) submit(event);
    }
    if (event.ctrlKey || event.metaKey || event.altKey || !KEYS[roleOf(control)]?.includes(event.key)) return;
    event.preventDefault();
    lab.send("input", { type: "key", target: idOf(control), text: event.key });
  });
}

/** A control with `data-field` passes typing and double clicks on to that field, which hands the focus back. */
function connectDelegates(lab: Lab): void {
  let origin: HTMLElement | undefined;
  const enterField = (control: HTMLElement): void => {
    lab.send("input", { type: "click", target: idOf(control) });
    root.querySelector<HTMLElement>(`[data-id="${control.dataset.field}"]`)?.focus();
    origin = control;
  };
  root.addEventListener("focusout", () => {
    origin = undefined;
  });
  root.addEventListener("dblclick", (event) => {
    const control = controlOf(event);
    if (control?.dataset.field) enterField(control);
  });
  root.addEventListener("keydown", (event) => {
    const control = controlOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (control?.dataset.field && /^([-+.,\d]|Enter)$/.test(event.key)) enterField(control);
    else if (event.key === "Enter") origin?.focus();
  });
}

/** A group of tabs or radio buttons is one stop for Tab, and the arrow keys choose within it. */
function connectGroups(): void {
  root.addEventListener("keydown", (event) => {
    const control = controlOf(event);
    if (!control || !["tab", "radio"].includes(roleOf(control)) || !ARROWS.includes(event.key)) return;
    event.preventDefault();
    const options = [...(control.parentElement as HTMLElement).children] as HTMLElement[];
    const next = options.at((options.indexOf(control) + (/Up|Left/.test(event.key) ? -1 : 1)) % options.length);
    next?.focus();
    next?.click();
  });
}

const PANES = ["header", "run", "network", "tool"].map((id) => `[data-id="${id}"]`).concat('[data-id^="column."]');
const TAB_STOP = '[data-control]:is(button, input, select, [tabindex]):not([tabindex="-1"], :disabled)';

/** Focuses the first control of the pane so many after the one that has the focus. */
function focusPane(distance: number): void {
  const panes = [...root.querySelectorAll(PANES.join())].filter((pane) => pane.querySelector(TAB_STOP));
  const focused = document.activeElement as Element;
  // An element precedes what it holds, too.
  const precedes = (pane: Element): boolean =>
    Boolean(focused.compareDocumentPosition(pane) & Node.DOCUMENT_POSITION_PRECEDING);
  panes
    .at((panes.findLastIndex(precedes) + distance) % panes.length)
    ?.querySelector<HTMLElement>(TAB_STOP)
    ?.focus();
}

function connectShortcuts(lab: Lab): void {
  lab.on("focus-pane", focusPane);
  let used = false;
  lab.on("key-used", () => {
    used = true;
  });
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const command = event.ctrlKey || event.metaKey;
    // Letters belong to a field, and so does undo while there is typing to undo.
    const isTyping = target instanceof HTMLTextAreaElement || (isField(target) && "typing" in target.dataset);
    const takesLetters = isField(target) && target.type !== "range";
    if (event.altKey || event.defaultPrevented || (key !== "Escape" && (command ? isTyping : takesLetters))) return;
    used = false;
    const modifiers = command ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
    lab.send("key", modifiers + (key.length === 1 ? key.toUpperCase() : key));
    if (used) event.preventDefault();
  });
}

export function connectInput(lab: Lab): void {
  connectPointer(lab);
  connectFields(lab);
  connectDelegates(lab);
  connectGroups();
  connectShortcuts(lab);
}
