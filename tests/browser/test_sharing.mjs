// A phone's share sheet and its notch. With PICTURES set to a folder, each screen is saved there.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { bankshot, scratchFolder, startServer, startStaticHost } from "./hosts.mjs";
import { launchBrowser, phone, until, Visitor } from "./visitor.mjs";

const PHONE = phone(390, 844, 1);
/** Those of an iPhone 14. */
const UPRIGHT = { size: PHONE.viewport, insets: { top: 47, right: 0, bottom: 34, left: 0 } };
const SIDEWAYS = { size: { width: 844, height: 390 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } };

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. Chromium has no sheet on Linux, so this is one like Safari's. */
function addSheet() {
  delete Navigator.prototype.userAgentData;
  navigator.canShare = () => true;
  navigator.share = async ({ files = [], ...data }) => {
    const inGesture = navigator.userActivation.isActive && window.event?.isTrusted;
    const texts = await Promise.all(files.map(async (file) => [file.name, await file.text()]));
    window.shared = { ...data, files: Object.fromEntries(texts), inGesture };
    if (window.refusal) {
      throw new DOMException("", window.refusal);
    }
  };
}

function openWithSheet(t, url) {
  return Visitor.open(t, browser, url, PHONE, (page) => page.addInitScript(addSheet));
}

async function share(visitor, button, refusal = undefined) {
  await visitor.page.evaluate((name) => Object.assign(window, { shared: null, refusal: name }), refusal);
  await visitor.press(button);
  const shared = await until("the sheet", () => visitor.page.evaluate(() => window.shared));
  assert.ok(shared.inGesture);
  await visitor.frames();
  return shared;
}

async function hold(visitor, { size, insets }, picture) {
  visitor.session ??= await visitor.page.context().newCDPSession(visitor.page);
  await visitor.page.setViewportSize(size);
  await visitor.session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await visitor.frames(3);
  if (process.env.PICTURES) {
    await visitor.frames(20);
    await visitor.screenshot({ path: join(process.env.PICTURES, `${picture}-${size.width}.png`) });
  }
}

describe("a phone", { concurrency: 2 }, () => {
  test("shares a room's link, and says so only if the sheet fails", async (t) => {
    const visitor = await openWithSheet(t, (await startServer(t)).url);
    await visitor.joinAs("Ann");
    await visitor.press("New private room");
    await visitor.sees("Copy link");
    for (const way of [SIDEWAYS, { ...SIDEWAYS, size: { width: 1180, height: 820 } }, UPRIGHT]) {
      await hold(visitor, way, "room");
      await visitor.sees("Share link");
    }
    await hold(visitor, { ...UPRIGHT, insets: {} }, "plain");

    assert.equal((await share(visitor, "Share link")).url, visitor.page.url());
    await share(visitor, "Share link", "AbortError");
    assert.equal(await visitor.find(/did not open/), undefined);
    await share(visitor, "Share link", "NotAllowedError");
    await visitor.sees("The share sheet did not open. Copy the link instead.");
  });

  test("shares a level's link, and both of its files", async (t) => {
    const visitor = await openWithSheet(t, (await startStaticHost(t)).url);
    for (const text of ["My levels", "New level", "Platformer level", "Blank", "Share"]) {
      await visitor.press(text);
    }
    await hold(visitor, SIDEWAYS, "level");
    await hold(visitor, { ...UPRIGHT, insets: {} }, "level");
    const { url, title } = await share(visitor, "Share link");
    const { files } = await share(visitor, "Share the file");
    assert.equal(title, "My level 1");
    assert.deepEqual(Object.keys(files), ["My-level-1.lvl", "My-level-1.ents"]);

    const folder = await scratchFolder(t);
    for (const [name, text] of Object.entries(files)) {
      await writeFile(join(folder, name), text);
    }
    const check = (level) => bankshot(t, "level", "check", level);
    assert.deepEqual(await check(join(folder, "My-level-1.lvl")), await check(url));
  });

  test("keeps the game, its controls and the banner clear of the notch", async (t) => {
    const visitor = await Visitor.open(t, browser, (await startStaticHost(t)).url, PHONE);
    const { page } = visitor;
    await visitor.press("Play");
    await visitor.sees("Fire");

    for (const way of [UPRIGHT, SIDEWAYS]) {
      const { top, right, bottom, left } = way.insets;
      const [width, height] = [way.size.width - left - right, way.size.height - top - bottom];
      await hold(visitor, way, "match");
      assert.deepEqual(await page.locator("canvas").boundingBox(), { x: left, y: top, width, height });
      assert.deepEqual(await page.$eval("canvas", (canvas) => [canvas.width, canvas.height]), [width, height]);

      await page.$eval("aside", (banner) => {
        banner.firstElementChild.textContent = "A long sentence. ".repeat(10);
        banner.hidden = false;
      });
      const banner = await page.locator("aside").boundingBox();
      assert.ok(banner.x > left && banner.y > top && banner.x + banner.width < left + width);
      await page.$eval("aside", (shown) => (shown.hidden = true));
    }

    // A finger lands on what is drawn under it.
    await visitor.keys("Escape");
    await hold(visitor, UPRIGHT, "pause");
    const { x, y } = await visitor.sees("Leave the match");
    await visitor.pressAt(x, y + UPRIGHT.insets.top);
    await visitor.sees("My levels");
  });
});
