// Which build this page is, and where its files are.

/** The build names itself in index.html, and in the address of each file that it asks for. */
export const build = document.documentElement.dataset.build ?? "";
/** Why the service worker has sent a kept page: the host is "unreachable", or the page "outdated". */
export const keptBecause = document.documentElement.dataset.kept;
/** The path of the site's first page, with a slash at its end. */
export const lobby = location.pathname.replace(/\/(r\/[^/]+|index\.html)$/, "/");
/** The address that the page was opened at. A server has the files beside a room's code too. */
export const opened = location.origin + location.pathname + location.search;

/** The names of the files that `fetchFile` has got. @type {Set<string>} */
export const fetchedFiles = new Set();
let onFetched = () => {};

/** @param {() => void} callback */
export function listenForFiles(callback) {
  onFetched = callback;
}

/** @param {Response} response */
export function requireOk(response) {
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  return response;
}

/** Gets one of this build's files, which is then kept for offline play. @param {string} name */
export async function fetchFile(name) {
  const response = requireOk(await fetch(new URL(`${name}?build=${build}`, opened)));
  fetchedFiles.add(name);
  onFetched();
  return response;
}
