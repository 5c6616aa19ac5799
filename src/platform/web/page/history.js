// Keeps one history entry for each press of Back that the client can answer, and the room's code or
// the level's link in the address. An entry's state is its depth: 0 for the one that the page was opened in.
import { lobby } from "./build.js";
import { Input, input, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** CHANGING_DEPTH, of app/client.h. */
const CHANGING = -1;
/** How long the client has to answer Back, which may take a word with the server. */
const ANSWER_MILLISECONDS = 1000;

/** The level that the page was opened with, even if a chat program has cut it very short. */
export const levelFragment = /^#le/i.test(location.hash) ? location.hash : "";
export const openedAddress = location.origin + lobby + levelFragment;

/** The depth of the current entry, or of the one that is being gone back to. */
let depth = entryDepth();
let goingBack = false;
/** The page may be on its way out, and a move in the history would cancel that. */
let leaving = false;
let reloading = false;
let clientDepth = depth;
/** The client's depth when Back was pressed, and until when it may stay there. */
let unanswered = { depth: CHANGING, until: 0 };

function entryDepth() {
  return Number(history.state?.depth ?? 0);
}

function followEntry() {
  // A link with a code or a level changes only the fragment of a page that is open already.
  if (history.state === null && location.hash) {
    leaving = true;
    location.reload();
    return;
  }

  const steps = entryDepth() - depth;
  for (let i = 0; i < Math.abs(steps); i++) {
    input(steps < 0 ? Input.BACK : Input.FORWARD);
  }
  if (steps < 0) {
    unanswered = { depth: clientDepth, until: performance.now() + ANSWER_MILLISECONDS };
  }
  depth = entryDepth();
  goingBack = false;
}

/** @param {number} wanted */
function matchDepth(wanted) {
  clientDepth = wanted;
  if (wanted === unanswered.depth && performance.now() < unanswered.until) {
    return;
  }

  unanswered = { depth: CHANGING, until: 0 };
  if (wanted < depth) {
    goingBack = true;
    history.go(wanted - depth);
    depth = wanted;
  }
  while (depth < wanted) {
    history.pushState({ depth: depth + 1 }, "");
    depth++;
  }
}

/** Leaves the history alone until the player shows that they have stayed. */
export function expectLeaving() {
  leaving = true;
}

/** A reload would be cancelled by a move in the history that is under way. */
export function isMoving() {
  return goingBack;
}

/** For a reload that asks nothing, so no key press means that the player has stayed. */
export function reload() {
  reloading = true;
  location.reload();
}

export function listen() {
  history.replaceState({ depth }, "");
  addEventListener("popstate", followEntry);
  for (const event of ["keydown", "pointerdown", "popstate", "pageshow"]) {
    addEventListener(event, () => (leaving = false), { capture: true });
  }
}

/** @param {number} wanted @param {Pointer} code @param {number} showsLink */
function setPlace(wanted, code, showsLink) {
  if (!goingBack && wanted !== CHANGING) {
    matchDepth(wanted);
  }
  const path = code && textAt(code) ? `${lobby}r/${textAt(code)}` : lobby;
  if (code && !goingBack && location.pathname !== path) {
    history.replaceState(history.state, "", path);
  }
  const fragment = showsLink ? levelFragment : "";
  if (levelFragment && !goingBack && location.hash !== fragment) {
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }
}

export const imports = {
  /**
   * The address names the room or holds the level, so that it can be shared or reloaded.
   * @param {number} wanted @param {Pointer} code @param {number} showsLink
   */
  set_place(wanted, code, showsLink) {
    if (leaving || reloading) {
      return;
    }
    try {
      setPlace(wanted, code, showsLink);
    } catch (error) {
      // Safari refuses more than 100 changes in a short time. A later frame catches up.
      if (!(error instanceof DOMException && error.name === "SecurityError")) {
        throw error;
      }
    }
  },
};
