// Where the page came from: a Bankshot server or a static host, and which build it is.
import { banner } from "./elements.js";
import { isMoving, levelFragment, reload } from "./history.js";

/** @typedef {{build: string, server: boolean}} Site */

const RELOADED = "bankshot.reloaded";

const address = new URL("site.json", location.href);

/** @type {Site} */
let loaded;
/** The server's, if that is not this page's. @type {string | undefined} */
let newBuild;

/** @returns {Promise<Site>} */
async function fetchSite() {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`its server answers with HTTP ${response.status}. Try again in a minute.`);
  }
  return response.json();
}

/** Resolves to the page's link if a Bankshot server sent it, and otherwise to "". */
export async function load() {
  loaded = await fetchSite();
  const path = location.pathname.replace(/index\.html$/, "");
  return loaded.server ? location.origin + path + (levelFragment ? "" : location.hash) : "";
}

/** @param {string} reason */
export function askToReload(reason) {
  const [text, button] = banner.children;
  text.textContent = reason;
  button.addEventListener("click", () => location.reload());
  banner.hidden = false;
}

/**
 * Returns whether this tab has yet to reload for that build. While a fleet is being upgraded, a
 * reload may bring the same page again, and must not go on for ever.
 * @param {string} build
 */
function takeReload(build) {
  try {
    const isFirst = sessionStorage.getItem(RELOADED) !== build;
    sessionStorage.setItem(RELOADED, build);
    return isFirst;
  } catch {
    return false;
  }
}

/** An upgrade breaks the connection, so call this whenever one is made. */
export async function checkForUpgrade() {
  const current = loaded.server ? await fetchSite().catch(() => loaded) : loaded;
  newBuild = current.build !== loaded.build ? current.build : undefined;
}

export const imports = {
  /** A match is played to its end first, unless it needs the new build. @param {number} allowed */
  allow_reload(allowed) {
    if (allowed && newBuild !== undefined && !isMoving()) {
      if (takeReload(newBuild)) {
        reload();
      } else {
        askToReload("The server has a new version of Bankshot.");
      }
      newBuild = undefined;
    }
  },
};
