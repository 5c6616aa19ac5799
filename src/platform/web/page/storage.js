// Settings, in the browser's storage. docs/browser.md lists the keys.
import { noteValuable } from "./persistence.js";
import { putText, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

const SETTINGS = "bankshot/settings/";
/** As in profile/records.h. */
const RECORDS_SUFFIX = ".best";
/** Well within what any browser lets one call have. */
const MAX_ARGUMENTS = 8192;

/** The settings that the client is going through. @type {string[]} */
let listed = [];

/**
 * Any use of storage throws where it is blocked, and a write where it is full.
 * @template T
 * @param {() => T} use @returns {T | undefined}
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The rest of each key that starts so, in order. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort();
}

/** @param {string} key @param {string} text @param {() => Storage} [store] */
export function put(key, text, store = () => localStorage) {
  return attempt(() => (store().setItem(key, text), true)) ?? false;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += MAX_ARGUMENTS) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + MAX_ARGUMENTS));
  }
  return btoa(binary);
}

/** Gives nothing for a text that is empty, or is no base64. @param {string} text */
export function fromBase64(text) {
  const binary = attempt(() => atob(text));
  return binary ? Uint8Array.from(binary, (character) => character.charCodeAt(0)) : undefined;
}

/** @param {string} key @param {() => Storage} [store] */
export function getBytes(key, store = () => localStorage) {
  return fromBase64(attempt(() => store().getItem(key)) ?? "");
}

/** @param {Pointer} section @param {Pointer} key */
function settingKey(section, key) {
  return `${SETTINGS}${textAt(section)}/${textAt(key)}`;
}

export const imports = {
  /**
   * @param {number} index @param {Pointer} section @param {Pointer} key @param {number} nameSize
   * @param {Pointer} text @param {number} textSize
   */
  list_value(index, section, key, nameSize, text, textSize) {
    listed = index === 0 ? keysUnder(SETTINGS) : listed;
    const path = listed[index];
    if (path === undefined) {
      return false;
    }
    const [first, ...rest] = path.split("/");
    putText(section, nameSize, first);
    putText(key, nameSize, rest.join("/"));
    putText(text, textSize, localStorage.getItem(SETTINGS + path) ?? "");
    return true;
  },

  /** @param {Pointer} section @param {Pointer} key @param {Pointer} text @param {number} size */
  read_value(section, key, text, size) {
    const stored = attempt(() => localStorage.getItem(settingKey(section, key))) ?? "";
    putText(text, size, stored);
    return stored !== "";
  },

  /** @param {Pointer} section @param {Pointer} key @param {Pointer} text */
  save_value(section, key, text) {
    if (textAt(section).endsWith(RECORDS_SUFFIX)) {
      noteValuable();
    }
    return put(settingKey(section, key), textAt(text));
  },
};
