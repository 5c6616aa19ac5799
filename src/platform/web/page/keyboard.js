// Keys, by their place on the keyboard.
import { banner, entry } from "./elements.js";
import { leavesPage, pressesElement } from "./mirror.js";
import { Input, input, putText } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** @param {string} prefix @param {Iterable<string | number>} ends */
function family(prefix, ends) {
  return Array.from(ends, (end) => prefix + end);
}

/** @param {number} first @param {string[]} codes @returns {[string, number][]} */
function numberFrom(first, codes) {
  return codes.map((code, index) => [code, first + index]);
}

/** The browser's name for each place, and its USB usage number, which is the client's Key. */
const KEYS = new Map([
  ...numberFrom(4, [
    ...family("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ...family("Digit", "1234567890"),
    ...["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft"],
    ...["BracketRight", "Backslash", "IntlHash", "Semicolon", "Quote", "Backquote", "Comma"],
    ...["Period", "Slash", "CapsLock"],
    ...family("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    ...["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End"],
    ...["PageDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "NumLock"],
    ...family("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890"]),
    ...["NumpadDecimal", "IntlBackslash", "ContextMenu"],
  ]),
  ...numberFrom(224, [
    ...["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft"],
    ...["ControlRight", "ShiftRight", "AltRight", "MetaRight"],
  ]),
]);

export const F11 = "F11";
/** While typing, all other keys are the input element's. */
const LEAVE_ENTRY = new Set(["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"]);
/** With Ctrl or Command, these are the level editor's. */
const EDITING_LETTERS = new Set("acsvxyz");
/** The browser does no harm with these, and copies what is selected in the banner. */
const CLIPBOARD_LETTERS = new Set("cvx");
const LEFT_TO_BROWSER = new Set(["F5", F11, "F12"]);

/** @type {Map<number, string>} */
const labels = new Map();

/** @param {string} code @param {string} character */
function learnLabel(code, character) {
  const key = KEYS.get(code);
  if (key && /^\S$/u.test(character) && !code.startsWith("Numpad")) {
    labels.set(key, character.toUpperCase());
  }
}

/** @param {string} code @param {boolean} down */
function send(code, down) {
  if (KEYS.has(code)) {
    input(Input.KEY, { code: KEYS.get(code), down });
  }
}

/** @param {string} code */
export function tap(code) {
  send(code, true);
  send(code, false);
}

/**
 * The letter of the editor's shortcut that this is, if any. On a layout without Latin letters, the key
 * in a letter's place does its job.
 * @param {KeyboardEvent} event
 */
function editingLetter(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) {
    return undefined;
  }
  const isForeign = /^\P{ASCII}$/u.test(event.key);
  const letter = (isForeign ? event.code.replace("Key", "") : event.key).toLowerCase();
  return EDITING_LETTERS.has(letter) && (!event.shiftKey || letter === "z") ? letter : undefined;
}

/** A phone's keys have no place, only a meaning. @param {KeyboardEvent} event */
function pressInEntry(event) {
  // Safari ends a composition before it reports the key that did so, but marks that key.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key === "Shift") {
    send(event.code, true);
  } else if (LEAVE_ENTRY.has(event.key) && !composing && !event.repeat) {
    event.preventDefault();
    tap(event.key);
  } else if (editingLetter(event) === "s") {
    event.preventDefault();
  }
}

/** @param {KeyboardEvent} event */
function press(event) {
  const letter = editingLetter(event);
  if (letter) {
    learnLabel(event.code, event.key);
    if (!CLIPBOARD_LETTERS.has(letter)) {
      event.preventDefault();
    }
  }
  // macOS reports no key's release while Command is held, so Command lets go of them all.
  if (event.metaKey) {
    KEYS.forEach((_, code) => send(code, false));
    if (letter) {
      const chord = ["ControlLeft", ...(event.shiftKey ? ["ShiftLeft"] : []), event.code];
      chord.forEach((code) => send(code, true));
      chord.forEach((code) => send(code, false));
    }
    return;
  }
  if (LEFT_TO_BROWSER.has(event.code)) {
    return;
  }
  if (pressesElement(event)) {
    return;
  }
  if (!event.ctrlKey && !event.altKey && !leavesPage(event)) {
    event.preventDefault();
    if (!event.shiftKey) {
      learnLabel(event.code, event.key);
    }
  }
  send(event.code, true);
}

/** @param {() => void} answerGesture */
export function listen(answerGesture) {
  addEventListener("keydown", (event) => {
    if (event.target instanceof Node && banner.contains(event.target)) {
      return;
    }
    (event.target === entry ? pressInEntry : press)(event);
    if (event.key === "Enter") {
      answerGesture();
    }
  });
  addEventListener("keyup", (event) => send(event.code, false));

  // Few browsers tell the layout. On the others, labels are learnt as keys are pressed.
  /** @type {Navigator & {keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */
  const { keyboard } = navigator;
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => learnLabel(code, character)),
    () => {},
  );
}

export const imports = {
  /** @param {number} key @param {Pointer} label @param {number} size */
  key_label(key, label, size) {
    putText(label, size, labels.get(key) ?? "");
    return labels.has(key);
  },
};
