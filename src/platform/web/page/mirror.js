// The client's outline (ui/outline.h) as unseen elements over the canvas, for screen readers. Keys
// and pointers still go to the client. Only what a screen reader does to an element is passed on.
import { banner, entry as field, mirror } from "./elements.js";
import { act, floatsAt, memory, textAt } from "./program.js";
import { limitZoom } from "./zoom.js";

/** @import { Pointer } from "./program.js" */

/** Action, of input/intents.h. */
const [LEFT, RIGHT, FOCUS, PRESS] = [3, 4, 17, 18];
/** The flags of an Entry, and its size in 32-bit words. */
const [ON, DISABLED, FOCUSABLE, FOCUSED, TYPING, FIRST, LAST] = [1, 2, 4, 8, 16, 32, 64];
const ENTRY_WORDS = 11;
const [SLIDER, TEXT_FIELD, DRAWING, SCROLL_AREA, TOGGLE] = [3, 4, 5, 7, 9];
const [FIRST_CONTAINER, LAST_CONTAINER] = [11, 16];

/**
 * The role for each ItemRole and EntryKind, or in angle brackets the element. Buttons are not
 * native, since those would answer the keys that the client answers too. A spinner is a native
 * slider, which every screen reader can step, and whose keys are left and right.
 */
const KINDS = [
  ...["button", "link", "<input>", "<input>", "textbox", "application", "<p>", "group", "radio"],
  ...["button", "switch", "group", "radiogroup", "dialog", "table", "row", "row", "<h1>", "<p>"],
  ...["<h2>", "columnheader", "cell"],
];
/** These have their name as an attribute, and the others as their text. */
const LABELLED = /input|textbox|application|group|dialog|table|row/;

/**
 * @typedef {{handle: number, kind: number, depth: number, flags: number, name: string,
 *   value: string, description: string, box: number[]}} Entry
 * @typedef {HTMLElement & {entry: Entry, words?: Text, note?: HTMLElement}} Mirrored
 */

/** By a key that lasts from frame to frame. @type {Map<string, Mirrored>} */
let elements = new Map();
/** The element of the client's focus. @type {Mirrored | undefined} */
let focused;
/** True while a key or a pointer that the client has heard of may have effects on an element. */
let handled = false;
let noteCount = 0;

const notes = document.body.appendChild(document.createElement("div"));
notes.hidden = true;

/** @param {Element} element @param {string} name @param {string | number | false} value */
function setAttribute(element, name, value) {
  if (value === false || value === "") {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== `${value}`) {
    element.setAttribute(name, `${value}`);
  }
}

/** @param {Node} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** @param {number} kind */
function create(kind) {
  const [, tag] = KINDS[kind].split(/[<>]/);
  const element = /** @type {Mirrored} */ (document.createElement(tag ?? "div"));
  if (tag === "input") {
    // It rests in the middle, and its value only tells which way it was stepped.
    Object.assign(element, { type: "range", max: 2, value: 1 });
  } else if (kind === TEXT_FIELD || !LABELLED.test(KINDS[kind])) {
    element.words = element.appendChild(new Text());
  }
  return element;
}

/** @param {Mirrored} element @param {Entry} entry */
function describe(element, { handle, kind, flags, name, value, description }) {
  const role = KINDS[kind];
  const typing = flags & TYPING;
  const on = `${(flags & ON) !== 0}`;
  if (element.words) {
    setText(element.words, kind !== TEXT_FIELD ? name : typing ? "" : value);
  }
  if (description) {
    element.note ??= notes.appendChild(document.createElement("p"));
    element.note.id ||= `note${noteCount++}`;
    setText(element.note, description);
  }

  // While a field is typed in, the real input element takes its place.
  const label = LABELLED.test(role) && name;
  const note = description && (element.note?.id ?? "");
  if (typing) {
    setAttribute(field, "aria-label", label);
    setAttribute(field, "aria-describedby", note);
  }
  const attributes = {
    role: !typing && role[0] !== "<" && role,
    tabindex: !typing && handle !== 0 && (flags & FOCUSED ? 0 : -1),
    "aria-owns": typing ? field.id : "",
    "aria-label": !typing && label,
    "aria-describedby": !typing && note,
    "aria-valuetext": role === "<input>" && value,
    "aria-checked": (role === "radio" || role === "switch") && on,
    "aria-pressed": kind === TOGGLE && on,
    "aria-disabled": flags & DISABLED ? "true" : "",
  };
  Object.entries(attributes).forEach(([key, text]) => setAttribute(element, key, text));
}

/** @param {Mirrored} element @param {number[]} box @param {number[]} outer */
function place(element, [x, y, width, height], [left, top]) {
  // Screen readers skip what has no size. What is out of view is not there for a finger to find.
  const style = `left:${x - left}px;top:${y - top}px;width:${width || 1}px;height:${height || 1}px`;
  const shown = height ? style : `${style};pointer-events:none`;
  if (element.dataset.place !== shown) {
    element.style.cssText = element.dataset.place = shown;
  }
}

/** @param {Pointer} pointer @param {Pointer} texts @returns {Entry} */
function readEntry(pointer, texts) {
  const [handle, kind, depth, flags, ...places] = new Int32Array(memory().buffer, pointer, 7);
  const [name, value, description] = places.map((at) => textAt(texts + at));
  const box = Array.from(floatsAt(pointer + 28, 4), (size) => Math.round(size / devicePixelRatio));
  return { handle, kind, depth, flags, name, value, description, box };
}

