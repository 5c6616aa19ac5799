// A page whose server restarts, is upgraded, or is one node of a fleet.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { startFleet, startServer } from "./hosts.mjs";
import { Room } from "./rooms.mjs";
import { launchBrowser, until, Visitor } from "./visitor.mjs";

const SMALL_WINDOW = { viewport: { width: 640, height: 480 }, ignoreHTTPSErrors: true };
const LONG_ROUND = "--rounds 99 --set time_limit=0";

const browser = await launchBrowser();
after(() => browser.close());

/** The browser itself reports each try while a server is away. */
async function leave(visitor) {
  await visitor.page.close();
  visitor.errors = visitor.errors.filter((text) => !/^WebSocket conn|net::ERR_|of 50\d/.test(text));
}

async function playIn(t, room, link = room.link) {
  const visitor = await Visitor.open(t, browser, link, SMALL_WINDOW);
  await visitor.joinAs("Web");
  await room.started();
  visitor.loads = 0;
  visitor.page.on("load", () => visitor.loads++);
  return visitor;
}

async function assertSteers(visitor, room) {
  await until("the page to play", async () => {
    const texts = await visitor.texts().catch(() => []);
    return texts.some(({ text }) => /^Round/.test(text)) && !(await visitor.find(/server|Waiting|goes on|lost/));
  });
  const { angle } = (await room.latest()).tanks[1];
  await visitor.page.keyboard.down("ArrowLeft");
  await room.shows("the tank to turn", ({ tanks }) => tanks[1].angle !== angle);
  await visitor.page.keyboard.up("ArrowLeft");
  await room.showsStillTank(1);
}

function announceNewBuild(page) {
  return page.route("**/site.json", (route) => route.fulfill({ json: { build: "", server: true } }));
}

/** Runs in the page. Until it is reloaded, it greets in the protocol before this one. */
function speakOlderProtocol() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (bytes) {
    send.call(this, bytes.length === 2 ? new Uint8Array([0, bytes[1] - 2]) : bytes);
  };
}

describe("a page in a match", { concurrency: 2 }, () => {
  test("plays on after a restart, and reloads for an upgrade only once it is over", async (t) => {
    let server = await startServer(t);
    const oneRound = "--first-to 1 --set time_limit=0 --set width=3 --set height=3";
    const room = await Room.make(t, server, "DEN", oneRound);
    const visitor = await playIn(t, room);

    await announceNewBuild(visitor.page);
    await server.stop();
    await visitor.sees("The server is restarting…");
    server = await startServer(t, server);
    await until("play to go on", () => server.log.includes("plays on"));
    await assertSteers(visitor, room);
    assert.equal(visitor.loads, 0);

    await visitor.page.keyboard.down("ArrowLeft");
    await until("the match to end", async () => {
      await visitor.page.keyboard.press("Space", { delay: 50 });
      return server.log.includes("ends its match");
    });
    await visitor.reaches("Results");
    assert.equal(visitor.loads, 0);
    const state = async () => `${visitor.loads} loads, on "${await visitor.page.title()}"`;
    await until(
      async () => `the page to reload, after ${await state()}`,
      () => visitor.loads === 1,
    );
    await visitor.reaches("Room");
    assert.equal(visitor.timesAsked, 0);
    await leave(visitor);
  });

  test("reloads at once, into its seat, if the protocol has changed", async (t) => {
    let server = await startServer(t);
    const room = await Room.make(t, server, "DEN", LONG_ROUND);
    const visitor = await playIn(t, room);

    await announceNewBuild(visitor.page);
    await visitor.page.evaluate(speakOlderProtocol);
    await server.stop();
    server = await startServer(t, server);
    await until("the page to reload", () => visitor.loads === 1);
    await assertSteers(visitor, room);
    assert.match(server.log, /update the client/);
    assert.doesNotMatch(server.log, /joins room/);
    assert.equal(visitor.timesAsked, 0);
    await leave(visitor);
  });

  test("follows its room from node to node, behind one address with TLS", async (t) => {
    const fleet = await startFleet(t, 2);
    const room = await Room.make(t, fleet, "DEN", LONG_ROUND);
    const link = `${fleet.tlsUrl}/r/DEN`;
    const visitor = await playIn(t, room, link);
    const sockets = [];
    visitor.page.on("websocket", (socket) => sockets.push(socket.url()));

    // The proxy takes the nodes in turn, so one of two visits comes to the wrong one.
    for (let visit = 0; visit < 2; visit++) {
      await visitor.page.reload();
      await assertSteers(visitor, room);
    }
    const owner = sockets.map((url) => /^wss:.*\/n\/(\d)\/$/.exec(url)).find(Boolean)[1];

    fleet.stopNode(owner);
    await until("play to go on", () => fleet.log.includes("plays on"));
    await assertSteers(visitor, room);
    assert.equal(visitor.page.url(), link);
    await leave(visitor);
  });
});

test("a page in the lobby reloads for an upgrade, but not for a restart", async (t) => {
  let server = await startServer(t);
  const visitor = await Visitor.open(t, browser, server.url);
  const { page } = visitor;
  await visitor.joinAs("Ann");
  await visitor.reaches("Lobby");
  let loads = 0;
  page.on("load", () => loads++);

  const restart = async () => {
    await server.stop();
    server = await startServer(t, server);
    await until("a login", () => server.log.includes("logs in"));
  };
  await restart();
  await visitor.frames(30);
  assert.equal(loads, 0);

  await announceNewBuild(page);
  await restart();
  await until("the page to reload", () => loads === 1);
  await visitor.reaches("Lobby");
  await leave(visitor);
});
