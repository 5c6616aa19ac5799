// The page as an app on a home screen: installing, playing with no server, and persistent storage.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { atEnd } from "./endings.mjs";
import { bankshot, scratchFolder, startServer, startStaticHost } from "./hosts.mjs";
import { forgiveFailedRequests, isKept, keptUrls, release, startReleaseHost } from "./releases.mjs";
import { launchBrowser, launchOptions, until, Visitor } from "./visitor.mjs";

const WINDOW = { viewport: { width: 900, height: 600 }, deviceScaleFactor: 0.5, serviceWorkers: "allow" };
/** One to hold and one to tap, by game in the order of the home screen. */
const LOSING_KEYS = {
  tanks: ["ArrowLeft", "Space"],
  snake: ["ArrowUp", "Space"],
  platformer: ["ArrowRight", "ArrowUp"],
};

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. It counts the requests for persistent storage, over reloads too. */
function countRequests() {
  navigator.storage.persist = async () => void (sessionStorage.asked = +(sessionStorage.asked ?? 0) + 1);
  const { matchMedia } = window;
  window.matchMedia = (query) =>
    query.includes("standalone") ? { matches: Boolean(sessionStorage.installed) } : matchMedia(query);
}

/** Runs in the page. Each frame takes as long as the client allows one to. */
function hurry() {
  const request = window.requestAnimationFrame;
  let ahead = 0;
  window.requestAnimationFrame = (draw) => request((now) => draw(now + (ahead += 250)));
}

async function verifyNewestReplay(t, { page }) {
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const newest = Object.keys(stored).filter((key) => key.includes("/replays/")).sort().at(-1);
  const file = join(await scratchFolder(t), "newest.replay");
  await writeFile(file, stored[newest], "base64");
  return bankshot(t, "replay", file, "--verify");
}

describe("the page", { concurrency: 2 }, () => {
  test("passes Chromium's check for installing, from a room's link and from a static host", async (t) => {
    const [server, host] = [await startServer(t), await startStaticHost(t)];
    // Neither the headless shell nor a private window installs anything.
    const options = { ...launchOptions([], "chromium"), ...WINDOW };
    const context = await chromium.launchPersistentContext(await scratchFolder(t), options);
    atEnd(t, () => context.close());
    const [page] = context.pages();
    const session = await context.newCDPSession(page);
    const objections = async () => (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
    assert.notDeepEqual(await objections(), []);

    for (const [link, start] of [[`${server.url}/r/DEN`, `${server.url}/`], [host.url, host.url]]) {
      await page.goto(link);
      assert.deepEqual(await objections(), []);
      const { manifest, errors } = await session.send("Page.getAppManifest");
      assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], start, start]);

      const apple = await page.$eval("[rel=apple-touch-icon]", ({ href }) => href);
      for (const url of [apple, ...manifest.icons.map((icon) => icon.url)]) {
        assert.equal((await fetch(url)).status, 200, url);
      }
    }
  });

  test("downloads nothing twice on a first visit, and no icon or language that it does not use", async (t) => {
    const host = await startReleaseHost(t, release("a"), await startServer(t));
    const visitor = await Visitor.open(t, browser, `${host.url}r/DEN`, WINDOW);
    await isKept(visitor, "..");
    assert.deepEqual(host.requests, [...new Set(host.requests)]);
    assert.deepEqual(host.requests.filter((name) => /(png|[xy]\.catalog)$/.test(name)), []);
  });

  test("plays a round of every game and opens the editor with its server gone", async (t) => {
    const server = await startServer(t);
    const visitor = await Visitor.open(t, browser, server.url, WINDOW);
    const { page } = visitor;
    await visitor.joinAs("Ann");
    await visitor.reaches("Lobby");
    await isKept(visitor);
    const kept = await keptUrls(visitor);
    await page.evaluate(() => fetch("api/rooms?build=a"));
    assert.deepEqual(await keptUrls(visitor), kept);

    await server.stop();
    await page.context().setOffline(true);
    const response = await page.goto(`${server.url}/r/DEN`);
    assert.match(response.headers()["content-security-policy"], /default-src 'none'/);
    await visitor.sees(/this device has no network/);

    await page.addInitScript(hurry);
    await page.goto(server.url);
    for (const [game, keys] of Object.entries(LOSING_KEYS)) {
      await visitor.sees("My levels");
      await visitor.keys("Enter");
      await visitor.reaches("Playing");
      await until(`a round of ${game} to end`, async () => {
        await page.keyboard.down(keys[0]);
        await page.keyboard.press(keys[1], { delay: 50 });
        return (await visitor.find(/^Round [2-9]/)) ?? (await page.title()).startsWith("Results");
      });
      await page.keyboard.up(keys[0]);
      await until("the home screen", async () => {
        await visitor.keys("Escape");
        return (await visitor.find("My levels")) ?? (await visitor.find("Leave the match"));
      });
      if (await visitor.find("Leave the match")) {
        await visitor.press("Leave the match");
      }
      await visitor.sees("My levels");
      await visitor.keys("ArrowRight");
      assert.equal((await verifyNewestReplay(t, visitor)).game, game);
    }
    for (const text of ["My levels", "New level", "Blank", "Try it"]) {
      await visitor.press(text);
    }
    await visitor.reaches("Playing");
    forgiveFailedRequests(visitor);
  });

  test("is kept apart under a node's own path", async (t) => {
    const { url } = await startServer(t, { flags: ["--public-url", "http://arcade.test/n/2"] });
    const visitor = await Visitor.open(t, browser, url, WINDOW);
    await isKept(visitor);
    await visitor.page.goto(`${url}/n/2/r/DEN`);
    await isKept(visitor, "..");

    await visitor.page.context().setOffline(true);
    await visitor.page.reload();
    await visitor.sees("Join room DEN");
    await visitor.sees(/^The server does not answer/);
    assert.ok((await keptUrls(visitor)).some((kept) => kept.startsWith(`${url}/main.js`)));
    forgiveFailedRequests(visitor);
  });

  test("asks for persistent storage once there is something to lose, and again only as an app", async (t) => {
    const { url } = await startServer(t);
    const visitor = await Visitor.open(t, browser, url, WINDOW, (page) => page.addInitScript(countRequests));
    const { page } = visitor;
    const asked = () => page.evaluate(() => Number(sessionStorage.asked ?? 0));
    await visitor.sees("Play offline");
    await page.keyboard.insertText("Ann");
    await visitor.frames();
    assert.equal(await asked(), 0);
    await visitor.press("Join");
    await visitor.reaches("Lobby");
    assert.equal(await asked(), 1);

    await page.evaluate(() => localStorage.setItem("bankshot/settings/online/offline", "on"));
    await page.reload();
    for (const text of ["My levels", "New level", "Blank", "Start"]) {
      await visitor.press(text);
    }
    await visitor.pressAt(WINDOW.viewport.width / 2, WINDOW.viewport.height / 2);
    await until("a level", () => page.evaluate(() => Object.keys(localStorage).join().includes("/levels/")));
    await visitor.frames();
    assert.equal(await asked(), 1);

    await page.evaluate(() => (sessionStorage.installed = "yes"));
    await page.reload();
    await until("the app to ask", async () => (await asked()) === 2);
  });
});
