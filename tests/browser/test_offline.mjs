// The built folder on a static host: play, storage, replays as files, and each kind of input.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { bankshot, scratchFolder, startServer, startStaticHost } from "./hosts.mjs";
import { LAPTOP, launchBrowser, phone, until, Visitor } from "./visitor.mjs";

const FROZEN_REPLAY = new URL("../replays/tanks-format-1.replay", import.meta.url).pathname;

const browser = await launchBrowser();
after(() => browser.close());

/** `script` runs in the page before anything else. */
async function openHome(t, profile = LAPTOP, script = () => {}) {
  const { url } = await startStaticHost(t);
  const visitor = await Visitor.open(t, browser, url, profile, (page) => page.addInitScript(script));
  await visitor.sees("Play");
  return visitor;
}

async function openFile(visitor, path) {
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.press("Open a file");
  await (await chooser).setFiles(path);
}

test("every game plays with the network gone, and its replay verifies natively", async (t) => {
  const visitor = await openHome(t);
  await visitor.page.context().setOffline(true);

  for (const game of ["tanks", "snake", "platformer"]) {
    await Promise.all([visitor.glimpses("1"), visitor.keys("Enter")]);
    await visitor.page.keyboard.press("ArrowRight", { delay: 1500 });
    await visitor.keys("Escape");
    await visitor.press("Leave the match");
    await visitor.press("Replays");

    const file = await visitor.downloadNewestReplay(await scratchFolder(t));
    assert.equal((await bankshot(t, "replay", file, "--verify")).game, game);
    await visitor.keys("Escape", "ArrowRight");
  }

  // The browser fetches the tab's icon again after a download.
  visitor.errors = visitor.errors.filter((text) => !text.endsWith("/icon.svg"));
});

test("a replay opens from a file, and another file is refused with the reason", async (t) => {
  const visitor = await openHome(t);
  const notes = join(await scratchFolder(t), "notes.txt");
  await writeFile(notes, "milk, eggs");
  await visitor.press("Replays");

  await openFile(visitor, notes);
  await visitor.sees(/cannot be opened\. It is not a Bankshot replay/);
  await openFile(visitor, FROZEN_REPLAY);
  await visitor.reaches("Replay -");
});

test("a setting is kept, and a damaged one is skipped with a word", async (t) => {
  const visitor = await openHome(t);
  await visitor.press("Play online");
  await visitor.press("Guest");
  await visitor.page.keyboard.type("Ann\n");
  await until("it to be stored", () => visitor.page.evaluate(() => localStorage.length > 0));

  await visitor.page.evaluate(() => localStorage.setItem("bankshot/settings/general/volume", "x"));
  await visitor.page.reload();
  await visitor.sees(/^A setting was skipped.*volume/);
  await visitor.press("Play online");
  await visitor.sees("Ann");
});

test("with storage blocked it still plays, and says what is not kept", async (t) => {
  const visitor = await openHome(t, LAPTOP, () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await visitor.press("Play online");
  await visitor.press("Guest");
  await visitor.page.keyboard.type("Ann\n");
  await visitor.sees(/storage for this site is full or blocked/);
});

test("an input method composes in a real input element", async (t) => {
  const visitor = await openHome(t, phone());
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await visitor.press("Play online");
  await visitor.press("Guest");
  assert.equal(await visitor.page.evaluate(() => document.activeElement.tagName), "INPUT");

  await session.send("Input.imeSetComposition", { text: "たろう", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.insertText", { text: "太郎🙂" });
  await visitor.keys("Enter");
  await visitor.sees("太郎🙂");
  assert.equal(await visitor.page.isVisible("#entry"), false);
});

test("a word that is still being composed stays in its own field", async (t) => {
  const visitor = await openHome(t, phone());
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await visitor.press("Play online");
  await visitor.press("Guest");
  await session.send("Input.imeSetComposition", { text: "Ann", selectionStart: 3, selectionEnd: 3 });
  await visitor.frames();

  await visitor.press("A link, or host:port");
  await visitor.sees("Ann");
  assert.ok(await visitor.find("A link, or host:port"));
});

test("sound starts on the first touch", async (t) => {
  const visitor = await openHome(t, phone(), () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      start.call(this);
    };
  });
  await visitor.press("Play");
  await until("the countdown's beep", () => visitor.page.evaluate(() => window.loudest > 0.01));
});

test("a gamepad works the menus, and unplugging it pauses the game", async (t) => {
  const visitor = await openHome(t, LAPTOP, () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { connected: true, buttons, axes: [0, 0, 0, 0] };
    // The stick springs back once it is read, since over slow frames a held one would repeat.
    navigator.getGamepads = () => {
      const reading = { ...window.pad };
      window.pad.axes = [0, 0, 0, 0];
      return [null, reading];
    };
  });
  const work = async (change) => {
    await visitor.page.evaluate(change);
    await visitor.frames(3);
  };
  await work(() => (window.pad.axes[0] = 1));
  await visitor.sees("You against Noodle");
  await work(() => (window.pad.buttons[0].pressed = true));
  await visitor.reaches("Playing");
  await work(() => (window.pad.connected = false));
  await visitor.reaches("Paused");
});

test("the picture comes back after the browser has taken the graphics away", async (t) => {
  const visitor = await openHome(t);
  await visitor.press("Replays");
  await visitor.sees("No replays yet");
  const before = await visitor.screenshot();

  await visitor.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const heard = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    await Promise.all([heard("webglcontextlost"), control.loseContext()]);
    await new Promise(requestAnimationFrame);
    await Promise.all([heard("webglcontextrestored"), control.restoreContext()]);
  });
  await visitor.frames();
  assert.ok(before.equals(await visitor.screenshot()));
});

test("the page says that it has stopped only if it has", async (t) => {
  const visitor = await openHome(t);
  const { page } = visitor;
  await page.addScriptTag({ content: "throw new Error('an extension')" });
  await visitor.frames();
  assert.equal(await page.getByRole("alert").isVisible(), false);

  await page.evaluate(() => (window.WebGL2RenderingContext.prototype.viewport = undefined));
  assert.match(await page.getByRole("alert").innerText(), /Bankshot has stopped/);
  await until("both errors to reach the console", () => visitor.errors.length === 2);
  visitor.errors = [];
});

test("without WebGL the page says what to do", async (t) => {
  const { url } = await startStaticHost(t);
  const { page } = await Visitor.open(t, browser, url, LAPTOP, (blank) =>
    blank.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === "2d" ? getContext.call(this, kind) : null;
      };
    }),
  );
  assert.match(await page.getByRole("alert").innerText(), /Turn on .* hardware acceleration/);
});

test("it joins a server that allows its origin", async (t) => {
  const { url } = await startStaticHost(t);
  const server = await startServer(t, { flags: ["--allow-origin", new URL(url).origin] });
  const visitor = await Visitor.open(t, browser, url);
  await visitor.press("Play online");
  await visitor.press("A link, or host:port");
  await visitor.page.keyboard.type(`${server.url}\n`);
  await visitor.reaches("Lobby");
});
