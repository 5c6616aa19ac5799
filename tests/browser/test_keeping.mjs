// What a page keeps when there are two tabs, a wrong clock or a sudden end, and what it shows.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { bankshot, LOOPBACK, scratchFolder, startStaticHost } from "./hosts.mjs";
import { launchBrowser, until, Visitor } from "./visitor.mjs";

const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };
const FROZEN_REPLAY = new URL("../replays/tanks-format-1.replay", import.meta.url);
// A browser trusts loopback as it does https. Under this name it is a plain-HTTP site.
const PLAIN_HOST = "arcade.test";

const browser = await launchBrowser([`--host-resolver-rules=MAP ${PLAIN_HOST} ${LOOPBACK}`]);
after(() => browser.close());

/** `stored` is in the page's storage at the first load, by the part of each key after "bankshot/". */
async function openHome(t, stored = {}, host = LOOPBACK) {
  const url = (await startStaticHost(t)).url.replace(LOOPBACK, host);
  const fill = (entries) => {
    for (const [key, text] of localStorage.length === 0 ? entries : []) {
      localStorage.setItem(`bankshot/${key}`, text);
    }
  };
  const visitor = await Visitor.open(t, browser, url, SMALL_WINDOW, (page) =>
    page.addInitScript(fill, Object.entries(stored)),
  );
  await visitor.sees("Play");
  return visitor;
}

function replayNames(visitor) {
  return visitor.page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => /^bankshot\/(replays\/.*)/.exec(key)?.[1] ?? []),
  );
}

test("a lower score in one tab leaves another's higher one", async (t) => {
  const BEST = "settings/snake.best/classic_40x30_speed10";
  const first = await openHome(t);
  const second = await first.openTab();
  await second.page.evaluate((key) => localStorage.setItem(`bankshot/${key}`, "57"), BEST);
  await second.page.close();

  await first.keys("ArrowRight");
  await first.press("Modes");
  await first.press("Play alone");
  await first.reaches("Results");
  assert.equal(await first.stored(BEST), "57");
});

test("stars and the ladder come from another tab, and a paint outlasts a reload", async (t) => {
  const first = await openHome(t);
  const second = await first.openTab();
  await second.page.evaluate(() => {
    for (const key of ["ladder", "mission1_cleared", "mission1_in_time", "mission1_few_shots"]) {
      localStorage.setItem(`bankshot/settings/tanks.best/${key}`, "1");
    }
  });
  await second.page.close();

  await first.press("Modes");
  await first.sees("1 of 10");
  await first.press("Missions");
  await first.sees("3 of 72 stars");
  await first.press("Paint");
  await first.keys("ArrowRight", "Enter");
  await first.reaches("Missions");
  await first.go();
  await first.reaches("Modes");
  await first.page.reload();
  await first.sees("Mission 2");
  assert.equal(await first.stored("settings/general/paint"), "1");
});

test("a match is kept as it goes, and is the newest though the clock was set back", async (t) => {
  const old = (await readFile(FROZEN_REPLAY)).toString("base64");
  const future = Array.from({ length: 20 }, (_, i) => [`replays/${2980 + i}-01-01T00:00:00.000Z`, old]);
  const visitor = await openHome(t, Object.fromEntries(future));
  await visitor.press("Play together");
  await visitor.press("Start");

  const isNew = (name) => !future.some(([other]) => other === name);
  const name = await until("a replay", async () => (await replayNames(visitor)).find(isNew));
  await visitor.keys("ArrowLeft");
  const early = await visitor.stored(name);
  await visitor.keys("ArrowRight");
  await visitor.page.reload();
  assert.notEqual(await visitor.stored(name), early);

  const file = join(await scratchFolder(t), "kept.replay");
  await writeFile(file, await visitor.stored(name), "base64");
  assert.equal((await bankshot(t, "replay", file)).players[1].name, "Player 2");
  const others = (await replayNames(visitor)).filter((other) => other !== name);
  assert.deepEqual(others.sort(), future.slice(1).map(([kept]) => kept));

  await visitor.press("Replays");
  const newest = await visitor.sees(/^Player 1\b/);
  assert.ok(newest.y < (await visitor.sees(/2999/)).y);
});

test("a key that makes browser shortcuts is replaced, and cannot be chosen", async (t) => {
  const visitor = await openHome(t, { "settings/keys1/fire": "RightCtrl" });
  await visitor.sees(/browser shortcuts\. These have been replaced: RightCtrl → M/);
  await visitor.press("Settings");
  await visitor.press("M");
  for (const key of ["ControlLeft", "AltRight"]) {
    await visitor.keys(key);
    await visitor.sees("That key makes browser shortcuts. Press another.");
    await visitor.sees("Press a key");
  }
  await visitor.keys("ShiftRight");
  await until("the key to be kept", async () => (await visitor.stored("settings/keys1/fire")) === "RightShift");
});

async function watchReplayThenPause(visitor, isAwake) {
  await visitor.press("Replays");
  assert.equal(await visitor.page.evaluate(isAwake), false);
  await visitor.press(/2026/);
  await until("the screen to be kept awake", () => visitor.page.evaluate(isAwake));
  await visitor.keys("Space");
  await until("it to be let go", async () => !(await visitor.page.evaluate(isAwake)));
}

test("the screen stays awake while a replay runs, on a plain-HTTP page too", async (t) => {
  const stored = { "replays/1_2026-01-01T00:00:00.000Z": (await readFile(FROZEN_REPLAY)).toString("base64") };
  const secure = await openHome(t, stored);
  await secure.page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await watchReplayThenPause(secure, () => window.locks > 0);

  const plain = await openHome(t, stored, PLAIN_HOST);
  await watchReplayThenPause(plain, () => {
    const video = document.querySelector("video");
    return !video.paused && video.videoWidth > 0 && video.checkVisibility();
  });
});

test("an emoji has its own colours", async (t) => {
  const visitor = await openHome(t, { "settings/names/seat1": "🟩" });
  await visitor.press("Custom match");
  const { x, y } = await visitor.sees("🟩");
  const readPixel = async (place) => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(document.querySelector("canvas"), -Math.round(place.x), -Math.round(place.y));
    return Array.from(pen.getImageData(0, 0, 1, 1).data);
  };
  const [red, green, blue] = await visitor.withPixels(() => visitor.page.evaluate(readPixel, { x, y }));
  assert.ok(green > red + 30 && green > blue + 30, `${red} ${green} ${blue}`);
});
