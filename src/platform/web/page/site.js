// Where the page came from: a Bankshot server or a static host.
import { fetchFile, keptBecause, opened, requireOk } from "./build.js";
import { levelFragment } from "./history.js";

/** @import { Site } from "./offline-store.js" */

/** What the host has now. @returns {Promise<Site>} */
export async function fetchSite() {
  return requireOk(await fetch(new URL("site.json", opened), { cache: "no-cache" })).json();
}

/** @returns {Promise<Site>} */
async function fetchKeptSite() {
  return (await fetchFile("site.json")).json();
}

/** Resolves to the site, and to the page's link if a Bankshot server sent it, or else to "". */
export async function load() {
  const site = await (keptBecause ? fetchKeptSite() : fetchSite().catch(fetchKeptSite));
  const path = location.pathname.replace(/index\.html$/, "");
  const link = site.server ? location.origin + path + (levelFragment ? "" : location.hash) : "";
  return { site, link };
}
