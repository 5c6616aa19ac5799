// Gamepads, which a browser only lets us poll.
import { Input, input } from "./program.js";

const MAX_PADS = 8;
/** The standard mapping's number for each PadButton. */
const BUTTONS = [12, 13, 14, 15, 0, 1, 2, 9, 4, 5, 3, 6, 7];

/** What the client has been told. @type {Map<number, {held: boolean[], x: number, y: number}>} */
const known = new Map();

/** @param {number} pad @param {Gamepad} gamepad */
function follow(pad, gamepad) {
  const before = known.get(pad);
  if (!before) {
    input(Input.PAD_PLUG, { pad, down: true });
  }

  const held = BUTTONS.map((button) => gamepad.buttons[button]?.pressed ?? false);
  held.forEach((down, code) => {
    if (down !== (before?.held[code] ?? false)) {
      input(Input.PAD_BUTTON, { code, pad, down });
    }
  });

  const [x = 0, y = 0] = gamepad.axes;
  if (x !== before?.x || y !== before?.y) {
    input(Input.PAD_STICK, { pad, x, y });
  }
  known.set(pad, { held, x, y });
}

export function poll() {
  // Some browsers keep gamepads from a plain-HTTP page.
  const gamepads = navigator.getGamepads?.() ?? [];
  for (let pad = 0; pad < MAX_PADS; pad++) {
    const gamepad = gamepads[pad];
    if (gamepad?.connected) {
      follow(pad, gamepad);
    } else if (known.delete(pad)) {
      input(Input.PAD_PLUG, { pad });
    }
  }
}
