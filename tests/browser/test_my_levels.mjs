// My levels in a real browser: reloads, two tabs, links, files and full storage.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { bankshot, scratchFolder, startServer, startStaticHost } from "./hosts.mjs";
import { launchBrowser, until, Visitor } from "./visitor.mjs";

const MARKUP = "<img src=x onerror=a()>";
const DRAWING = "+---+---+---+\n| 1       2 |\n+   +   +   +\n|           |\n+---+---+---+\n";
const FILES = {
  "hills.ents": "\ufeff# Start low\r\nplayer 1 1\r\norb 3.50 2 # high\r\n",
  "hills.lvl": "# Hills\n6 3\n0 0 0 0 0 4\n0 0 0 0 0 4\n2  2 2 0 2 2",
};

const browser = await launchBrowser();
after(() => browser.close());

async function linkTo(t, title, base) {
  const file = join(await scratchFolder(t), "a.map");
  await writeFile(file, `title ${title}\n${DRAWING}`);
  return (await bankshot(t, "level", "link", file, "--base", base)).link;
}

function storedLevels(visitor) {
  return visitor.page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes("/levels/"))),
  );
}

async function reload(visitor, screen) {
  await visitor.page.reload();
  await visitor.reaches(screen);
}

/** As pasting a link in the address bar of an open page does. */
async function changeFragment(visitor, link) {
  await Promise.all([
    visitor.page.waitForEvent("load"),
    visitor.page.evaluate((address) => setTimeout(() => location.assign(address)), link),
  ]);
}

async function drawNewMap(t) {
  const visitor = await Visitor.open(t, browser, (await startStaticHost(t)).url);
  await visitor.press("My levels");
  await visitor.press("New level");
  await visitor.press("Blank");
  await visitor.reaches("Editor");
  await visitor.keys("ArrowRight", "Space");
  await visitor.sees(/· saved$/);
  return visitor;
}

/** Presses "Save as a file", and gives the text of each download by its name. */
async function downloads(visitor, count) {
  const started = [];
  visitor.page.on("download", (download) => started.push(download));
  await visitor.press("Save as a file");
  await until("the downloads", () => started.length === count);
  const read = async (file) => [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
  return Object.fromEntries(await Promise.all(started.map(read)));
}

test("a reload returns to the level in the editor, and a second tab overwrites nothing", async (t) => {
  const first = await drawNewMap(t);
  await reload(first, "Editor");
  await first.sees("My level 1");

  const second = await first.openTab();
  await second.press("My levels");
  await second.press("My level 1");
  await second.press("Edit");
  await second.reaches("Editor");
  const before = await storedLevels(second);
  await second.keys("ArrowLeft", "Space");
  const [[key, seconds]] = Object.entries(await storedLevels(second));
  assert.notEqual(seconds, before[key]);
  await second.page.close();

  await until("the other tab's stroke", async () => (await storedLevels(first))[key] === seconds);
  await first.keys("ArrowDown", "Space");
  await first.sees("My level 2");
  assert.equal((await storedLevels(first))[key], seconds);
  await first.go();
  await first.reaches("My levels");
  await first.sees("My level 1");
});

test("a link opens in a new tab or an open one, across a reload, Back and Forward", async (t) => {
  const { url } = await startServer(t);
  const link = await linkTo(t, MARKUP, url);
  const visitor = await Visitor.open(t, browser, link);
  await visitor.sees("Play with friends");
  await reload(visitor, `${MARKUP} - Bankshot`);
  assert.equal(visitor.page.url(), link);
  assert.deepEqual(await storedLevels(visitor), {});

  await visitor.go();
  await visitor.sees("My levels");
  await until("the link to leave the address", () => visitor.page.url() === `${url}/`);
  await visitor.go(1);
  await visitor.press("Keep a copy");
  await visitor.press("Share");
  assert.deepEqual(await downloads(visitor, 1), {
    "img-src-x-onerror-a.map": `title ${MARKUP}\n${DRAWING}`,
  });

  const other = await linkTo(t, "Other", url);
  await changeFragment(visitor, other);
  await visitor.reaches("Other");
  await visitor.go();
  await visitor.sees("My levels");

  await changeFragment(visitor, other.slice(0, -9));
  await visitor.sees(/^The link is cut short/);
  assert.equal(Object.keys(await storedLevels(visitor)).length, 1);
});

test("files that were only uploaded are downloaded as they were", async (t) => {
  const visitor = await Visitor.open(t, browser, (await startStaticHost(t)).url);
  await visitor.press("My levels");
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser"),
    visitor.press("Open a file"),
  ]);
  const upload = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles(Object.entries(FILES).map(upload));
  await visitor.sees("Duplicate");

  await reload(visitor, "hills");
  await visitor.press("Share");
  assert.deepEqual(await downloads(visitor, 2), FILES);
});

test("full storage says so, keeps what it has, and asks before the page is left", async (t) => {
  const visitor = await drawNewMap(t);
  const before = await storedLevels(visitor);
  await visitor.page.evaluate(() => {
    for (let size = 1 << 22, text = ""; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await visitor.go();
  await visitor.reaches("My levels");
  await visitor.press("My level 1");
  await visitor.press("Duplicate");
  await visitor.sees(/“My level 2” is not saved.*storage for this site is full/);
  assert.deepEqual(await storedLevels(visitor), before);

  visitor.leavesWhenAsked = false;
  await visitor.page.evaluate(() => setTimeout(() => location.reload()));
  await until("the question", () => visitor.timesAsked === 1);
  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  await visitor.sees("“My level 2” is saved now.");
  assert.equal(Object.keys(await storedLevels(visitor)).length, 2);
});

test("Ctrl and Command shortcuts go to the editor or to the browser, and never to both", async (t) => {
  for (const modifier of ["Control", "Meta"]) {
    const visitor = await drawNewMap(t);
    const press = (...keys) => visitor.keys(...keys.map((key) => `${modifier}+${key}`));
    await visitor.page.evaluate(() => {
      window.kept = "";
      addEventListener("keydown", (event) => (window.kept += event.defaultPrevented ? event.key : ""));
    });

    await press("z", "Shift+Z", "y");
    await visitor.sees("There is nothing to redo");
    await press("m", "t", "l", "=", "s");
    await visitor.sees(/^Every change is saved/);
    await visitor.sees("Mirror: off");
    await press("a");
    await visitor.sees("Copy");
    assert.equal(await visitor.page.evaluate(() => window.kept), "zZysa");
  }
});
