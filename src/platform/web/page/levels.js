// My levels, in the browser's storage. docs/browser.md lists the keys.
import { noteValuable } from "./persistence.js";
import { append, bytesAt } from "./program.js";
import { putOverReplays } from "./replays.js";
import { attempt, fromBase64, keysUnder, toBase64 } from "./storage.js";

/** @import { Pointer } from "./program.js" */

/** By LevelPart, of profile/level_storage.h. */
const PARTS = ["bankshot/levels/", "bankshot/level-origins/"];
const BOOKMARK = "bankshot/tab/level";

/** @param {bigint} id @param {number} part */
function keyOf(id, part) {
  return PARTS[part] + BigInt.asUintN(64, id).toString(16).padStart(16, "0");
}

/** The level that this tab had open, if it has been reloaded or come back to. */
export function recallBookmark() {
  const text = history.state?.depth ? attempt(() => sessionStorage.getItem(BOOKMARK)) : "";
  return fromBase64(text ?? "") ?? new Uint8Array();
}

export const imports = {
  /** @param {Pointer} bytes @param {number} size */
  fill_randomly(bytes, size) {
    crypto.getRandomValues(bytesAt(bytes, size));
  },

  /** @param {Pointer} buffer */
  list_levels(buffer) {
    const names = keysUnder(PARTS[0]).filter((name) => /^[0-9a-f]{16}$/.test(name));
    append(buffer, new Uint8Array(BigUint64Array.from(names, (name) => BigInt(`0x${name}`)).buffer));
  },

  /** @param {bigint} id @param {number} part @param {number} most @param {Pointer} buffer */
  read_level(id, part, most, buffer) {
    const text = attempt(() => localStorage.getItem(keyOf(id, part)));
    append(buffer, fromBase64(text?.slice(0, 4 * Math.ceil(most / 3)) ?? "") ?? new Uint8Array());
    return typeof text === "string";
  },

  /** @param {bigint} id @param {number} part @param {Pointer} bytes @param {number} size */
  save_level(id, part, bytes, size) {
    noteValuable();
    return putOverReplays(keyOf(id, part), toBase64(bytesAt(bytes, size)));
  },

  /** @param {bigint} id */
  remove_level(id) {
    return attempt(() => PARTS.map((_, part) => localStorage.removeItem(keyOf(id, part)))) !== undefined;
  },

  /** @param {Pointer} bytes @param {number} size */
  set_bookmark(bytes, size) {
    attempt(() => {
      sessionStorage.removeItem(BOOKMARK);
      sessionStorage.setItem(BOOKMARK, toBase64(bytesAt(bytes, size)));
    });
  },
};
