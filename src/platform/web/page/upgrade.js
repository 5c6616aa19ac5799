// Notices that the host has another build, and reloads at a moment when that loses nothing.
import { askToReload, withdraw } from "./banner.js";
import { build, keptBecause } from "./build.js";
import { isTyping } from "./entry.js";
import { isMoving, reload } from "./history.js";
import { translate } from "./language.js";
import { keep } from "./offline.js";
import { fetchSite } from "./site.js";
import { attempt, put } from "./storage.js";

const CHECK_MILLISECONDS = 5 * 60_000;
/** It doubles with each failure. */
const FIRST_RETRY_MILLISECONDS = 2000;
const RELOAD_AGAIN_MILLISECONDS = 10 * 60_000;
const RELOADED = "bankshot/tab/reloaded/";
const STAYS_HOME = "bankshot/tab/stays-home";

const thisTab = () => sessionStorage;

let nextCheck = performance.now() + CHECK_MILLISECONDS;
let retry = FIRST_RETRY_MILLISECONDS;
/** The host's, once a reload can bring it. @type {string | undefined} */
let newBuild;
/** The banner's text, while it offers that reload. */
let offer = "";

/** An upgrade breaks the connection, so call this whenever one is made. */
export function checkSoon() {
  nextCheck = 0;
  newBuild = undefined;
}

function withdrawOffer() {
  withdraw(offer);
  offer = "";
}

async function check() {
  nextCheck = performance.now() + CHECK_MILLISECONDS;
  const site = await fetchSite().catch(() => undefined);
  if (!site || !(await keep(site.build, true))) {
    nextCheck = Math.min(nextCheck, performance.now() + retry);
    retry *= 2;
    return;
  }

  retry = FIRST_RETRY_MILLISECONDS;
  if (site.build === build) {
    withdrawOffer();
  } else {
    newBuild = site.build;
  }
}

/**
 * Returns whether this tab may reload for that build. While a fleet is being upgraded, a reload may
 * bring the same page again, and must not go on for ever.
 * @param {string} wanted
 */
function takeReload(wanted) {
  const last = Number(attempt(() => thisTab().getItem(RELOADED + wanted)));
  const isDue = Date.now() - last > RELOAD_AGAIN_MILLISECONDS;
  return isDue && put(RELOADED + wanted, String(Date.now()), thisTab);
}

/** Whether the page opens on the home screen: it was there before an upgrade, or has no host. */
export function takeStaysHome() {
  const wasHome = Boolean(attempt(() => thisTab().getItem(STAYS_HOME)));
  attempt(() => thisTab().removeItem(STAYS_HOME));
  return wasHome || keptBecause === "unreachable";
}

/** @param {string} hostsBuild As the page found it at its start. */
export function listen(hostsBuild) {
  if (keptBecause || hostsBuild !== build) {
    nextCheck = performance.now() + FIRST_RETRY_MILLISECONDS;
  }
  addEventListener("online", checkSoon);
  document.addEventListener("visibilitychange", checkSoon);
}

export const imports = {
  /**
   * The host is asked only while a reload is allowed. So no download competes with a match, and no
   * reload acts on an old answer, when the network may have gone since.
   * @param {number} allowed @param {number} isHome
   */
  allow_reload(allowed, isHome) {
    if (!allowed || isTyping()) {
      if (newBuild !== undefined || offer) {
        withdrawOffer();
        checkSoon();
      }
    } else if (newBuild === undefined) {
      if (performance.now() >= nextCheck) {
        check();
      }
    } else if (!isMoving()) {
      if (takeReload(newBuild)) {
        put(STAYS_HOME, isHome ? "yes" : "", thisTab);
        reload();
      } else {
        offer = translate("There is a new version of Bankshot.");
        askToReload(offer);
      }
      newBuild = undefined;
    }
  },
};
