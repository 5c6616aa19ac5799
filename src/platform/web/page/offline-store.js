// The builds that the service worker keeps. A build is listed only once all of its files are there,
// and each has been checked against the build's site.json.

/** @typedef {{build: string, server: boolean, files: Record<string, string>}} Site */

/**
 * @typedef {object} KeepRequest
 * @property {string} build
 * @property {boolean} isLatest The host has just named it as its own.
 * @property {string} opened A page's address. The browser's own cache may have the files beside it.
 * @property {string[]} used Files to keep besides those that every visit needs.
 */

export const root = new URL(".", location.href).href;
export const PAGE = "index.html";
const SITE = "site.json";

/** One cache holds everything, so whatever clears it leaves no build in part. */
const CACHE = `bankshot ${root}`;
const BUILDS = `${root}builds`;
const MISMATCH = `${root}mismatch`;
/** The latest, and the one that an open tab may still be on. */
const KEPT_BUILDS = 2;
/** No upgrade takes longer. A host whose files still differ from its site.json changes them itself. */
const MISMATCH_MILLISECONDS = 10 * 60_000;
const KEPT_ONLY_IF_USED = /\.(catalog|png|svg|webmanifest)$|^service-worker\.js$/;

class Mismatch extends Error {}

/** Changes to the cache take turns. @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** @param {() => Promise<unknown>} change @returns {Promise<boolean>} Whether the browser allowed it. */
function inTurn(change) {
  const result = lastChange.then(change).then(
    () => true,
    () => false,
  );
  lastChange = result;
  return result;
}

/** @param {string} build @param {string} name */
function keyOf(build, name) {
  return `${root}${name}?build=${build}`;
}

