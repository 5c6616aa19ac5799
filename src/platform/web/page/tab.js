// What surrounds the canvas: the title, full screen, and the question before leaving.
import { expectLeaving } from "./history.js";
import { F11, tap } from "./keyboard.js";
import { askIfDue } from "./persistence.js";
import { Input, input, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

let wantsFullScreen = false;
let askedForFullScreen = false;

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
  // Chrome before 119 asks only for this.
  event.returnValue = true;
  expectLeaving();
  input(Input.FOCUS_LOST);
}

export function listen() {
  // The browser has its own ways out, and the setting has to follow them. The usual one is Escape,
  // which the page never hears of.
  document.addEventListener("fullscreenchange", () => {
    if (wantsFullScreen && !document.fullscreenElement) {
      tap(F11);
      input(Input.PAUSE);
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

  /** A page that always listened could not be kept for a quick return. @param {number} guarded */
  guard_leaving(guarded) {
    if (guarded) {
      addEventListener("beforeunload", askBeforeLeaving);
    } else {
      removeEventListener("beforeunload", askBeforeLeaving);
      askIfDue();
    }
  },

  has_full_screen: () => document.fullscreenEnabled,

  /** A stored wish has to wait for the player's first touch. @param {number} wanted */
  set_full_screen(wanted) {
    wantsFullScreen = wanted !== 0;
    if (wantsFullScreen && !askedForFullScreen && navigator.userActivation.isActive) {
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
