// Text in and out: a real input element over the client's field, and the clipboard.
import { clipboard, entry } from "./elements.js";
import { edit, floatsAt, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** An iPhone zooms in on a field whose letters are smaller. */
const MIN_FONT_PIXELS = 16;

let limit = 0;
let isEdited = false;

/** A field that has only taken the focus holds nothing to lose. */
export function isTyping() {
  return !entry.hidden && isEdited;
}

/** @param {boolean} composing */
function report(composing) {
  // Losing the focus ends a composition. That late event would land in the next field.
  if (entry.hidden) {
    return;
  }
  isEdited = true;
  // The element's own limit counts UTF-16 units, and the client's counts characters.
  const characters = [...entry.value];
  if (characters.length > limit && !composing) {
    entry.value = characters.slice(0, limit).join("");
  }
  edit(entry.value);
}

export function listen() {
  entry.addEventListener("input", (event) => report(/** @type {InputEvent} */ (event).isComposing));
  entry.addEventListener("compositionend", () => report(false));
}

export const imports = {
  /**
   * @param {Pointer} box @param {number} size @param {number} weight
   * @param {Pointer} text @param {number} characters
   */
  show_entry(box, size, weight, text, characters) {
    const font = Math.max(size, MIN_FONT_PIXELS * devicePixelRatio);
    const [left, top, width, height, fontSize] = [...floatsAt(box, 4), font].map(
      (pixels) => `${pixels / devicePixelRatio}px`,
    );
    Object.assign(entry.style, { left, top, width, height, fontSize, fontWeight: weight });
    if (entry.hidden) {
      limit = characters;
      isEdited = false;
      entry.value = textAt(text);
      entry.hidden = false;
      entry.focus();
    }
  },

  hide_entry() {
    entry.hidden = true;
    entry.blur();
  },

  /** A plain-HTTP page has no `navigator.clipboard`; this works on any. @param {Pointer} text */
  copy_text(text) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    clipboard.value = textAt(text);
    clipboard.hidden = false;
    clipboard.select();
    // On iOS, `select` alone selects nothing.
    clipboard.setSelectionRange(0, clipboard.value.length);
    const copied = document.execCommand("copy");
    clipboard.blur();
    clipboard.hidden = true;
    focused?.focus({ preventScroll: true });
    return copied;
  },
};
