// Measures the browser client in headless Chromium, against a real server on loopback: its
// download, the time to its first frame, the script time of a frame of eight tanks at 150 ms, and
// the same with the frame rate for a local game against three of Neo.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { connect as connectTls } from "node:tls";
import { atEnd } from "../tests/browser/endings.mjs";
import {
  bankshot,
  listen,
  LOOPBACK,
  startServer,
  startStaticHost,
  startTlsProxy,
} from "../tests/browser/hosts.mjs";
import { launchBrowser, until, Visitor } from "../tests/browser/visitor.mjs";

const OPENINGS = 10;
const LOCALES = ["en", "pl", "zh-CN", "zh-TW"];
// A browser takes a loopback address for secure even by plain HTTP, but not a name for one.
const HOST_NAME = "bankshot.test";
const ROUND_TRIP_MILLISECONDS = 150;
const PLAY_SECONDS = 40;
const WINDOW = { viewport: { width: 1280, height: 720 } };
// Without a graphics card Chromium fills every pixel in software, which limits a larger window.
const SMALL_WINDOW = { viewport: { width: 400, height: 225 }, deviceScaleFactor: 0.5 };

const run = { after: (ending) => (run.end = ending) };

/** Runs in the page. The frame after the first begins only once that one has been drawn. */
function noteFirstFrame() {
  const request = requestAnimationFrame;
  let frames = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.firstFrame ??= ++frames === 2 ? performance.now() : undefined;
      callback(time);
    });
}

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

function printSpread(title, times) {
  const mean = times.reduce((a, b) => a + b) / times.length;
  const [high, worst] = [0.99, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`    ${title}: mean ${mean.toFixed(1)} ms, 99th percentile ${high}, worst ${worst}`);
}

async function openFresh(browser, url, locale = "en") {
  const page = await browser.newPage({ ...WINDOW, locale });
  await page.addInitScript(noteFirstFrame);
  await page.goto(url);
  return { page, firstFrame: await until("a frame", () => page.evaluate(() => window.firstFrame)) };
}

async function measureOpening(browser, server) {
  const times = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    const { page, firstFrame } = await openFresh(browser, `${server.url}/r/DEN`);
    times.push(firstFrame);
    await page.close();
  }
  const [median, worst] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(`  first frame, with an empty cache: median ${median} ms, worst ${worst} ms`);
}

/** Passes bytes on in both directions, each way late by half the round trip. */
async function startRelay(server, roundTrip) {
  const relay = { bytes: 0 };
  const forward = (from, to) => {
    const later = (action) => setTimeout(action, roundTrip / 2);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.destroy())).on("error", () => {});
  };
  const listener = createServer({ noDelay: true }, (client) => {
    const onward = connect({ port: server.port, host: LOOPBACK, noDelay: true });
    onward.on("data", (bytes) => (relay.bytes += bytes.length));
    forward(client, onward);
    forward(onward, client);
  });
  relay.port = await listen(run, listener);
  relay.url = `http://${LOOPBACK}:${relay.port}`;
  return relay;
}

/** A browser caches nothing from a host whose certificate is in doubt. This flag removes the doubt. */
async function flagToTrust(port) {
  const socket = connectTls({ port, host: LOOPBACK, rejectUnauthorized: false });
  await once(socket, "secureConnect");
  const key = socket.getPeerX509Certificate().publicKey.export({ type: "spki", format: "der" });
  socket.destroy();
  return `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`;
}

/** Runs in the page. */
async function isKeptOffline() {
  return !window.isSecureContext || Boolean(await window.caches.match("/builds"));
}

/** Over HTTPS the count includes TLS itself, and the service worker's filling of its cache. */
async function countFirstVisit(browser, scheme, port, locale) {
  const relay = await startRelay({ port }, 0);
  const { page } = await openFresh(browser, `${scheme}://${HOST_NAME}:${relay.port}/r/DEN`, locale);
  await until("the offline copy", () => page.evaluate(isKeptOffline));
  await page.waitForLoadState("networkidle");
  await page.close();
  return `${(relay.bytes / 1000).toFixed(0)} KB in ${locale}`;
}

