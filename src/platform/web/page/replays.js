// The kept replays, and replays as files: downloaded, chosen, or dropped on the page.
import { fileChooser } from "./elements.js";
import { append, bytesAt, putText, textAt, watch } from "./program.js";
import { getBytes, keysUnder, put, toBase64 } from "./storage.js";

/** @import { Pointer } from "./program.js" */

const REPLAYS = "bankshot/replays/";
/** Of the 5 million characters that browsers give a site; the rest is for settings and tokens. */
const SHELF_CHARACTERS = 4_000_000;
const DOWNLOAD_PATIENCE_MILLISECONDS = 60_000;

/** A name is the time in UTC, so names sort by age. */
function newestFirst() {
  return keysUnder(REPLAYS).reverse();
}

/** Removes the oldest until at most so many are left. @param {number} count @param {number} room */
function makeRoom(count, room) {
  newestFirst().forEach((name, index) => {
    room -= localStorage.getItem(REPLAYS + name)?.length ?? 0;
    if (index >= count || room < 0) {
      localStorage.removeItem(REPLAYS + name);
    }
  });
}

/** @param {FileList | null | undefined} files */
function watchFirst(files) {
  if (files?.length) {
    watch(files[0]);
  }
}

export function listen() {
  fileChooser.addEventListener("change", () => watchFirst(fileChooser.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    watchFirst(event.dataTransfer?.files);
  });
}

export const imports = {
  /** @param {Pointer} file @param {number} size @param {number} most */
  keep_replay(file, size, most) {
    const text = toBase64(bytesAt(file, size));
    if (text.length > SHELF_CHARACTERS) {
      return false;
    }
    makeRoom(most - 1, SHELF_CHARACTERS - text.length);
    return put(REPLAYS + new Date().toISOString(), text);
  },

  /**
   * @param {number} index @param {Pointer} name @param {number} nameSize
   * @param {Pointer} when @param {number} whenSize
   */
  list_replay(index, name, nameSize, when, whenSize) {
    const time = newestFirst()[index];
    if (time === undefined) {
      return false;
    }
    const words = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    putText(name, nameSize, time);
    putText(when, whenSize, words);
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
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
      link.download = `bankshot-${textAt(name).slice(0, 19).replace(/[T:]/g, "-")}.replay`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MILLISECONDS);
    }
  },

  ask_for_replay() {
    // Otherwise choosing the same file again would be no change.
    fileChooser.value = "";
    fileChooser.click();
  },
};
