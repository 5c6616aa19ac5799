// Has a screen reader speak what happens away from the focus, through two live regions.
import { textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** A move of the focus cuts speech short, so the news that comes with one waits for it. */
const DELAY_MILLISECONDS = 200;
/** Speech is slow. In a flood, only the latest few lines of each pause are spoken. */
const PAUSE_MILLISECONDS = 1000;
const MAX_LINES = 4;
const KEPT_MILLISECONDS = 7000;

const [polite, assertive] = document.querySelectorAll(".live");

/** @type {string[]} */
const waiting = [];
let timer = 0;

/** @param {Element} region @param {string} text */
function speak(region, text) {
  const line = region.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), KEPT_MILLISECONDS);
}

function speakWaiting() {
  timer = waiting.length > 0 ? setTimeout(speakWaiting, PAUSE_MILLISECONDS) : 0;
  for (const text of waiting.splice(0).slice(-MAX_LINES)) {
    speak(polite, text);
  }
}

export const imports = {
  /** @param {Pointer} text @param {number} interrupts */
  announce(text, interrupts) {
    if (interrupts) {
      speak(assertive, textAt(text));
    } else {
      waiting.push(textAt(text));
      timer ||= setTimeout(speakWaiting, DELAY_MILLISECONDS);
    }
  },
};
