// Each visitor in their own language, and what else the page takes from the system's settings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startServer, startStaticHost } from "./hosts.mjs";
import { LAPTOP, launchBrowser, until, Visitor } from "./visitor.mjs";

const GAMEPAD_HELP =
  "With a gamepad, lean the stick where you want to go, or use the D-pad like arrow keys. " +
  "A fires or jumps, B reverses or shoots, X runs and Start pauses.";

const browser = await launchBrowser();
after(() => browser.close());

/** A message with no context, as that language's file has it. */
function said(code, message, values = {}) {
  const po = readFileSync(new URL(`../../po/${code}.po`, import.meta.url), "utf8");
  const lines = po.replaceAll('"\n"', "").split("\n");
  const place = lines.findIndex(
    (line, index) => line === `msgid "${message}"` && !lines[index - 1].startsWith("msgctxt"),
  );
  const text = JSON.parse(lines[place + 1].replace("msgstr ", ""));
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

async function open(t, url, profile, prepare) {
  const catalogs = [];
  const visitor = await Visitor.open(t, browser, url, { ...LAPTOP, ...profile }, async (page) => {
    page.on("request", (request) => catalogs.push(...(request.url().match(/\w+\.catalog/) ?? [])));
    await prepare?.(page);
  });
  return Object.assign(visitor, { catalogs });
}

function pageLanguage(visitor) {
  return visitor.page.evaluate(() => document.documentElement.lang);
}

test("the browser's language is the default, and only what is chosen is fetched", async (t) => {
  const { url } = await startStaticHost(t);
  const visitor = await open(t, url, { locale: "zh-HK" });
  const first = await until("a frame", () => visitor.page.evaluate(() => window.shownTexts));
  assert.ok(first.some(({ text }) => text === said("zh_TW", "Settings")));
  assert.equal(await pageLanguage(visitor), "zh-TW");

  await visitor.press(said("zh_TW", "Settings"));
  await visitor.keys("ArrowRight");
  await visitor.sees("Changes are kept as you make them");
  await visitor.keys("ArrowRight");
  await visitor.sees(said("pl", "Changes are kept as you make them"));
  assert.equal(await pageLanguage(visitor), "pl");
  assert.deepEqual(visitor.catalogs.splice(0), ["zh_TW.catalog", "pl.catalog"]);

  await visitor.page.reload();
  await visitor.sees(said("pl", "Settings"));
  assert.deepEqual(visitor.catalogs, ["pl.catalog"]);
});

test("a catalogue that cannot be fetched leaves the game in English, and says so", async (t) => {
  const { url } = await startStaticHost(t);
  const visitor = await open(t, url, { locale: "pl-PL" }, (page) =>
    page.route(/\.catalog/, (route) => route.fulfill({ body: "<html>Sign in to the Wi-Fi</html>" })),
  );
  await visitor.sees("Settings");
  await visitor.sees(/^Polski could not be loaded/);
});

test("a page that cannot start says so in the browser's language", async (t) => {
  const { url } = await startStaticHost(t);
  const old = await open(t, url, { locale: "zh-TW" }, (page) =>
    page.addInitScript(() => delete window.WebGL2RenderingContext),
  );
  await old.page.getByRole("alert").getByText(/瀏覽器.*Firefox 125/).waitFor();

  const broken = await open(t, url, { locale: "pl" }, (page) =>
    page.route(/\.wasm/, (route) => route.fulfill({ body: "" })),
  );
  await broken.page.getByRole("button", { name: said("pl", "Reload") }).waitFor();
});

test("people in one room each read a refusal and a notice in their own language", async (t) => {
  const { url } = await startServer(t);
  const join = async (code, name) => {
    const visitor = await open(t, `${url}/r/ROOM`, { locale: code.replace("_", "-") });
    await visitor.sees(said(code, "Join room {room}", { room: "ROOM" }));
    await visitor.page.keyboard.insertText(name);
    await visitor.keys("Enter");
    return visitor;
  };
  const host = await join("pl", "Zośka");
  await host.press(said("pl", "Make the room"));
  await host.sees("Zośka");

  const namesake = await join("zh_TW", "Smith");
  await namesake.sees(new RegExp(`Smith.*\\p{Script=Han}`, "u"));
  await join("zh_CN", "小明");
  await host.sees(said("pl", "{name} joined", { name: "小明" }));
});

test("a line of Chinese breaks between any characters, but not before a stop", async (t) => {
  const { url } = await startStaticHost(t);
  const visitor = await open(t, url, { locale: "zh-CN" }, (page) =>
    page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.lines = [];
      CanvasRenderingContext2D.prototype.fillText = function (line, ...place) {
        window.lines.push(line);
        fillText.call(this, line, ...place);
      };
    }),
  );
  await visitor.press(said("zh_CN", "Settings"));
  const paragraph = said("zh_CN", GAMEPAD_HELP);
  for (let width = 320; width < 480; width += 8) {
    await visitor.page.setViewportSize({ width, height: 1400 });
    await visitor.sees(paragraph);
    await visitor.frames();
  }
  const lines = await visitor.page.evaluate(() => window.lines);
  const parts = lines.filter((line) => line.length > 4 && line !== paragraph && paragraph.includes(line));
  assert.ok(parts.length > 2);
  assert.deepEqual(lines.filter((line) => /^[，。、；：！？）”]|[（“]$/.test(line)), []);
});

test("contrast follows the system at once", async (t) => {
  const { url } = await startStaticHost(t);
  const visitor = await open(t, url, {});
  await visitor.sees("Settings");
  const corner = () => visitor.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } });
  const usual = await corner();
  await visitor.page.emulateMedia({ contrast: "more" });
  await until("a darker background", async () => !usual.equals(await corner()));
});