async function measureDownload(server) {
  const ports = { http: server.port, https: Number(new URL(await startTlsProxy(run, server, "")).port) };
  const flags = [await flagToTrust(ports.https), `--host-resolver-rules=MAP ${HOST_NAME} ${LOOPBACK}`];
  const browser = await launchBrowser(flags, "chromium");
  atEnd(run, () => browser.close());
  for (const [scheme, port] of Object.entries(ports)) {
    const sizes = [];
    for (const locale of LOCALES) {
      sizes.push(await countFirstVisit(browser, scheme, port, locale));
    }
    console.log(`  download by ${scheme}, headers included: ${sizes.join(", ")}`);
  }
  await browser.close();
}

/** Drives and fires for a while, and gives the trace of the frames meanwhile. */
async function traceFrames(browser, page) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  for (const end = Date.now() + PLAY_SECONDS * 1000; Date.now() < end; await sleep(100)) {
    await page.keyboard.press("ArrowUp", { delay: 300 });
    await page.keyboard.press("ArrowLeft", { delay: 200 });
    await page.keyboard.press("Space");
  }
  // The client does all its work in these callbacks.
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
}

function printScriptTime(what, frames) {
  console.log(`  script time of ${frames.length} frames of ${what}:`);
  printSpread("on the processor", frames.map(({ tdur }) => tdur / 1000));
  printSpread("by the clock", frames.map(({ dur }) => dur / 1000));
}

function printFrameRate(frames) {
  const starts = frames.map(({ ts }) => ts / 1000).toSorted((a, b) => a - b);
  const gaps = starts.slice(1).map((start, i) => start - starts[i]);
  printSpread("from one to the next", gaps);
  const seconds = (starts.at(-1) - starts[0]) / 1000;
  console.log(`    frames a second: ${(gaps.length / seconds).toFixed(1)}`);
}

/** Runs in the page, as if the set-up had been left like this. */
function seatThree(bot) {
  localStorage.setItem("bankshot/settings/tanks/seats", `keys1, ${bot}, ${bot}, ${bot}`);
  localStorage.setItem("bankshot/settings/tanks/first_to", "99");
}

/** Once the person is out the bots finish at five times the speed, and those frames count too. */
async function measureLocalGame(browser, url, { bot, mind }) {
  const visitor = await Visitor.open(run, browser, url, SMALL_WINDOW, (page) =>
    page.addInitScript(seatThree, bot),
  );
  await visitor.page.evaluate(() => (window.paintsEveryFrame = true));
  await visitor.press("Custom match");
  await visitor.sees(`${bot} 2`);
  await visitor.press("Start");
  await visitor.reaches("Playing");
  if (mind) {
    await visitor.keys("b");
    await visitor.sees("Danger");
  }

  const frames = await traceFrames(browser, visitor.page);
  await visitor.reaches("Playing");
  await visitor.page.close();
  const { width, height } = SMALL_WINDOW.viewport;
  const shown = mind ? ", one's mind shown" : "";
  printScriptTime(`three of ${bot} at ${width} x ${height}${shown}`, frames);
  printFrameRate(frames);
}

/** The idle bots show what rate the drawing alone allows. */
async function measureLocalGames(browser) {
  const { url } = await startStaticHost(run);
  for (const game of [{ bot: "Idle" }, { bot: "Neo" }, { bot: "Neo", mind: true }]) {
    await measureLocalGame(browser, url, game);
  }
}

async function measureFrames(browser, server) {
  // Short rounds, so that most of the tanks are alive for most of the time.
  const match = "--seats 8 --rounds 99 --first-to 99 --set time_limit=5";
  const flags = `--headless ${match}${" --player smith".repeat(7)}`;
  bankshot(run, "join", `${server.url}/r/DEN`, ...flags.split(" ")).catch(() => {});
  await until("the room", () => server.log.includes("room DEN"));

  const relay = await startRelay(server, ROUND_TRIP_MILLISECONDS);
  const { page } = await openFresh(browser, `${relay.url}/r/DEN`);
  await page.keyboard.press("Enter");
  await until("the match", async () => (await page.title()).startsWith("Playing"));
  printScriptTime("eight tanks", await traceFrames(browser, page));
}

try {
  const server = await startServer(run);
  await measureDownload(server);
  const browser = await launchBrowser([], "chromium");
  atEnd(run, () => browser.close());
  for (const measure of [measureOpening, measureFrames, measureLocalGames]) {
    await measure(browser, server);
  }
} finally {
  await run.end();
}
