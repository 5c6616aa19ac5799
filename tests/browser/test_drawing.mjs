// From an empty browser to a level that two people play together, with no account.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { bankshot, scratchFolder, startServer } from "./hosts.mjs";
import { LAPTOP, launchBrowser, phone, until, Visitor } from "./visitor.mjs";

const PHONE = { ...phone(390, 844, 1), permissions: ["clipboard-read", "clipboard-write"] };
const MOUSE = { ...LAPTOP, permissions: PHONE.permissions };
const DRAG_STEPS = 6;

const browser = await launchBrowser();
after(() => browser.close());

let pictures = 0;

/** With PICTURES set to a folder, each screen on the way is saved there. */
async function shows(visitor, text) {
  await visitor.sees(text);
  if (process.env.PICTURES) {
    await visitor.frames(30);
    const name = `${String(++pictures).padStart(2, "0")}.png`;
    await visitor.screenshot({ path: join(process.env.PICTURES, name) });
  }
}

function between(from, to, part) {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

async function drag(visitor, from, to) {
  const { mouse } = visitor.page;
  for (let step = 0; step <= DRAG_STEPS; step++) {
    const { x, y } = between(from, to, step / DRAG_STEPS);
    if (visitor.profile.hasTouch) {
      await visitor.fingers({ id: 0, x, y });
    } else {
      await mouse.move(x, y);
      await (step === 0 ? mouse.down() : visitor.frames());
    }
  }
  await (visitor.profile.hasTouch ? visitor.fingers() : mouse.up());
  await visitor.frames();
}

async function startBlank(t, server, profile, kind) {
  const author = await Visitor.open(t, browser, server.url, profile);
  await shows(author, "Play offline");
  await author.press("Play offline");
  await shows(author, "My levels");
  await author.press("My levels");
  await shows(author, "New level");
  await author.press("New level");
  await author.reaches("New level");
  await author.press(kind);
  await shows(author, "Blank");
  await author.press("Blank");
  await shows(author, "Try it");
  return author;
}

async function tryIt(author) {
  await author.press("Try it");
  await author.reaches("Playing");
  await shows(author, /./);
  await (author.profile.hasTouch ? author.go() : author.press("Edit"));
  await author.sees("Try it");
}

async function copyLink(author) {
  await author.press("Share");
  await shows(author, "Copy link");
  await author.press("Copy link");
  await author.sees("Copied");
  return author.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * A stranger makes a room from the link, and the author comes to it. `play` is repeated until a round
 * ends. Gives what a native spectator recorded.
 */
async function playTogether(t, author, link, play, { hasSpareSeat = false } = {}) {
  const friend = await Visitor.open(t, browser, link, author.profile);
  await shows(friend, "Keep a copy");
  await friend.press("Play with friends");
  await shows(friend, "Make a room");
  await friend.press("Make a room");
  await friend.reaches("Room");
  await shows(friend, "My level 1");
  await until("the room's address", () => friend.page.url().includes("/r/"));

  const replay = join(await scratchFolder(t), "seen.replay");
  const watching = ["--headless", "--watch", "--rounds", 1, "--record", replay];
  let ended = false;
  const report = bankshot(t, "join", friend.page.url(), ...watching).finally(() => (ended = true));
  await author.page.goto(friend.page.url());
  await author.joinAs("");
  await shows(author, "My level 1");
  if (hasSpareSeat) {
    await author.reaches("Room");
    await friend.press("Start now");
  }
  for (const visitor of [friend, author]) {
    await visitor.reaches("Playing");
    await shows(visitor, "Guest 1");
  }

  await until("a round to end", async () => ended || void (await play(author, friend)));
  assert.equal((await report).desyncs, 0);
  return bankshot(t, "replay", replay, "--verify");
}

/** A shell that is fired into a wall from close by comes straight back. */
async function shootAtWall(visitor) {
  const fire = await visitor.find("Fire");
  const thumb = { id: 0, x: 100, y: fire?.y };
  const leaning = { ...thumb, x: 30 };
  if (fire) {
    await (visitor.down?.length ? visitor.frames() : visitor.fingers(thumb));
    await visitor.fingers(leaning, { id: 1, x: fire.x, y: fire.y });
    await visitor.fingers(leaning);
  }
}

async function runRight(...visitors) {
  for (const { page } of visitors) {
    await page.keyboard.down("Shift");
    await page.keyboard.down("ArrowRight");
  }
}

test("a map that is drawn on a phone is played by two", async (t) => {
  const server = await startServer(t);
  const author = await startBlank(t, server, PHONE, "Tank map");
  const [first, second] = [await author.sees("1"), await author.sees("2")];
  const middle = between(first, second, 0.5);
  await drag(author, { x: middle.x, y: first.y }, { x: middle.x, y: second.y });
  await author.press("Start");
  await author.pressAt(second.x, first.y);
  await shows(author, "3");
  await tryIt(author);

  const link = await copyLink(author);
  assert.equal((await bankshot(t, "level", "check", link)).spawns, 3);
  const { players } = await playTogether(t, author, link, shootAtWall, { hasSpareSeat: true });
  assert.ok(players.some(({ deaths }) => deaths === 1));
});

test("a platformer level that is drawn with a mouse is played by two", async (t) => {
  const server = await startServer(t);
  const author = await startBlank(t, server, MOUSE, "Platformer level");
  await author.sees(/^It can be finished/);
  await author.press("Orb");
  await drag(author, { x: 500, y: 380 }, { x: 620, y: 380 });
  await author.keys("Control+z", "Control+y");
  await shows(author, /^It can be finished/);
  await tryIt(author);

  const link = await copyLink(author);
  assert.ok((await bankshot(t, "level", "check", link)).entities.orb > 3);
  const { players } = await playTogether(t, author, link, runRight);
  assert.deepEqual(players.map(({ wins }) => wins), [1, 1]);
});
