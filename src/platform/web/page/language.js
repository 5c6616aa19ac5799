// The browser's wishes, and the catalogue of the one language that is in use.
import { fetchFile } from "./build.js";
import { useLanguage } from "./lettering.js";
import { forgetTexts } from "./painter.js";
import * as program from "./program.js";
import { unpack } from "./unpacker.js";

/** @typedef {import("./program.js").Pointer} Pointer */

/** CatalogState, of app/locale.h. */
const [MISSING, COMING, HERE] = [0, 1, 2];
/** After this the first frame is in English, until the catalogue comes. */
const PATIENCE_MILLISECONDS = 3000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const highContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
let languages = navigator.languages.join();
addEventListener("languagechange", () => (languages = navigator.languages.join()));

/** Those that have been asked for, each as a state until it has come. @type {Map<string, number | Uint8Array>} */
const catalogs = new Map();

/** @param {string} code */
async function download(code) {
  catalogs.set(code, COMING);
  try {
    const response = await fetchFile(`${code}.catalog`);
    catalogs.set(code, await unpack(await response.arrayBuffer()));
  } catch {
    catalogs.set(code, MISSING);
  }
}

/** Fetches the catalogue that the program will start with. */
export async function load() {
  const code = program.firstCatalog();
  if (code) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    await Promise.race([download(code), patience]);
  }
}

/**
 * One of the page's own texts, which is a literal so that it gets into the catalogue. Until the
 * program has started, outdated.js has the few that are needed.
 * @param {string} message @param {Record<string, unknown>} [values] Of its arguments.
 */
export function translate(message, values = {}) {
  /** @type {string} */
  const text = program.translate(message) ?? Object(window).translateEarly?.(message) ?? message;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** A browser shows this when it offers to install the page. */
function describePage() {
  const description = translate("Tanks, snake and a platformer, with friends or bots.");
  document.querySelector("meta[name=description]")?.setAttribute("content", description);
}

export const imports = {
  /** @param {Pointer} text @param {number} size @param {Pointer} motion @param {Pointer} contrast */
  read_wishes(text, size, motion, contrast) {
    program.putText(text, size, languages);
    program.memory()[motion] = Number(reducedMotion.matches);
    program.memory()[contrast] = Number(highContrast.matches);
  },

  /** @param {Pointer} codePointer @param {Pointer} buffer */
  fetch_catalog(codePointer, buffer) {
    const code = program.textAt(codePointer);
    if (!catalogs.has(code)) {
      void download(code);
    }
    const catalog = catalogs.get(code);
    if (catalog instanceof Uint8Array) {
      program.append(buffer, catalog);
      return HERE;
    }
    if (catalog === MISSING) {
      catalogs.delete(code);
    }
    return catalog;
  },

  /** @param {Pointer} code */
  set_language(code) {
    document.documentElement.lang = program.textAt(code).replace("_", "-");
    // The program is still in the middle of this change.
    queueMicrotask(describePage);
    useLanguage();
    forgetTexts();
  },
};
