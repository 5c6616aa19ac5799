// The kept replays.
import { download } from "./files.js";
import { append, bytesAt, putText, textAt } from "./program.js";
import { getBytes, keysUnder, put, toBase64 } from "./storage.js";

/** @import { Pointer } from "./program.js" */

const REPLAYS = "bankshot/replays/";
/** Of the 5 million characters that browsers give a site; the rest is for settings, keys and levels. */
const SHELF_CHARACTERS = 4_000_000;

/**
 * A name is a serial number, which orders the replays, and the time in UTC. A name without a serial
 * number counts as older than all that have one.
 * @param {string} name
 */
function parseName(name) {
  const [, serial = "0", time = ""] = /^(?:(\d+)_)?(.*)$/s.exec(name) ?? [];
  return { serial: Number(serial), time };
}

function newestFirst() {
  return keysUnder(REPLAYS)
    .sort((a, b) => parseName(a).serial - parseName(b).serial)
    .reverse();
}

/**
 * Removes the oldest replays, other than the one named, until at most `count` others are left and
 * they fit in `room`.
 * @param {string} spared @param {number} count @param {number} room
 */
function makeRoom(spared, count, room) {
  newestFirst()
    .filter((name) => name !== spared)
    .forEach((name, index) => {
      room -= localStorage.getItem(REPLAYS + name)?.length ?? 0;
      if (index >= count || room < 0) {
        localStorage.removeItem(REPLAYS + name);
      }
    });
}

/**
 * Stores something that matters more than a replay. The oldest replays make way for it, but only if
 * that is enough.
 * @param {string} key @param {string} text
 */
export function putOverReplays(key, text) {
  if (put(key, text)) {
    return true;
  }

  const removed = new Map();
  for (const name of newestFirst().reverse()) {
    removed.set(REPLAYS + name, localStorage.getItem(REPLAYS + name));
    localStorage.removeItem(REPLAYS + name);
    if (put(key, text)) {
      return true;
    }
  }
  removed.forEach((replay, name) => put(name, replay));
  return false;
}

export const imports = {
  /** @param {Pointer} name @param {number} size */
  name_replay(name, size) {
    const { serial } = parseName(newestFirst()[0] ?? "");
    putText(name, size, `${serial + 1}_${new Date().toISOString()}`);
  },

  /** @param {Pointer} name @param {Pointer} file @param {number} size @param {number} most */
  keep_replay(name, file, size, most) {
    const text = toBase64(bytesAt(file, size));
    if (text.length > SHELF_CHARACTERS) {
      return false;
    }
    makeRoom(textAt(name), most - 1, SHELF_CHARACTERS - text.length);
    return put(REPLAYS + textAt(name), text);
  },

  /**
   * @param {number} index @param {Pointer} name @param {number} nameSize
   * @param {Pointer} when @param {number} whenSize
   */
  list_replay(index, name, nameSize, when, whenSize) {
    const listed = newestFirst()[index];
    if (listed === undefined) {
      return false;
    }
    const time = new Date(parseName(listed).time);
    putText(name, nameSize, listed);
    const { lang } = document.documentElement;
    const locale = lang === "en" ? "en-GB" : lang;
    putText(when, whenSize, time.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }));
    return true;
  },

  /** @param {Pointer} name @param {Pointer} buffer */
  read_replay(name, buffer) {
    const file = getBytes(REPLAYS + textAt(name));
    if (file) {
      append(buffer, file);
    }
    return file !== undefined;
  },

  /** @param {Pointer} name */
  download_replay(name) {
    const file = getBytes(REPLAYS + textAt(name));
    if (file) {
      const { time } = parseName(textAt(name));
      download(`bankshot-${time.slice(0, 19).replace(/[T:]/g, "-")}.replay`, file);
    }
  },
};
