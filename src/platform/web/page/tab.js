// What surrounds the canvas: the title, the address and full screen.
import { F11, tap } from "./keyboard.js";
import { textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

const lobby = location.pathname.replace(/(r\/[^/]+|index\.html)$/, "");

/** @type {string | undefined} */
let shownCode;
let wantsFullScreen = false;
let askedForFullScreen = false;

export function listen() {
  // The browser has its own ways out, and the setting has to follow them.
  document.addEventListener("fullscreenchange", () => {
    if (wantsFullScreen && !document.fullscreenElement) {
      tap(F11);
    }
  });
}

export const imports = {
  /** @param {Pointer} title */
  set_title(title) {
    if (document.title !== textAt(title)) {
      document.title = textAt(title);
    }
  },

  /** The address names the room, so that it can be shared or reloaded. @param {Pointer} code */
  set_room_code(code) {
    if (shownCode !== textAt(code)) {
      shownCode = textAt(code);
      history.replaceState(null, "", shownCode ? `${lobby}r/${shownCode}` : lobby);
    }
  },

  has_full_screen: () => document.fullscreenEnabled,

  /** A stored wish has to wait for the player's first touch. @param {number} wanted */
  set_full_screen(wanted) {
    wantsFullScreen = wanted !== 0;
    if (wantsFullScreen && !askedForFullScreen && navigator.userActivation?.isActive) {
      askedForFullScreen = true;
      document.documentElement.requestFullscreen().catch(() => tap(F11));
    } else if (!wantsFullScreen && askedForFullScreen) {
      askedForFullScreen = false;
      if (document.fullscreenElement) {
        document.exitFullscreen();
      }
    }
  },
};
