// Someone at a real browser, who reads the words on the canvas and presses where they are.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { atEnd } from "./endings.mjs";

const PATIENCE_MILLISECONDS = 60_000;

/** The page asks for its host's build unprompted, and the browser logs it if a test stops the host then. */
const CUT_BUILD_CHECK = /^Failed to load resource: net::ERR_\w+ \S+\/site\.json$/;

export const LAPTOP = { viewport: { width: 1000, height: 720 } };

export function phone(width = 390, height = 844, deviceScaleFactor = 2) {
  return { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true };
}

/** Chromium's headless shell opens a page for less than half of what the whole browser spends. */
export function launchOptions(flags = [], program = "chromium-headless-shell") {
  const search = `command -v ${program} || command -v chromium`;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", search]).toString().trim();
  const quiet = ["background-networking", "component-update", "sync", "quic"];
  return {
    executablePath,
    args: [...quiet.map((what) => `--disable-${what}`), ...flags],
  };
}

export function launchBrowser(flags, program) {
  return chromium.launch(launchOptions(flags, program));
}

export async function until(what, check) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
    const result = await check();
    if (result) {
      return result;
    }
  }
  assert.fail(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

/** Runs in the page, before its scripts. It notes the texts of each frame as the client draws them. */
export function watchTexts() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (code, imports) => {
    if (!imports) {
      return instantiate(code);
    }
    const { draw_text: drawText, set_title: setTitle } = imports.page;
    let drawn = [];
    imports.page.draw_text = (...args) => {
      const { buffer } = result.instance.exports.memory;
      const bytes = new Uint8Array(buffer, args[0]);
      const text = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      const [x, y, width, height] = new Float32Array(buffer, args[4], 4);
      drawn.push({ text, x: x + width / 2, y: y + height / 2 });
      drawText(...args);
    };
    // Every frame ends with this.
    imports.page.set_title = (title) => {
      [window.shownTexts, drawn] = [drawn, []];
      setTitle(title);
    };
    const result = await instantiate(code, imports);
    return result;
  };
}

/**
 * Runs in the page, before its scripts. Filling pixels in software takes a whole core for each page,
 * and few tests look at them. So WebGL is given only the first frame under each title, and those
 * while `window.paintsEveryFrame` is set.
 */
export function paintOnlyNewScreens() {
  let paintedTitle;
  const preparations = ["useProgram", "uniform2f", "uniform4f", "bufferData"];
  for (const name of [...preparations, "drawElements", "drawArrays"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (window.paintsEveryFrame || document.title !== paintedTitle) {
        const { title } = document;
        queueMicrotask(() => (paintedTitle = title));
        draw.apply(this, args);
      }
    };
  }
}

export class Visitor {
  /** Errors in the console, uncaught ones, and dialogs. A test fails if it leaves some here. */
  errors = [];
  /** How often the browser has asked whether to leave the page, and what it is to be told. */
  timesAsked = 0;
  leavesWhenAsked = true;

  static async open(test, browser, url, profile = LAPTOP, prepare = undefined) {
    // As on plain HTTP. The tests of installing and of upgrades allow the service worker.
    const context = await browser.newContext({ serviceWorkers: "block", locale: "en-US", ...profile });
    await context.addInitScript(watchTexts);
    await context.addInitScript(paintOnlyNewScreens);
    const visitor = new Visitor(await context.newPage(), profile);
    atEnd(test, async () => {
      await context.close();
      assert.deepEqual(visitor.errors, []);
    });
    await prepare?.(visitor.page);
    await visitor.page.goto(url);
    return visitor;
  }

  constructor(page, profile) {
    this.page = page;
    this.profile = profile;
    page.on("console", (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (message.type() === "error" && !CUT_BUILD_CHECK.test(text)) {
        this.errors.push(text);
      }
    });
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "beforeunload") {
        this.errors.push(`dialog: ${dialog.message()}`);
        return;
      }
      this.timesAsked++;
      return this.leavesWhenAsked ? dialog.accept() : dialog.dismiss();
    });
  }

  /** The same address in another tab of the same browser. */
  async openTab() {
    const other = new Visitor(await this.page.context().newPage(), this.profile);
    other.errors = this.errors;
    await other.page.goto(this.page.url());
    return other;
  }

  /** Presses the browser's Back button, or with 1 Forward, once the page's history has settled. */
  async go(steps = -1) {
    let last;
    await until("the history to settle", async () => {
      const before = last;
      await this.frames(3);
      last = await this.page.evaluate(() => history.state?.depth ?? 0);
      return last === before;
    });
    await this.page.evaluate((delta) => history.go(delta), steps);
  }

  stored(key) {
    return this.page.evaluate((name) => localStorage.getItem(`bankshot/${name}`), key);
  }

  async texts() {
    return (await this.page.evaluate(() => window.shownTexts)) ?? [];
  }

  /** The first text on the screen that is this string or matches this pattern, if any. */
  async find(wanted) {
    const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    return (await this.texts()).find(matches);
  }

  sees(wanted) {
    const others = async () => (await this.texts()).map(({ text }) => text).join(" | ");
    return until(
      async () => `"${wanted}" among: ${await others()}`,
      () => this.find(wanted),
    );
  }

  /** For a text that is soon gone, which `sees` can miss on a busy machine. It looks at every frame. */
  glimpses(wanted) {
    const isShown = (words) => window.shownTexts?.some(({ text }) => text === words);
    return this.page.waitForFunction(isShown, wanted, { timeout: PATIENCE_MILLISECONDS });
  }

  /** By the start of the title. */
  reaches(screen) {
    return until(
      async () => `the screen "${screen}", and is on "${await this.page.title()}"`,
      async () => (await this.page.title()).startsWith(screen),
    );
  }

  /** Waits for that many frames. */
  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** Keeps the canvas's pixels up to date while `look` runs, and gives what that gives. */
  async withPixels(look) {
    const paint = (every) => this.page.evaluate((value) => (window.paintsEveryFrame = value), every);
    await paint(true);
    await this.frames();
    const result = await look();
    await paint(false);
    return result;
  }

  screenshot(options) {
    return this.withPixels(() => this.page.screenshot(options));
  }

  async pressAt(x, y) {
    await (this.profile.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  /** Taps or clicks on a text. */
  async press(wanted) {
    const { x, y } = await this.sees(wanted);
    const density = this.profile.deviceScaleFactor ?? 1;
    await this.pressAt(x / density, y / density);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Puts down, moves or lifts fingers, until those on the screen are these: `{id, x, y}` each. */
  async fingers(...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const send = (type, points) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    const before = this.down ?? [];
    const among = (points) => (point) => points.some(({ id }) => id === point.id);
    const lifted = before.filter((point) => !among(touchPoints)(point));
    this.down = touchPoints;

    if (lifted.length > 0) {
      await send("touchEnd", lifted);
    }
    if (touchPoints.length > 0) {
      await send(touchPoints.every(among(before)) ? "touchMove" : "touchStart", touchPoints);
    }
    await this.frames();
  }

  /** On the Replays screen, whose first row has the button at its right end. Gives the file's path. */
  async downloadNewestReplay(folder) {
    await this.reaches("Replays");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.keys("ArrowUp", "ArrowDown", "ArrowRight", "Enter"),
    ]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** On the first screen of a server's link. An empty name joins as a guest. */
  async joinAs(name) {
    await this.sees("Play offline");
    await this.page.keyboard.insertText(name);
    await this.press("Join");
  }
}