/**
 * An item is known by its handle, a container by its name, and a text by what it follows.
 * @param {Entry[]} entries
 */
function matchElements(entries) {
  /** @type {Map<string, Mirrored>} */
  const matched = new Map();
  /** @type {Map<string, number>} */
  const repeats = new Map();
  let landmark = "";
  for (const entry of entries) {
    const { handle, kind, name } = entry;
    if (handle || (kind >= FIRST_CONTAINER && kind <= LAST_CONTAINER)) {
      landmark = `${handle || name}`;
    }
    const stem = `${kind} ${landmark}`;
    repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
    const key = `${repeats.get(stem)} ${stem}`;
    matched.set(key, Object.assign(elements.get(key) ?? create(kind), { entry }));
  }
  return matched;
}

/** Puts each element in its parent, after the one before, and moves none that is there already. */
function arrange() {
  /** @type {{parent: HTMLElement, box: number[], last?: Node}[]} */
  const levels = [{ parent: mirror, box: [0, 0] }];
  for (const element of elements.values()) {
    const { depth, box } = element.entry;
    const level = levels[depth];
    const next = level.last ? level.last.nextSibling : level.parent.firstChild;
    if (next !== element) {
      level.parent.insertBefore(element, next);
    }
    level.last = element;
    levels[depth + 1] = { parent: element, box, last: element.words };
    describe(element, element.entry);
    place(element, box, level.box);
  }
}

/** It takes the focus from no other page, and not from the banner. */
function followClientFocus() {
  const typing = focused && focused.entry.flags & TYPING;
  const mayTake = top === self || document.hasFocus();
  if (!typing && mayTake && !banner.contains(document.activeElement)) {
    focused?.focus({ preventScroll: true });
  }
}

export const imports = {
  /**
   * @param {Pointer} first @param {number} count @param {Pointer} texts
   * @param {number} keysDrive
   */
  mirror(first, count, texts, keysDrive) {
    const entries = Array.from({ length: count }, (_, index) =>
      readEntry(first + 4 * ENTRY_WORDS * index, texts),
    );
    const before = elements;
    elements = matchElements(entries);
    before.forEach((element, key) => {
      if (!elements.has(key)) {
        element.remove();
        element.note?.remove();
      }
    });
    arrange();

    const last = focused;
    focused = [...elements.values()].find(({ entry }) => entry.flags & FOCUSED);
    if (focused !== last || document.activeElement === document.body) {
      followClientFocus();
    }
    limitZoom(
      entries.some(({ kind }) => kind === DRAWING),
      keysDrive !== 0,
    );
  },
};

/** @param {Event} event */
function entryOf({ target }) {
  return /** @type {Partial<Mirrored>} */ (target).entry;
}

/**
 * Whether it is Tab at either end of the items. The browser then takes the focus out of the page,
 * while the client's goes round to the other end, where the next Tab into the page finds it.
 * @param {KeyboardEvent} event
 */
export function leavesPage(event) {
  const flags = entryOf(event)?.flags ?? 0;
  return event.key === "Tab" && (flags & (event.shiftKey ? FIRST : LAST)) !== 0;
}

/**
 * A screen reader can focus a button that the client's focus never comes to. Enter and Space then
 * press it here, and must not reach the client. Returns whether this was such a key.
 * @param {KeyboardEvent} event
 */
export function pressesElement(event) {
  const entry = entryOf(event);
  const presses = entry && !(entry.flags & (FOCUSABLE | FOCUSED)) && /^(Enter| )$/.test(event.key);
  if (presses && !event.repeat) {
    press(entry);
  }
  return presses;
}

/**
 * Whether a pointer has come down where it says. Some screen readers make one up before their
 * click, even for an element that is out of view.
 * @param {PointerEvent} event
 */
export function isForCanvas(event) {
  const { target, buttons, clientX, clientY } = event;
  const isReal = buttons !== 0 && document.elementFromPoint(clientX, clientY) === target;
  handled = !entryOf(event) || isReal;
  return handled;
}

/** A slider or an area has no one place to be pressed in. @param {Entry} entry */
function press({ kind, handle }) {
  act([SLIDER, DRAWING, SCROLL_AREA].includes(kind) ? FOCUS : PRESS, handle);
}

/** @param {() => void} answerGesture */
export function listen(answerGesture) {
  const endHandling = () => setTimeout(() => (handled = false));
  addEventListener("pointerup", endHandling);
  addEventListener("pointercancel", endHandling);
  addEventListener("keydown", () => {
    handled = true;
    endHandling();
  });

  mirror.addEventListener("click", (event) => {
    const entry = entryOf(event);
    if (entry?.handle && !handled) {
      press(entry);
      answerGesture();
      // The focus may have come first, and a frame takes one intent.
      answerGesture();
    }
  });
  mirror.addEventListener("input", (event) => {
    const slider = /** @type {Mirrored & HTMLInputElement} */ (event.target);
    if (!handled && slider.value !== "1") {
      act(slider.value === "0" ? LEFT : RIGHT, slider.entry.handle);
    }
    slider.value = "1";
  });
  // A field that is given the focus takes text at once, as any on the web does.
  mirror.addEventListener("focusin", (event) => {
    const entry = entryOf(event);
    if (entry && entry.flags & FOCUSABLE && event.target !== focused) {
      act(entry.kind === TEXT_FIELD ? PRESS : FOCUS, entry.handle);
    }
  });
}
