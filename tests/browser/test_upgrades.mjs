// A page that the service worker keeps, while its host changes release or fails.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { atEnd } from "./endings.mjs";
import { startServer } from "./hosts.mjs";
import { FAULTS, forgiveFailedRequests, isKept, keptUrls } from "./releases.mjs";
import { release, startReleaseHost, withoutGame } from "./releases.mjs";
import { launchBrowser, until, Visitor } from "./visitor.mjs";

const WINDOW = { viewport: { width: 900, height: 600 }, deviceScaleFactor: 0.5, serviceWorkers: "allow" };
const NO_GAME = withoutGame();
const [A, B, C] = ["a", "b", "c"].map((build) => release(build, NO_GAME));
const [GAME_A, GAME_B, GAME_C] = ["a", "b", "c"].map((build) => release(build));

const browser = await launchBrowser();
after(() => browser.close());

async function install(t, { server, path = "", files = A } = {}) {
  const host = await startReleaseHost(t, files, server);
  const visitor = await Visitor.open(t, browser, host.url + path, WINDOW);
  atEnd(t, async () => {
    await visitor.page.close();
    forgiveFailedRequests(visitor);
  });
  await until("a frame", async () => (await visitor.texts()).length > 0);
  await isKept(visitor, host.url.slice(0, -1));
  return { host, visitor, page: visitor.page };
}

/** The build of the page, of its script and of its style, once it draws. */
function builds({ page }) {
  const read = () =>
    window.shownTexts &&
    document.documentElement.dataset.build +
      window.scriptBuild +
      getComputedStyle(document.documentElement).getPropertyValue("--build");
  return page.evaluate(read).catch(() => undefined);
}

function runs(visitor, build) {
  return until(
    async () => `build ${build}, and has ${await builds(visitor)}`,
    async () => (await builds(visitor)) === build.repeat(3),
  );
}

async function reloadsAs(visitor, build) {
  await visitor.page.reload();
  assert.equal(await until("a frame", () => builds(visitor)), build.repeat(3));
}

/** As when someone comes back to the app. */
function comeBack({ page }) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

function readFile({ page }, name) {
  return page.evaluate(async (wanted) => (await window.fetchFile(wanted)).text(), name);
}

async function assertAsksNothing(host, visitor) {
  host.requests = [];
  await comeBack(visitor);
  await visitor.frames(10);
  assert.deepEqual(host.requests.filter((name) => !/^icon|manifest|worker/.test(name)), []);
}

