// Which build this page is, and where its files are.

/** The build names itself in index.html, and in the address of each file that it asks for. */
export const build = document.documentElement.dataset.build ?? "";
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

/** Gets one of this build's files, which is then kept for offline play. @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(new URL(`${name}?build=${build}`, opened));
  if (!response.ok) {
    throw new Error(`its server answers with HTTP ${response.status}. Try again in a minute.`);
  }
  fetchedFiles.add(name);
  onFetched();
  return response;
}
