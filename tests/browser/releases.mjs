// A host on loopback whose release of the page can be changed, and which can be made to fail.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen, LOOPBACK, TYPES, WEB_FOLDER } from "./hosts.mjs";
import { until } from "./visitor.mjs";

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** The page's own modules for upgrades, with a home screen that costs nothing in place of the game. */
const NO_GAME = `
  import { fetchFile } from "./build.js";
  import * as offline from "./offline.js";
  import * as site from "./site.js";
  import * as upgrade from "./upgrade.js";

  window.fetchFile = fetchFile;
  const early = location.search === "?xx" && fetchFile("xx.catalog");
  const [host] = await Promise.all([site.load(), fetchFile("bankshot.wasm"), early]);
  upgrade.listen(host.site.build);
  offline.start();
  window.shownTexts = [{ text: "Home" }];
  setInterval(() => upgrade.imports.allow_reload(!window.isBusy, true), 20);
`;

/** Changes for `release`. */
export function withoutGame() {
  const cwd = fileURLToPath(new URL("../../src/platform/web/page", import.meta.url));
  return { "main.js": execFileSync("esbuild", ["--bundle", "--format=esm"], { cwd, input: NO_GAME }) };
}

/** The built site under another build's name. Its script and its catalogue say which build they are. */
export function release(build, changes = {}) {
  const names = readdirSync(WEB_FOLDER);
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(WEB_FOLDER, name))]));
  const built = JSON.parse(files["site.json"]).build;
  files["index.html"] = String(files["index.html"]).replaceAll(built, build);
  Object.assign(files, changes);
  files["main.js"] = `window.scriptBuild = "${build}";${files["main.js"]}`;
  files["style.css"] = `:root{--build:${build}}${files["style.css"]}`;
  files["xx.catalog"] = `words of ${build}`;
  files["yy.catalog"] = `other words of ${build}`;
  delete files["site.json"];

  const hashes = Object.entries(files).map(([name, bytes]) => [name, hashOf(bytes)]);
  const site = JSON.stringify({ build, server: false, files: Object.fromEntries(hashes) });
  return { ...files, "site.json": site };
}

/**
 * Serves `host.files`, with no word on caching. `host.fault(name, response)` may answer in its place,
 * and returns whether it has. With a `server`, it stands in front of that as the server's own site.
 */
export async function startReleaseHost(test, files, server = undefined) {
  const host = { files, fault: undefined, requests: [] };
  const http = createServer((request, response) => {
    const [path] = request.url.split("?");
    const name = /\/(r\/\w+)?$/.test(path) ? "index.html" : basename(path);
    host.requests.push(name);
    if (!host.fault?.(name, response)) {
      const file = host.files[name];
      const body = server && name === "site.json" ? file.replace("false", "true") : file;
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
    }
  });
  http.on("upgrade", (request, client) => {
    const onward = connect(server.port, LOOPBACK);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET / HTTP/1.1\r\n${headers.join("")}\r\n`);
    client.pipe(onward).pipe(client);
    client.on("close", () => onward.destroy()).on("error", () => {});
    onward.on("error", () => client.destroy());
  });
  host.url = `http://${LOOPBACK}:${await listen(test, http)}${server ? "/" : "/games/bankshot/"}`;
  return host;
}

export const FAULTS = {
  unplugged: (name, response) => response.destroy(),
  silent: () => true,
  status: (status) => (name, response) => response.writeHead(status).end("An error page"),
};

/** The addresses in the worker's caches. */
export function keptUrls({ page }) {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
}

/** Waits until the page's own build would be the one to open with no network. */
export function isKept({ page }, folder = ".") {
  return until("the build to be kept", () =>
    page.evaluate(async (path) => {
      const builds = await (await caches.match(new URL(`${path}/builds`, location.href)))?.json();
      return navigator.serviceWorker.controller && builds?.[0] === document.documentElement.dataset.build;
    }, folder),
  );
}

/** The browser itself reports each request that fails. */
export function forgiveFailedRequests(visitor) {
  const isFailedRequest = /^Failed to load resource|^WebSocket conn|^Manifest fetch|fetching the script/;
  visitor.errors = visitor.errors.filter((text) => !isFailedRequest.test(text));
}
