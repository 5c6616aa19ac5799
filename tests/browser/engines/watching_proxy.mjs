// WebDriver can neither run a script before a page's own nor read the console. So the page comes
// through this proxy, which adds one script to it and passes all else on as it is.
import { createHash } from "node:crypto";
import { createServer, request as httpRequest } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { listen, LOOPBACK } from "../hosts.mjs";
import { paintOnlyNewScreens, watchTexts } from "../visitor.mjs";

const SCRIPT_PATH = "/watch.js";

/** Runs in the page. It keeps all that would be red in the console, across reloads too. */
function watchErrors() {
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`);
  const describe = ({ message, target }) => message ?? `cannot load ${target.src ?? target.href}`;
  addEventListener("error", (event) => note(describe(event)), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", (event) => note(`blocked: ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));
}

function relaySocket(port, request, client) {
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const onward = connect({ port, host: LOOPBACK, noDelay: true });
  onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
  client.pipe(onward).pipe(client);
  client.on("close", () => onward.destroy()).on("error", () => {});
  onward.on("error", () => client.destroy());
}

/**
 * Gives its `port` and `url`, and in `failures` each request that `server` did not grant. It is also
 * the browser's proxy for the Internet: `strays` has those requests, and none of them goes further.
 * `prepare` runs in each page, before its scripts.
 */
export async function startWatchingProxy(test, server, prepare = () => {}) {
  const parts = [watchErrors, watchTexts, paintOnlyNewScreens, prepare];
  const script = parts.map((run) => `(${run})();\n`).join("");
  const failures = [];
  const strays = [];
  /** Of the page, before and after. site.json has it, and the service worker checks it. */
  let hashes = [];

  async function answer(url, reply, response) {
    if (reply.statusCode >= 400) {
      failures.push(`HTTP ${reply.statusCode} for ${url}`);
    }
    let body = await buffer(reply);
    if (body.length > 0 && reply.headers["content-type"]?.startsWith("text/html")) {
      const page = String(body).replace("<title", `<script src="${SCRIPT_PATH}"></script>$&`);
      hashes = [body, page].map((text) => createHash("sha256").update(text).digest("hex").slice(0, 16));
      body = Buffer.from(page);
      reply.headers["content-length"] = body.length;
    } else if (url.includes("/site.json")) {
      body = String(body).replace(...hashes);
    }
    response.writeHead(reply.statusCode, reply.headers).end(body);
  }

  const proxy = createServer(({ url, method, headers }, response) => {
    if (url === SCRIPT_PATH) {
      response.writeHead(200, { "content-type": "text/javascript" }).end(script);
    } else if (url.startsWith("/")) {
      delete headers["accept-encoding"];
      const options = { host: LOOPBACK, port: server.port, path: url, method, headers, agent: false };
      httpRequest(options, (reply) => answer(url, reply, response).catch(() => response.destroy()))
        .on("error", () => response.destroy())
        .end();
    } else {
      strays.push(url);
      response.writeHead(403).end();
    }
  });
  proxy.on("upgrade", (request, client) => relaySocket(server.port, request, client));
  proxy.on("connect", ({ url }, client) => (strays.push(url), client.destroy()));

  const port = await listen(test, proxy);
  return { port, url: `http://${LOOPBACK}:${port}`, failures, strays };
}