describe("a kept page", { concurrency: 2 }, () => {
  test("picks up a release on the home screen, and not in a match, the editor or a word", async (t) => {
    const { host, visitor, page } = await install(t, { files: GAME_A });
    await visitor.press("Play");
    await visitor.reaches("Playing");
    host.files = GAME_B;
    await assertAsksNothing(host, visitor);
    await visitor.keys("Escape");
    await visitor.press("Leave the match");
    await runs(visitor, "b");
    assert.ok(!host.requests.includes("bankshot.wasm"), "a file that has not changed came again");

    await visitor.press("Play online");
    await visitor.press("A link, or host:port");
    await page.keyboard.type("exam");
    host.files = GAME_C;
    await assertAsksNothing(host, visitor);

    host.files = GAME_B;
    await page.goto(host.url);
    for (const text of ["My levels", "New level", "Blank"]) {
      await visitor.press(text);
    }
    await visitor.sees("Try it");
    host.files = GAME_C;
    await assertAsksNothing(host, visitor);
    assert.equal(visitor.timesAsked, 0);
  });

  test("stays in its build in one tab while another moves on, and keeps its language", async (t) => {
    // It has fetched this catalogue before there was a worker.
    const { host, visitor, page } = await install(t, { path: "?xx" });
    await page.evaluate(() => (window.isBusy = true));
    host.files = B;
    const other = await visitor.openTab();
    await runs(other, "b");
    assert.ok(!host.requests.includes("yy.catalog"));
    await assert.rejects(readFile(visitor, "yy.catalog"), /HTTP 503/);
    assert.equal(await readFile(other, "yy.catalog"), "other words of b");

    host.fault = FAULTS.unplugged;
    assert.equal(await readFile(visitor, "xx.catalog"), "words of a");
    Object.assign(host, { fault: undefined, files: C });
    await reloadsAs(other, "c");
    assert.deepEqual((await keptUrls(other)).filter((url) => url.endsWith("=a")), []);
    host.fault = FAULTS.unplugged;
    assert.equal(await readFile(other, "yy.catalog"), "other words of c");
  });

  test("stays whole while its host has half of a release, unless that lasts", async (t) => {
    const { host, visitor, page } = await install(t);
    host.files = { ...B, "main.js": A["main.js"] };
    await reloadsAs(visitor, "a");
    host.files = B;
    await comeBack(visitor);
    await runs(visitor, "b");

    // This host changes a file on its way out, for good.
    host.files = { ...C, "style.css": `${C["style.css"]}\n` };
    await reloadsAs(visitor, "b");
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put("mismatch", new Response('{"build":"c","time":0}'));
    });
    await reloadsAs(visitor, "c");
  });

  test("gets past a broken release, forwards or back", async (t) => {
    const { host, visitor, page } = await install(t);
    host.files = release("b", { "main.js": "" });
    await page.reload();
    await isKept(visitor);
    host.files = A;
    await reloadsAs(visitor, "a");
    host.fault = FAULTS.unplugged;
    await reloadsAs(visitor, "a");
  });

  test("opens behind a proxy's errors and on a silent network, and gives way to another site", async (t) => {
    const { host, visitor, page } = await install(t);
    const before = await keptUrls(visitor);
    const losesSite = (name, response) => name === "site.json" && response.destroy();
    for (const fault of [FAULTS.status(502), FAULTS.status(404), losesSite, FAULTS.silent]) {
      host.fault = fault;
      await reloadsAs(visitor, "a");
    }
    assert.deepEqual(await keptUrls(visitor), before);

    host.fault = FAULTS.status(403);
    assert.equal((await page.reload()).status(), 403);
    Object.assign(host, { fault: undefined, files: { "index.html": "<title>Recipes</title>" } });
    await page.reload();
    assert.equal(await page.title(), "Recipes");
  });

  test("plays the old release while a new one is slow to come, and then moves on", async (t) => {
    const { host, visitor } = await install(t);
    const waiting = [];
    host.files = B;
    host.fault = (name, response) => name === "main.js" && waiting.push(response);
    await reloadsAs(visitor, "a");

    host.fault = undefined;
    waiting.forEach((response) => response.end(B["main.js"]));
    await comeBack(visitor);
    await runs(visitor, "b");
  });

  test("makes room for a release, and comes from its host if there is none", async (t) => {
    const { host, visitor, page } = await install(t);
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(host.url);
    const limit = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    const { usage } = await session.send("Storage.getUsageAndQuota", { origin });

    await limit(Math.round(1.5 * usage));
    host.files = B;
    await reloadsAs(visitor, "b");
    await isKept(visitor);
    assert.deepEqual((await keptUrls(visitor)).filter((url) => url.endsWith("=a")), []);

    await limit(1);
    host.files = C;
    await comeBack(visitor);
    await runs(visitor, "c");
    assert.ok(!(await keptUrls(visitor)).some((url) => url.endsWith("/builds")));
  });

  test("comes from its host if the cache is refused", async (t) => {
    const { host, visitor, page } = await install(t);
    await page.context().serviceWorkers()[0].evaluate(() => {
      caches.open = caches.match = () => Promise.reject(new DOMException("", "SecurityError"));
    });
    host.files = B;
    await comeBack(visitor);
    await runs(visitor, "b");
  });

  test("reloads into its room after an upgrade of its server", async (t) => {
    let server = await startServer(t);
    const { host, visitor, page } = await install(t, { server, files: GAME_A });
    await visitor.joinAs("Ann");
    await visitor.press("New private room");
    await until("the room's address", () => page.url().includes("/r/"));
    const room = page.url();

    await server.stop();
    host.files = GAME_B;
    server = await startServer(t, server);
    await runs(visitor, "b");
    await visitor.reaches("Room");
    assert.equal(page.url(), room);

    // Launched with no network, it is on the home screen, and an upgrade leaves it there.
    host.fault = FAULTS.unplugged;
    await page.goto(host.url);
    await visitor.sees("My levels");
    Object.assign(host, { fault: undefined, files: GAME_C });
    await comeBack(visitor);
    await runs(visitor, "c");
    await visitor.sees("My levels");
    await page.close();
  });

  test("offers a button, and does not reload for ever, if its host goes back and forth", async (t) => {
    const { host, visitor, page } = await install(t);
    host.files = B;
    await comeBack(visitor);
    await runs(visitor, "b");
    host.files = A;
    await comeBack(visitor);
    await runs(visitor, "a");

    host.files = B;
    await comeBack(visitor);
    await page.getByRole("button", { name: "Reload" }).click();
    await runs(visitor, "b");
  });
});
