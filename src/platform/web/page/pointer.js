// The mouse, its wheel, and fingers. A pen counts as a finger.
import { canvas, mirror } from "./elements.js";
import { isForCanvas } from "./mirror.js";
import { Input, input } from "./program.js";
import { isZoomable } from "./zoom.js";

const MAX_FINGERS = 10;
/** The bits of `buttons`, in the order of PointerButton. */
const MOUSE_BUTTONS = [1, 2, 4];
/** A touchpad reports many small turns, where a wheel reports whole notches. */
const NOTCH_PIXELS = 50;

/** The browser's id for each of the client's fingers. @type {(number | null)[]} */
const fingers = Array(MAX_FINGERS).fill(null);
let heldButtons = 0;
const wheelPixels = { x: 0, y: 0 };

/** @param {MouseEvent} event */
function inPixels(event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: (event.clientX - box.left) * devicePixelRatio,
    y: (event.clientY - box.top) * devicePixelRatio,
  };
}

/** A second button comes as a move, so the buttons are compared. @param {PointerEvent} event */
function followMouse(event) {
  const changed = heldButtons ^ event.buttons;
  heldButtons = event.buttons;
  if (changed === 0) {
    input(Input.POINTER_MOVE, inPixels(event));
  }
  MOUSE_BUTTONS.forEach((bit, code) => {
    if (changed & bit) {
      input(Input.POINTER_BUTTON, { code, down: (heldButtons & bit) !== 0, ...inPixels(event) });
    }
  });
}

/** @param {PointerEvent} event */
function followFinger(event) {
  const code = fingers.indexOf(event.type === "pointerdown" ? null : event.pointerId);
  if (code < 0) {
    return;
  }

  const down = event.type === "pointerdown" || event.type === "pointermove";
  fingers[code] = down ? event.pointerId : null;
  if (event.type === "pointercancel") {
    // The system has taken the touch, for a call or a gesture of its own. It must not be a tap.
    input(Input.FOCUS_LOST);
  } else {
    input(Input.TOUCH, { code, down, ...inPixels(event) });
  }
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // Left alone, a pinch on a touchpad zooms the page, and a sideways stroke goes back.
  event.preventDefault();
  const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const axis = sideways ? "x" : "y";
  const delta = sideways ? event.deltaX : event.deltaY;
  const inLines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
  wheelPixels[axis] += inLines ? Math.sign(delta) * NOTCH_PIXELS : delta;
  if (Math.abs(wheelPixels[axis]) >= NOTCH_PIXELS) {
    const notch = Math.sign(wheelPixels[axis]);
    input(sideways ? Input.SIDE_WHEEL : Input.WHEEL, { code: sideways ? notch : -notch });
    wheelPixels[axis] = 0;
  }
}

/** @param {PointerEvent} event */
function capture(event) {
  try {
    canvas.setPointerCapture(event.pointerId);
  } catch {
    // A screen reader's pointer does not exist.
  }
}

/** @param {() => void} answerGesture */
export function listen(answerGesture) {
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const mouse = event.pointerType === "mouse";
    (mouse ? followMouse : followFinger)(event);
    if (event.type === (mouse ? "pointerdown" : "pointerup")) {
      answerGesture();
    }
  };
  /** @param {Event} event */
  const prevent = (event) => event.cancelable && event.preventDefault();

  // The elements for screen readers lie over the canvas, and count as part of it.
  for (const surface of [canvas, mirror]) {
    surface.addEventListener("pointerdown", (event) => {
      if (isForCanvas(event)) {
        // The press may remove its element, whose events then reach no parent.
        event.target?.addEventListener("touchend", prevent, { once: true });
        follow(event);
        capture(event);
      }
    });
    surface.addEventListener("pointermove", follow);
    surface.addEventListener("pointerup", follow);
    surface.addEventListener("pointercancel", follow);
    surface.addEventListener("wheel", turnWheel, { passive: false });

    // Left alone, these zoom, select, open a menu, or take the focus from the input element.
    for (const type of ["touchend", "contextmenu", "mousedown"]) {
      surface.addEventListener(type, prevent);
    }
    for (const type of ["touchstart", "gesturestart"]) {
      surface.addEventListener(type, (event) => isZoomable() || prevent(event));
    }
    // In another page's frame, a click must still bring the keys here.
    surface.addEventListener("mousedown", () => focus());
  }

  // Any event from a finger, even a lifted one, keeps hints for keys off a phone's first screen.
  if (matchMedia("(pointer: coarse)").matches) {
    input(Input.TOUCH, { down: false });
  }
}
