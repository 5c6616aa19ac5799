// This browser's keys to its nicknames, and how this tab has logged in. docs/browser.md lists where
// each is stored.
import { noteValuable } from "./persistence.js";
import { append, bytesAt, putText, textAt } from "./program.js";
import { attempt, getBytes, keysUnder, put, toBase64 } from "./storage.js";

/** @import { Pointer } from "./program.js" */

const KEYS = "bankshot/keys/";
const TOKENS = "bankshot/tokens/";
const GUEST_KEY = "bankshot/tab/guest-key";
const IS_GUEST = "bankshot/tab/is-guest";
const PASSWORD = "bankshot/tab/password";
/** Of net/keys.h. A token is as long. */
const KEY_SIZE = 32;
const ID_SIZE = 4;

/** The first that matches counts, since each browser also claims to be those after it. */
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Mac/,
  Linux: /Linux/,
};

/** Two tabs are two guests. */
const thisTab = () => sessionStorage;

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A key is stored under this, a random id, a space and the nickname. @param {Pointer} server */
function keysOf(server) {
  return `${KEYS}${toHex(bytesAt(server, KEY_SIZE))} `;
}

/** @param {string} key @param {() => Storage} [store] */
function getSecret(key, store) {
  const bytes = getBytes(key, store);
  return bytes?.length === KEY_SIZE ? bytes : undefined;
}

/** @param {Record<string, RegExp>} patterns */
function recognize(patterns) {
  return Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent));
}

export const imports = {
  /** @param {Pointer} server @param {Pointer} name @param {Pointer} keys */
  list_keys(server, name, keys) {
    const prefix = keysOf(server);
    const wanted = name ? textAt(name) : undefined;
    for (const rest of keysUnder(prefix)) {
      const matches = wanted === undefined || rest.slice(rest.indexOf(" ") + 1) === wanted;
      const key = matches && getSecret(prefix + rest);
      if (key) {
        append(keys, key);
      }
    }
  },

  /** @param {Pointer} server @param {Pointer} name @param {Pointer} key */
  add_key(server, name, key) {
    noteValuable();
    const id = toHex(crypto.getRandomValues(new Uint8Array(ID_SIZE)));
    return put(`${keysOf(server)}${id} ${textAt(name)}`, toBase64(bytesAt(key, KEY_SIZE)));
  },

  /**
   * A token is filed under the nickname in one case, normal form and spacing.
   * @param {Pointer} server @param {Pointer} name @param {Pointer} bytes
   */
  load_token(server, name, bytes) {
    const folded = textAt(name).normalize("NFKC").toUpperCase().toLowerCase();
    const token = getSecret(`${TOKENS}${textAt(server)} ${folded.trim().replace(/\s+/gu, " ")}`);
    if (token) {
      bytesAt(bytes, KEY_SIZE).set(token);
    }
    return token !== undefined;
  },

  /** @param {Pointer} key */
  recall_guest(key) {
    const kept = getSecret(GUEST_KEY, thisTab);
    if (kept) {
      bytesAt(key, KEY_SIZE).set(kept);
    } else {
      put(GUEST_KEY, toBase64(bytesAt(key, KEY_SIZE)), thisTab);
    }
  },

  /** @param {Pointer} label @param {number} size */
  describe_browser(label, size) {
    const system = recognize(SYSTEMS);
    putText(label, size, `${recognize(BROWSERS) ?? "A browser"}${system ? ` on ${system}` : ""}`);
  },

  /**
   * Any code in the link has now been used or passed over, so it leaves the address.
   * @param {number} isGuest @param {Pointer} password
   */
  remember_login(isGuest, password) {
    put(IS_GUEST, isGuest ? "yes" : "", thisTab);
    put(PASSWORD, textAt(password), thisTab);
    if (location.hash) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  },

  /** @param {Pointer} password @param {number} size */
  recall_login(password, size) {
    putText(password, size, attempt(() => thisTab().getItem(PASSWORD)) ?? "");
    return Boolean(attempt(() => thisTab().getItem(IS_GUEST)));
  },
};
