// What the page says when the program cannot start or go on.
import { askToReload } from "./banner.js";
import { banner } from "./elements.js";
import { translate } from "./language.js";
import { NoWebGl } from "./painter.js";
import { OutOfMemory } from "./program.js";

/** They are translated ahead, since a program that has stopped translates nothing. */
function translateSentences() {
  const cause = { cause: "{cause}" };
  banner.children[1].textContent = translate("Reload");
  return {
    unstarted: translate("Bankshot cannot start ({cause}). Try again in a minute.", cause),
    stopped: translate("Bankshot has stopped: {cause}", cause),
    memory: translate("Bankshot has run out of memory. Close other tabs or apps, then reload."),
    graphics: translate("Bankshot needs WebGL 2. Turn on the browser's hardware acceleration."),
  };
}

let sentences = translateSentences();

new MutationObserver(() => (sentences = translateSentences())).observe(document.documentElement, {
  attributeFilter: ["lang"],
});

/** @param {unknown} error @param {string} otherwise */
function report(error, otherwise) {
  if (error instanceof OutOfMemory) {
    askToReload(sentences.memory);
  } else if (error instanceof NoWebGl) {
    askToReload(sentences.graphics);
  } else {
    const cause = error instanceof Error ? error.message : String(error);
    askToReload(otherwise.replace("{cause}", () => cause));
  }
}

/** @param {unknown} error */
export function reportFailedStart(error) {
  report(error, sentences.unstarted);
}

/** @param {unknown} error */
export function reportStop(error) {
  report(error, sentences.stopped);
}
