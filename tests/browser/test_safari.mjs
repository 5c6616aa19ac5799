// What Safari on an iPhone does differently, acted out in Chromium, and browsers that are too old.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { Linter } from "eslint";
import { startStaticHost, WEB_FOLDER } from "./hosts.mjs";
import { launchBrowser, phone, until, Visitor } from "./visitor.mjs";

const browser = await launchBrowser();
after(() => browser.close());

/** `script` runs in the page before anything else. */
async function open(t, script) {
  const { url } = await startStaticHost(t);
  return Visitor.open(t, browser, url, phone(390, 664, 1), (page) => page.addInitScript(script));
}

test("with no full screen, a match plays though the setting asks for it", async (t) => {
  const visitor = await open(t, () => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
    delete Navigator.prototype.userActivation;
    localStorage.setItem("bankshot/settings/general/full_screen", "on");
  });
  await visitor.press("Play");
  await visitor.reaches("Playing");
});

test("sound comes back after a call, though the interrupted context never resumes", async (t) => {
  const visitor = await open(t, () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounding = this.context;
      start.call(this);
    };
  });
  const hasSounded = () => visitor.page.evaluate(() => Boolean(window.sounding));
  await visitor.press("Play");
  await until("a sound", () => visitor.keys("m").then(hasSounded));

  await visitor.page.evaluate(() => {
    Object.defineProperty(window.sounding, "state", { value: "interrupted" });
    window.sounding.resume = () => Promise.reject(new DOMException("", "InvalidStateError"));
    window.sounding = undefined;
  });
  await until("another sound", () => visitor.keys("m").then(hasSounded));
});

test("a wake lock that was refused is asked for again at the next touch", async (t) => {
  const visitor = await open(t, () => {
    window.locks = { refused: 0, held: 0 };
    navigator.wakeLock.request = async () => {
      if (!window.allowsLock) {
        window.locks.refused++;
        throw new DOMException("", "NotAllowedError");
      }
      window.locks.held++;
      return { release: () => window.locks.held-- };
    };
  });
  await visitor.press("Play");
  await until("a refusal", () => visitor.page.evaluate(() => window.locks.refused > 0));
  await visitor.page.evaluate(() => (window.allowsLock = true));
  await visitor.pressAt(100, 500);
  assert.equal(await visitor.page.evaluate(() => window.locks.held), 1);
});

test("a history that refuses entries stops nothing, and gets them later", async (t) => {
  const visitor = await open(t, () => {
    history.pushState = () => {
      throw new DOMException("more than 100 times per 10 seconds", "SecurityError");
    };
  });
  await visitor.press("Play");
  await visitor.reaches("Playing");
  await visitor.page.evaluate(() => delete history.pushState);
  await visitor.go();
  await visitor.reaches("Paused");
});

test("graphics that stay lost pause the match and offer a reload, even from the start", async (t) => {
  const visitor = await open(t, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[0] === "webgl2") {
        window.control = context.getExtension("WEBGL_lose_context");
        window.control.loseContext();
      }
      return context;
    };
  });
  const banner = visitor.page.getByText("The browser has stopped drawing Bankshot.");
  await banner.waitFor();
  await visitor.page.evaluate(() => window.control.restoreContext());
  await banner.waitFor({ state: "hidden" });

  await visitor.press("Play");
  await visitor.reaches("Playing");
  await visitor.page.evaluate(() => window.control.loseContext());
  await visitor.reaches("Paused");
});

for (const feature of ["WebAssembly", "WebGL2RenderingContext", "Intl.Segmenter"]) {
  test(`a browser without ${feature} is told what it needs`, async (t) => {
    const visitor = await open(t, `delete window.${feature}`);
    await visitor.page.getByText(/^This browser is too old .* Firefox 125/).waitFor();
    await visitor.frames();
    assert.equal(await visitor.page.getByRole("alert").count(), 1);
    // The client's own script may fail as it loads.
    visitor.errors = [];
  });
}

test("the script that says so is in the syntax of the oldest browsers", async () => {
  const script = await readFile(join(WEB_FOLDER, "outdated.js"), "utf8");
  const languageOptions = { ecmaVersion: 5, sourceType: "script" };
  assert.deepEqual(new Linter().verify(script, { languageOptions }), []);
});
