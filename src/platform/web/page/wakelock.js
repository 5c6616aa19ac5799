// Keeps the screen from dimming while there is something to watch.
import { video } from "./elements.js";

let wanted = false;
let isRefused = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {Error} error */
function noteRefusal(error) {
  isRefused ||= error.name === "NotAllowedError";
  return undefined;
}

/**
 * A plain-HTTP page, as on a home network, has no Wake Lock API. A browser also stays awake for a
 * video that plays, so a blank one does behind the canvas.
 */
function playBlankVideo() {
  const blank = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  video.srcObject = blank.captureStream();
  blank.getContext("2d")?.fillRect(0, 0, 2, 2);
  video.hidden = false;
  video.play().catch(noteRefusal);
}

function release() {
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
  isRefused = false;
  video.pause();
  video.hidden = true;
}

function update() {
  release();
  if (!wanted || document.hidden) {
    return;
  }
  if (navigator.wakeLock) {
    lock = navigator.wakeLock.request("screen").catch(noteRefusal);
  } else {
    playBlankVideo();
  }
}

export function listen() {
  // A lock is taken away from a page that is hidden.
  document.addEventListener("visibilitychange", update);
  // Safari refuses unless the player has just acted, and an online match starts by itself.
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => isRefused && update());
  }
}

export const imports = {
  /** @param {number} awake */
  keep_awake(awake) {
    if (wanted !== Boolean(awake)) {
      wanted = Boolean(awake);
      update();
    }
  },
};
