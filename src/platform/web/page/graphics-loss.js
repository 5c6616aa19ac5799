// A phone takes the WebGL context from a page in the background, and does not always give it back.
import { askToReload, withdraw } from "./banner.js";
import { canvas } from "./elements.js";
import { translate } from "./language.js";
import { isLost } from "./painter.js";
import { Input, input } from "./program.js";

const PATIENCE_MILLISECONDS = 3000;

let timer = 0;
let reason = "";

function offerReload() {
  reason = translate("The browser has stopped drawing Bankshot.");
  askToReload(reason);
}

function follow() {
  clearTimeout(timer);
  if (!isLost()) {
    withdraw(reason);
  } else if (!document.hidden) {
    input(Input.PAUSE);
    timer = setTimeout(offerReload, PATIENCE_MILLISECONDS);
  }
}

export function listen() {
  canvas.addEventListener("webglcontextlost", follow);
  canvas.addEventListener("webglcontextrestored", follow);
  document.addEventListener("visibilitychange", follow);
  follow();
}
