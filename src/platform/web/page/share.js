// The system's share sheet. It opens only during the player's own event.
import { bytesAt, reportUnshared, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** The player has closed the sheet, or has pressed again while it is open. */
const HARMLESS_ERRORS = ["AbortError", "InvalidStateError"];
const FILE_OPTIONS = { type: "application/octet-stream" };

/** For the next sheet. @type {File[]} */
const files = [];

/** @param {ShareData} data */
function openSheet(data) {
  navigator.share(data).catch((error) => {
    if (!HARMLESS_ERRORS.includes(error.name)) {
      reportUnshared("url" in data);
    }
  });
}

export const imports = {
  /** Another site's frame may have the function, and no permission to use it. */
  can_share_links: () => "share" in navigator && (navigator.canShare?.({ url: location.href }) ?? true),

  /** Chromium, which alone has `userAgentData`, says yes, and then takes only well-known suffixes. */
  can_share_files: () =>
    !("userAgentData" in navigator) &&
    navigator.canShare?.({ files: [new File(["\n"], "level.map", FILE_OPTIONS)] }),

  /** @param {Pointer} title @param {Pointer} link */
  share_link(title, link) {
    openSheet({ title: textAt(title), url: textAt(link) });
  },

  /** @param {Pointer} name @param {Pointer} bytes @param {number} size @param {number} isLast */
  share_file(name, bytes, size, isLast) {
    files.push(new File([bytesAt(bytes, size).slice()], textAt(name), FILE_OPTIONS));
    if (isLast) {
      openSheet({ files: files.splice(0) });
    }
  },
};
