// Where the page came from: a Bankshot server or a static host.
import { fetchFile, keptBecause, opened, requireOk } from "./build.js";
import { levelFragment } from "./history.js";
import { inTime } from "./patience.js";

/** @import { Site } from "./offline-store.js" */

/** What the host has now. @returns {Promise<Site>} */
export async function fetchSite() {
  return requireOk(await fetch(new URL("site.json", opened), { cache: "no-cache" })).json();
}

/** The host's if it answers, and otherwise the worker's copy. @returns {Promise<Site>} */
async function findSite() {
  if (!navigator.serviceWorker?.controller) {
    return fetchSite();
  }
  const current = keptBecause ? undefined : await inTime(fetchSite());
  return current ?? (await fetchFile("site.json")).json();
}

/** Resolves to the site, and to the page's link if a Bankshot server sent it, or else to "". */
export async function load() {
  const site = await findSite();
  const path = location.pathname.replace(/index\.html$/, "");
  const link = site.server ? location.origin + path + (levelFragment ? "" : location.hash) : "";
  return { site, link };
}
