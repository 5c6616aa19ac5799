// The page's end of the service worker, and what a home screen needs.
import { build, fetchedFiles, keptBecause, listenForFiles, lobby, opened } from "./build.js";

/** @import { KeepRequest } from "./offline-store.js" */

// The address moves to a room's and back, and the icons would be fetched again beside each.
for (const link of document.querySelectorAll("link[rel$=icon]")) {
  link.setAttribute("href", lobby + link.getAttribute("href"));
}

// An installed app starts beside its manifest, which in index.html would be beside a room's code.
const manifest = { rel: "manifest", href: `${lobby}manifest.webmanifest`, crossOrigin: "use-credentials" };
document.head.append(Object.assign(document.createElement("link"), manifest));

/** Plain HTTP and some private windows have no worker. @returns {Promise<ServiceWorker | null>} */
async function startWorker() {
  try {
    const registration = await navigator.serviceWorker.register(`${lobby}service-worker.js`);
    const first = registration.active ? null : (registration.installing ?? registration.waiting);
    while (first && !registration.active && first.state !== "redundant") {
      await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
    }
    return registration.active;
  } catch {
    return null;
  }
}

/**
 * Has a build kept for offline play. Resolves to whether a reload can now bring it.
 * @param {string} wanted @param {boolean} isLatest As in a KeepRequest.
 * @returns {Promise<boolean>}
 */
export async function keep(wanted, isLatest) {
  const worker = await startWorker();
  if (!worker) {
    return true;
  }

  /** @type {KeepRequest} */
  const request = { build: wanted, isLatest, opened, used: [...fetchedFiles] };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Call it after the first frame, which has the network and the processor to itself. */
export function start() {
  let keeping = keep(build, !keptBecause);
  listenForFiles(() => (keeping = keeping.then(() => keep(build, false))));
}
