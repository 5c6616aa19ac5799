// Firefox and WebKit each play a round alone, and one against the native program.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";
import { bankshot, scratchFolder, startServer } from "../hosts.mjs";
import { Room } from "../rooms.mjs";
import { until, Visitor } from "../visitor.mjs";
import { openDesktop } from "./desktop.mjs";
import { drivenPage } from "./driven_page.mjs";
import { launchFirefox } from "./firefox.mjs";
import { startWatchingProxy } from "./watching_proxy.mjs";
import { launchWebKit } from "./webkit.mjs";

const BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
const WINDOW = { viewport: { width: 800, height: 600 } };
const NICKNAME = "Zoë小明";
/** No round ends before the browser has fired, however slow that is. */
const RULES = "--set width=3 --set height=3 --set time_limit=0";
const TIMEOUT_MILLISECONDS = 240_000;

/** Runs in the page. It stores a Custom match like RULES, against a tank that stands still. */
function storeCustomMatch() {
  const match = { seats: "keys1, idle", first_to: 1, width: 3, height: 3, time_limit: 0 };
  for (const [name, value] of Object.entries(match)) {
    localStorage.setItem(`bankshot/settings/tanks/${name}`, value);
  }
}

/** Runs in the page. Of the next frame: WebGL's error, and how many pixels are white or coloured. */
async function inspectPixels() {
  await new Promise(requestAnimationFrame);
  const gl = document.querySelector("canvas").getContext("webgl2");
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);

  const found = { error: gl.getError(), white: 0, coloured: 0 };
  for (let i = 0; i < pixels.length; i += 4) {
    found.white += Math.min(pixels[i], pixels[i + 1], pixels[i + 2]) > 220;
    found.coloured += Math.abs(pixels[i] - pixels[i + 2]) > 100;
  }
  return { ...found, all: width * height };
}

async function savePicture(visitor, name) {
  if (process.env.PICTURES) {
    await visitor.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
  }
}

/** Circles and fires, which in so small a maze soon hits one tank or the other. */
async function fight(visitor, isOver) {
  const { keyboard } = visitor.page;
  await keyboard.down("ArrowUp");
  await keyboard.down("ArrowLeft");
  await until("the round to end", async () => {
    await keyboard.down("m");
    await visitor.frames();
    await keyboard.up("m");
    await visitor.frames();
    return isOver();
  });
  await keyboard.up("ArrowUp");
  await keyboard.up("ArrowLeft");
}

/** Has the native program play the browser's newest replay again, and check each hash in it. */
async function verifyNewestReplay(t, visitor) {
  const stored = await visitor.page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("bankshot/replays/"));
    return localStorage.getItem(keys.sort().pop());
  });
  const folder = await scratchFolder(t);
  const [replay, trace] = [join(folder, "web.replay"), join(folder, "trace.jsonl")];
  await writeFile(replay, stored, "base64");
  const result = await bankshot(t, "replay", replay, "--trace", trace);
  const lines = (await readFile(trace, "utf8")).trim().split("\n");
  return { result, ticks: lines.map((line) => JSON.parse(line)).filter(({ tanks }) => tanks) };
}

function assertPlayed(ticks, seat) {
  const [start, ...later] = ticks.map(({ tanks }) => tanks[seat]);
  assert.ok(later.some(({ angle }) => angle !== start.angle), "the tank turned");
  assert.ok(later.some(({ x, y }) => x !== start.x || y !== start.y), "the tank drove");
  assert.ok(ticks.some(({ tanks }) => tanks.some(({ alive }) => !alive)), "a tank was hit");
}

async function playAlone(t, visitor, url, name) {
  await visitor.page.goto(url);
  await visitor.sees("Play offline");
  // On this screen, only texts are white and only triangles are coloured.
  const pixels = await visitor.withPixels(() => visitor.page.evaluate(inspectPixels));
  assert.equal(pixels.error, 0);
  for (const count of [pixels.white, pixels.coloured]) {
    assert.ok(count > 100 && count < pixels.all / 20, JSON.stringify(pixels));
  }

  await visitor.press("Play offline");
  await visitor.sees("Custom match");
  await savePicture(visitor, `${name}-home`);
  await visitor.press("Custom match");
  await visitor.press("Start");
  await visitor.reaches("Playing");
  await savePicture(visitor, `${name}-match`);
  await fight(visitor, async () => (await visitor.page.title()).startsWith("Results"));

  const { result, ticks } = await verifyNewestReplay(t, visitor);
  assertPlayed(ticks, 0);
  await visitor.sees(result.players[0].wins === 1 ? "You won the match" : /^You lost the match/);
}

async function playOnline(t, visitor, server, url, name) {
  const room = await Room.make(t, server, "DEN", `--game tanks --rounds 1 ${RULES}`);
  await visitor.page.goto(`${url}/r/DEN`);
  await visitor.joinAs(NICKNAME);
  await visitor.reaches("Playing");
  await visitor.sees(NICKNAME);
  await savePicture(visitor, `${name}-online`);

  let isOver = false;
  const report = room.report.finally(() => (isOver = true));
  await fight(visitor, () => isOver);
  assert.equal((await report).desyncs, 0);
  await until("the match to end", async () => !(await visitor.page.title()).startsWith("Playing"));

  const { result, ticks } = await verifyNewestReplay(t, visitor);
  assertPlayed(ticks, 1);
  assert.equal(result.rounds, 1);
  assert.deepEqual(result, await bankshot(t, "replay", room.replay, "--verify"));
}

/** The server takes the nickname back only with the key that the browser has stored for it. */
async function comeBack(visitor, server) {
  const logins = () => server.log.split(`logs in as the account ${NICKNAME}`).length - 1;
  assert.equal(logins(), 1);
  await visitor.page.reload();
  await visitor.reaches("Room");
  await visitor.sees(new RegExp(NICKNAME));
  await until("a second login", () => logins() === 2);
}

describe("other engines than Chromium's", { concurrency: true }, () => {
  for (const [name, launch] of Object.entries(BROWSERS)) {
    test(`${name} plays alone and online`, { timeout: TIMEOUT_MILLISECONDS }, async (t) => {
      const server = await startServer(t);
      const proxy = await startWatchingProxy(t, server, storeCustomMatch);
      const page = drivenPage(await launch(t, await openDesktop(t), proxy.port));
      const visitor = new Visitor(page, WINDOW);
      await page.setViewportSize(WINDOW.viewport);

      await playAlone(t, visitor, proxy.url, name);
      await playOnline(t, visitor, server, proxy.url, name);
      await comeBack(visitor, server);

      assert.equal(await page.evaluate(() => sessionStorage.errors ?? ""), "");
      assert.deepEqual(proxy.failures, []);
      proxy.strays.forEach((url) => t.diagnostic(`refused ${name}'s own request for ${url}`));
    });
  }
});
