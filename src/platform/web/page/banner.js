// The line over the canvas that offers to reload.
import { banner } from "./elements.js";

const [text, button] = banner.children;
button.addEventListener("click", () => location.reload());

/** @param {string} reason */
export function askToReload(reason) {
  text.textContent = reason;
  banner.hidden = false;
}

/** Takes the offer back, if that is still its reason. @param {string} reason */
export function withdraw(reason) {
  if (!banner.hidden && text.textContent === reason) {
    banner.hidden = true;
  }
}
