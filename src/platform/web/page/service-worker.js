// Answers for the page and its files, from the host if it can and otherwise from offline-store.js.
// Every other request goes to the network untouched. Pages of any build talk to this worker.
import { inTime } from "./patience.js";
import * as store from "./offline-store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE_PATH = /^(index\.html|r\/[^/]+)?$/;
const FILE_PATH = /^(?:r\/)?([^/]+)$/;

/** The latest kept page, which is told why it stands in. @param {"unreachable" | "outdated"} reason */
async function keptPage(reason) {
  const [latest] = await store.keptBuilds();
  const page = await store.keptFile(latest, store.PAGE);
  const html = (await page?.text())?.replace("data-build=", `data-kept="${reason}" $&`);
  return page && new Response(html, { headers: page.headers });
}

/**
 * The host is always asked first, so a build that is broken cannot stand in the way of its successor.
 * What is no Bankshot page, such as a proxy's login or a redirect, is passed on.
 * @param {FetchEvent} event @param {boolean} isRoom
 */
async function openPage(event, isRoom) {
  const asking = new AbortController();
  const asked = fetch(event.request, { cache: "no-cache", signal: asking.signal });
  const reading = asked.then(async (response) => ({ response, html: await response.clone().text() }));
  const [[latest], answer] = await Promise.all([store.keptBuilds(), inTime(reading)]);
  // Some proxies answer 404 while what is behind them is down.
  if (!answer || store.isOutage(answer.response) || (answer.response.status === 404 && !isRoom)) {
    const kept = await keptPage("unreachable");
    if (kept) {
      // A request that hangs would hold up the next one for the same address.
      asking.abort();
    }
    return kept ?? asked;
  }

  const build = store.buildOfPage(answer.html);
  if (!latest || !build || build === latest) {
    return asked;
  }
  const keeping = store.keep({ build, isLatest: true, opened: event.request.url, used: [] });
  event.waitUntil(keeping);
  return (await inTime(keeping)) ? asked : ((await keptPage("outdated")) ?? asked);
}

/** @param {Request} request @param {string} build @param {string} name */
async function openFile(request, build, name) {
  const kept = await store.keptFile(build, name);
  if (kept) {
    return kept;
  }
  if ((await store.keptBuilds()).length === 0) {
    return fetch(request);
  }
  return store.addFile(build, name).catch(() => new Response("", { status: 503 }));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(store.keep(event.data).then((isReady) => event.ports[0].postMessage(isReady)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(store.root)) {
    return;
  }

  const path = (url.origin + url.pathname).slice(store.root.length);
  const build = url.searchParams.get("build");
  const name = FILE_PATH.exec(path)?.[1];
  // A cache that fails in any way must not keep the host's page from opening.
  const passOn = () => fetch(request);
  if (request.mode === "navigate") {
    if (PAGE_PATH.test(path)) {
      event.respondWith(openPage(event, path.startsWith("r/")).catch(passOn));
    }
  } else if (build && name) {
    event.respondWith(openFile(request, build, name).catch(passOn));
  }
});