/** A cache that is refused reads as an empty one. @param {string} key */
function read(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

/** @param {string} key @param {Response} response */
async function write(key, response) {
  await (await caches.open(CACHE)).put(key, response);
}

async function keptUrls() {
  const requests = await caches.open(CACHE).then((cache) => cache.keys());
  return requests.map(({ url }) => new URL(url));
}

/** Lists those builds, and removes the files of all others. @param {string[]} builds */
async function keepOnly(builds) {
  const cache = await caches.open(CACHE);
  await (builds.length > 0 ? cache.put(BUILDS, new Response(JSON.stringify(builds))) : cache.delete(BUILDS));
  // A cache that is deleted whole holds on to its room for a while.
  for (const url of await keptUrls()) {
    if (url.href !== BUILDS && !builds.includes(url.searchParams.get("build") ?? "")) {
      await cache.delete(url);
    }
  }
}

function clear() {
  return inTurn(() => keepOnly([]));
}

/** The latest comes first. @returns {Promise<string[]>} */
export async function keptBuilds() {
  return (await read(BUILDS))?.json().catch(() => []) ?? [];
}

/** @param {string} build @param {string} name */
export function keptFile(build, name) {
  return read(keyOf(build, name));
}

/** @param {string} html */
export function buildOfPage(html) {
  return /data-build="(\w+)"/.exec(html)?.[1];
}

/** Whether it means that the host is away for now. @param {Response} response */
export function isOutage({ status }) {
  return status >= 500 || status === 408 || status === 429;
}

/**
 * Some hosts add to every page, so a page only has to name its build.
 * @param {Pick<Site, "build" | "files">} site @param {string} name @param {ArrayBuffer} bytes
 */
async function belongsTo({ build, files }, name, bytes) {
  if (name === PAGE || name === SITE) {
    const text = new TextDecoder().decode(bytes);
    return name === PAGE ? buildOfPage(text) === build : text.startsWith(`{"build":"${build}"`);
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(files[name]);
}

/** The host's, and so its security policy. @param {string} name @param {Headers} [received] */
function headersToKeep(name, received) {
  const headers = new Headers(received);
  ["content-encoding", "content-length", "vary"].forEach((header) => headers.delete(header));
  // A script of the wrong type does not run, and would stay so after the host had been put right.
  if (name.endsWith(".js")) {
    headers.set("content-type", "text/javascript; charset=utf-8");
  }
  return headers;
}

/**
 * Gets a file of that build and no other, from the cheapest place that has it.
 * @param {Pick<Site, "build" | "files">} site @param {string} name @param {string} opened
 */
async function obtain(site, name, opened) {
  const { build } = site;
  const kept = await keptFile(build, name);
  if (kept) {
    return kept;
  }

  const asThePageAsked = { [PAGE]: opened, [SITE]: SITE }[name] ?? `${name}?build=${build}`;
  const sources = [
    ...(await keptBuilds()).map((other) => () => keptFile(other, name)),
    () => fetch(new URL(asThePageAsked, opened), { cache: "force-cache" }),
    () => fetch(keyOf(build, name === PAGE ? "" : name), { cache: "reload" }),
  ];
  let response;
  for (const source of sources) {
    response = await source();
    const bytes = response?.ok && (await response.arrayBuffer());
    if (bytes && (await belongsTo(site, name, bytes))) {
      return new Response(bytes, { headers: headersToKeep(name, response?.headers) });
    }
  }
  throw response && isOutage(response) ? new Error(name) : new Mismatch(name);
}

/** @param {string} build @param {string} opened */
function obtainSite(build, opened) {
  return obtain({ build, files: {} }, SITE, opened);
}

/** A file that a kept build has not needed so far. @param {string} build @param {string} name */
export async function addFile(build, name) {
  const response = await obtain(await (await obtainSite(build, root)).json(), name, root);
  await inTurn(() => write(keyOf(build, name), response.clone()));
  return response;
}

/** What any kept build has used is wanted of this one too. @param {KeepRequest} request */
async function gather({ build, opened, used }) {
  const siteFile = await obtainSite(build, opened);
  /** @type {Site} */
  const site = await siteFile.clone().json();
  const kept = await keptUrls().catch(() => []);
  const wanted = Object.keys(site.files).filter(
    (name) =>
      !KEPT_ONLY_IF_USED.test(name) ||
      used.includes(name) ||
      kept.some(({ pathname }) => pathname.endsWith(`/${name}`)),
  );

  const files = new Map([[SITE, siteFile]]);
  await Promise.all(wanted.map(async (name) => files.set(name, await obtain(site, name, opened))));
  return files;
}

/** @param {KeepRequest} request @param {Map<string, Response>} files */
async function commit({ build, isLatest }, files) {
  for (const [name, response] of files) {
    if (!(await keptFile(build, name))) {
      await write(keyOf(build, name), response.clone());
    }
  }

  const before = await keptBuilds();
  if (isLatest && before[0] !== build) {
    await keepOnly([...new Set([build, ...before])].slice(0, KEPT_BUILDS));
  }
}

/** Whether that build has been failing its checks for too long. @param {string} build */
async function noteMismatch(build) {
  const first = await (await read(MISMATCH))?.json();
  if (first?.build === build) {
    return Date.now() - first.time > MISMATCH_MILLISECONDS;
  }
  const note = new Response(JSON.stringify({ build, time: Date.now() }));
  return !(await inTurn(() => write(MISMATCH, note)));
}

/**
 * Resolves to whether a page of that build can now be opened. If the build can never be kept, the
 * older ones go, so that pages come straight from the host.
 * @param {KeepRequest} request
 */
export async function keep(request) {
  const isKept = (await keptBuilds()).includes(request.build);
  if (!isKept && !request.isLatest) {
    return false;
  }

  let files;
  try {
    files = await gather(request);
  } catch (error) {
    if (isKept || (await keptBuilds()).length === 0) {
      return true;
    }
    return error instanceof Mismatch && (await noteMismatch(request.build)) && clear();
  }

  const store = () => inTurn(() => commit(request, files));
  if (!(await store()) && !isKept) {
    await clear();
    if (!(await store())) {
      await clear();
    }
  }
  return true;
}
