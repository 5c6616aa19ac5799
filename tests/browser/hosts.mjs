// What a page can come from, all on loopback: a real server, or a plain host of static files.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { createServer as createTlsServer } from "node:tls";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { atEnd } from "./endings.mjs";
import { until } from "./visitor.mjs";

export const LOOPBACK = "127.0.0.1";
export const BANKSHOT = resolve(process.env.BANKSHOT ?? "build/release/bankshot");
export const WEB_FOLDER = join(dirname(BANKSHOT), "web");

const PATIENCE_MILLISECONDS = 120_000;
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function scratchFolder(test) {
  const folder = await mkdtemp(join(tmpdir(), "bankshot-"));
  atEnd(test, () => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the program to its end, and gives what it printed as JSON. */
export async function bankshot(test, ...args) {
  const home = await scratchFolder(test);
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const run = promisify(execFile)(BANKSHOT, [...args, "--json"], {
    env,
    timeout: PATIENCE_MILLISECONDS,
  });
  atEnd(test, () => run.child.kill());
  return JSON.parse((await run).stdout);
}

export async function startServer(test, { port = 0, data, flags = [] } = {}) {
  data ??= await scratchFolder(test);
  const args = ["serve", "--bind", LOOPBACK, "--port", port, "--data", data, ...flags];
  const child = spawn(BANKSHOT, args, { stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  const server = {
    data,
    log: "",
    killed: false,
    async stop() {
      child.kill();
      assert.deepEqual(await exited, server.killed ? [null, "SIGKILL"] : [0, null], server.log);
    },
    async kill() {
      server.killed = child.kill("SIGKILL");
      await exited;
    },
  };
  child.stderr.on("data", (text) => (server.log += text));
  atEnd(test, server.stop);

  for await (const line of createInterface({ input: child.stdout })) {
    server.port = Number(/port (\d+)/.exec(line)[1]);
    server.url = `http://${LOOPBACK}:${server.port}`;
    return server;
  }
  assert.fail(server.log);
}

/** What scripts/fleet runs. Its `log` is that of all its nodes. */
export async function startFleet(test, count) {
  const script = fileURLToPath(new URL("../e2e/fleet.py", import.meta.url));
  const env = { ...process.env, BANKSHOT };
  const child = spawn("python3", ["-B", script, count], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  atEnd(test, () => child.kill() && exited);

  let said = "";
  child.stdout.on("data", (text) => (said += text));
  await until("the fleet to start", () => said.includes("Ctrl-C"));
  const folder = /logs are in (.*)\.\n/.exec(said)[1];
  return {
    url: /http:\S+/.exec(said)[0],
    tlsUrl: /https:\S+/.exec(said)[0],
    get log() {
      const names = readdirSync(folder).filter((name) => /^node.*log$/.test(name));
      return names.map((name) => readFileSync(join(folder, name), "utf8")).join("");
    },
    stopNode(number) {
      process.kill(Number(new RegExp(`/n/${number} .*process (\\d+)`).exec(said)[1]));
    },
  };
}

/** Gives the port. */
export async function listen(test, server) {
  await once(server.listen(0, LOOPBACK), "listening");
  atEnd(test, () => {
    server.close();
    server.closeAllConnections?.();
  });
  return server.address().port;
}

/** Serves the built folder, some way down a path, and knows no type for WebAssembly. */
export async function startStaticHost(test) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const body = await readFile(join(WEB_FOLDER, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  return { server, url: `http://${LOOPBACK}:${await listen(test, server)}/games/bankshot/` };
}

/** Ends TLS and strips a prefix from the path, as docs/hosting.md has a proxy do. Gives its URL. */
export async function startTlsProxy(test, upstream, prefix) {
  const file = join(await scratchFolder(test), "both.pem");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  await promisify(execFile)("openssl", [...request.split(" "), "-keyout", file, "-out", file]);
  const pem = await readFile(file);

  const proxy = createTlsServer({ key: pem, cert: pem }, (client) => {
    const onward = connect(upstream.port, LOOPBACK);
    // A request comes in one piece, and frames of a WebSocket are masked, so they never match.
    client.on("data", (bytes) =>
      onward.write(bytes.toString("latin1").replace(`GET ${prefix}/`, "GET /"), "latin1"),
    );
    onward.pipe(client);
    client.on("close", () => onward.destroy()).on("error", () => {});
    onward.on("error", () => client.destroy());
  });
  return `https://${LOOPBACK}:${await listen(test, proxy)}${prefix}`;
}
