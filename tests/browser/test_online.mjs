// A browser plays against the native program, on a real server.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { bankshot, scratchFolder, startServer } from "./hosts.mjs";
import { Room } from "./rooms.mjs";
import { launchBrowser, until, Visitor } from "./visitor.mjs";

const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };
const LONG_ROUND = "--rounds 99 --set time_limit=0";
/** Kinds of message, as their first byte. */
const ASK_FOR_SNAPSHOT = 2 * 9;
const SNAPSHOT = 2 * 10;

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. It counts the messages of each kind as they are sealed and opened. */
function countMessages() {
  const { secretbox } = window.nacl;
  window.messages = { sent: {}, received: {} };
  const count = (tally, text) => {
    const [flags, kind] = text;
    if (flags === 0) {
      tally[kind] = (tally[kind] ?? 0) + 1;
    }
    return text;
  };
  window.nacl.secretbox = (text, ...rest) => secretbox(count(window.messages.sent, text), ...rest);
  window.nacl.secretbox.open = (...args) => count(window.messages.received, secretbox.open(...args));
}

/** Headless Chromium never hides a tab, so this does to the page what hiding would. */
function allowHiding() {
  const request = requestAnimationFrame;
  let hidden = false;
  let waiting = [];
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.requestAnimationFrame = (callback) =>
    request((time) => (hidden ? waiting.push(callback) : callback(time)));
  window.setHidden = (value) => {
    hidden = value;
    waiting.splice(0).forEach(request);
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

async function enter(t, room, name) {
  const visitor = await Visitor.open(t, browser, room.link, SMALL_WINDOW, (page) =>
    page.addInitScript(allowHiding),
  );
  await visitor.page.evaluate(countMessages);
  await visitor.joinAs(name);
  await visitor.reaches("Playing");
  await room.started();
  return visitor;
}

/** It leaves the key down. */
async function startTurning(visitor, room) {
  const { angle } = (await room.latest()).tanks[1];
  await visitor.page.keyboard.down("ArrowLeft");
  await room.shows("the tank to turn", ({ tanks }) => tanks[1].angle !== angle);
}

/** The browser keeps a match's replay, with its own hashes, when the match ends or is left. */
async function downloadReplay(t, visitor) {
  await until("the match to end", async () => !/^Playing/.test(await visitor.page.title()));
  await until("the home screen", async () => {
    const asked = await visitor.find("Leave the room?");
    await (asked ? visitor.press("Leave the room") : visitor.keys("Escape"));
    return visitor.find("Replays");
  });
  await visitor.press("Replays");
  return visitor.downloadNewestReplay(await scratchFolder(t));
}

describe("a browser and the native program", { concurrency: 3 }, () => {
  const games = {
    tanks: {
      flags: "--rounds 2 --set width=3 --set height=3 --set time_limit=4",
      keys: ["ArrowLeft", "Space"],
      seen: ({ shells }) => shells.some(({ owner }) => owner === 1),
    },
    snake: {
      // With this seed the snake starts sideways in both rounds, so it can turn up in either.
      flags: "--rounds 2 --set time_limit=4 --seed 6",
      keys: ["ArrowUp"],
      seen: ({ snakes }) => snakes[1].heading === "up",
    },
    platformer: {
      flags: "--rounds 1 --set time_limit=10",
      keys: ["ArrowRight"],
      seen: ({ players }) => players[1].x > players[0].x + 2,
    },
  };

  for (const [game, { flags, keys, seen }] of Object.entries(games)) {
    test(`finish rounds of ${game} with the same hash`, async (t) => {
      const room = await Room.make(t, await startServer(t), "DEN", `--game ${game} ${flags}`);
      const visitor = await enter(t, room, "Web");
      await Promise.all(keys.map((key) => visitor.page.keyboard.down(key)));
      const report = await room.report;
      await Promise.all(keys.map((key) => visitor.page.keyboard.up(key)));

      assert.ok((await room.ticks()).some(seen));
      assert.equal(report.desyncs, 0);
      assert.equal((await visitor.page.evaluate(() => window.messages)).sent[ASK_FOR_SNAPSHOT], undefined);

      const files = [await downloadReplay(t, visitor), room.replay];
      const [web, native] = await Promise.all(files.map((f) => bankshot(t, "replay", f, "--verify")));
      assert.equal(web.rounds, report.rounds);
      assert.equal(web.hash, native.hash);
    });
  }

  for (const name of ["Zoë", ""]) {
    test(`a reload in mid-round gets ${name || "a guest"} the seat back`, async (t) => {
      const server = await startServer(t);
      const room = await Room.make(t, server, "DEN", LONG_ROUND);
      const visitor = await enter(t, room, name);

      await visitor.page.reload();
      await visitor.reaches("Playing");
      await startTurning(visitor, room);
      assert.equal(server.log.match(/joins room/g).length, 2);
      assert.match(server.log, /client 2 is gone: it is back as client 3/);
    });
  }

  test("Command lets go of a key whose release macOS would not report", async (t) => {
    const room = await Room.make(t, await startServer(t), "DEN", LONG_ROUND);
    const visitor = await enter(t, room, "Web");
    await startTurning(visitor, room);

    await visitor.keys("Meta");
    await room.showsStillTank(1);
  });

  test("a hidden tab keeps its connection, and catches up by a snapshot", async (t) => {
    const server = await startServer(t);
    const room = await Room.make(t, server, "DEN", LONG_ROUND);
    const visitor = await enter(t, room, "Web");

    await visitor.page.evaluate(() => window.setHidden(true));
    const { tick } = await room.latest();
    await room.shows("five seconds of play", (line) => line.tick > tick + 500);
    const before = await visitor.page.evaluate(() => window.messages);
    await visitor.page.evaluate(() => window.setHidden(false));

    await startTurning(visitor, room);
    const { sent, received } = await visitor.page.evaluate(() => window.messages);
    assert.equal(sent[ASK_FOR_SNAPSHOT], 1);
    assert.equal(received[SNAPSHOT], before.received[SNAPSHOT] + 1);
    assert.equal(server.log.match(/logs in as the account Web/g).length, 1);
  });
});
