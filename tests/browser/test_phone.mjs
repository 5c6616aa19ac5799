// A phone plays by touch on a real server. A native player in the same room is the witness.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "./hosts.mjs";
import { Room } from "./rooms.mjs";
import { launchBrowser, phone, until, Visitor } from "./visitor.mjs";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const DENSITY = 2;
const PHONE_SEAT = 1;
const LONG_MATCH = "--rounds 99 --set time_limit=0";
/** Far enough for a stick to drive, and for a stroke to be a swipe. */
const STROKE = 60;
const HALF_KEY = 25;
const MAZE_SIDE = 32;
const MAZE_CELL = 60;
const BOARD_SIDE = 100;

const browser = await launchBrowser();
after(() => browser.close());

async function joinByLink(t, flags, { width, height }) {
  const room = await Room.make(t, await startServer(t), "DEN", `${LONG_MATCH} ${flags}`);
  const visitor = await Visitor.open(t, browser, room.link, phone(width, height, DENSITY));
  await visitor.joinAs("Phone");
  await visitor.reaches("Playing");
  await room.started();
  return { room, visitor };
}

/** In CSS pixels. */
async function placeOf(visitor, text) {
  const { x, y } = await visitor.sees(text);
  return { x: x / DENSITY, y: y / DENSITY };
}

function shifted(finger, axis, shift) {
  return { ...finger, [axis]: finger[axis] + shift };
}

function canvasFills(visitor, { width, height }) {
  const pixels = () => visitor.page.$eval("canvas", (canvas) => `${canvas.width}x${canvas.height}`);
  return until(
    async () => `a canvas at the device's pixel ratio, and has ${await pixels()}`,
    async () => (await pixels()) === `${width * DENSITY}x${height * DENSITY}`,
  );
}

/** Acts, and waits for two ticks in a row since then that pass the check. */
async function causes(room, what, act, check) {
  const start = (await room.ticks()).length;
  await act();
  const passes = (line, index, lines) => index >= start && check(lines[index - 1], line);
  await until(what, async () => (await room.ticks()).some(passes));
}

/** Along an axis, toward the farther wall, and never at the other tank. */
function openWay({ tanks: [other, own] }) {
  const axis = Math.abs(own.y - other.y) < MAZE_CELL ? "y" : "x";
  return { axis, sign: own[axis] < (MAZE_SIDE * MAZE_CELL) / 2 ? 1 : -1 };
}

function fires(before, now) {
  const known = before.shells.map(({ id }) => id);
  return now.shells.some(({ id, owner }) => owner === PHONE_SEAT && !known.includes(id));
}

/** It leaves both fingers down. */
async function assertFiresWhileDriving(visitor, room) {
  const { axis, sign } = openWay(await room.latest());
  const fire = { id: 1, ...(await placeOf(visitor, "Fire")) };
  const thumb = { id: 0, x: 100, y: fire.y };
  const leaning = shifted(thumb, axis, sign * STROKE);
  const drives = (before, now) =>
    sign * (now.tanks[PHONE_SEAT][axis] - before.tanks[PHONE_SEAT][axis]) > 0;

  await visitor.fingers(thumb);
  await causes(room, "the tank to drive", () => visitor.fingers(leaning), drives);
  await causes(
    room,
    "a shell from the moving tank",
    () => visitor.fingers(leaning, fire),
    (before, now) => drives(before, now) && fires(before, now),
  );
}

/** As the system does for a call, or for a gesture of its own. */
async function cancelFingers(visitor) {
  await visitor.session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  visitor.down = [];
}

/** Moves each finger by its `shift` in a few steps, and lifts them. */
async function stroke(visitor, ...fingers) {
  for (const part of [0, 0.3, 0.6, 1]) {
    await visitor.fingers(...fingers.map((f) => shifted(f.from, f.axis, part * f.shift)));
  }
  await visitor.fingers();
}

test("a tank drives and fires under two fingers, before and after a rotation", async (t) => {
  // A square maze is never turned, and an open one lets the tank drive on.
  const maze = `--set width=${MAZE_SIDE} --set height=${MAZE_SIDE} --set loops=100`;
  const shells = "--set bounces=0 --set shell_speed=2";
  const { room, visitor } = await joinByLink(t, `${maze} ${shells}`, UPRIGHT);
  await canvasFills(visitor, UPRIGHT);
  await assertFiresWhileDriving(visitor, room);
  await cancelFingers(visitor);
  await room.showsStillTank(PHONE_SEAT);

  await visitor.page.setViewportSize(SIDEWAYS);
  await canvasFills(visitor, SIDEWAYS);
  await visitor.frames();
  await assertFiresWhileDriving(visitor, room);
});

test("a swipe turns the snake, and no gesture scrolls, zooms or selects", async (t) => {
  const board = `--game snake --set width=${BOARD_SIDE} --set height=${BOARD_SIDE} --set speed=2`;
  const { room, visitor } = await joinByLink(t, board, UPRIGHT);
  const start = await room.latest();
  const { heading, body } = start.snakes[PHONE_SEAT];
  const [axis, place, ways] = ["up", "down"].includes(heading)
    ? ["x", body[0][0], ["left", "right"]]
    : ["y", body[0][1], ["up", "down"]];
  const onward = place < BOARD_SIDE / 2;
  const middle = { id: 0, x: UPRIGHT.width / 2, y: UPRIGHT.height / 2 };

  await causes(
    room,
    "the snake to turn",
    () => stroke(visitor, { from: middle, axis, shift: onward ? STROKE : -STROKE }),
    (before, now) => now.tick > before.tick && now.snakes[PHONE_SEAT].heading === ways[+onward],
  );

  const beside = { ...shifted(middle, "x", 40), id: 1 };
  await stroke(visitor, { from: middle, axis: "y", shift: -4 * STROKE });
  await stroke(
    visitor,
    { from: middle, axis: "x", shift: -2 * STROKE },
    { from: beside, axis: "x", shift: 2 * STROKE },
  );
  const view = await visitor.page.evaluate(() => {
    const { pageLeft, pageTop, scale } = window.visualViewport;
    return { pageLeft, pageTop, scale, selection: String(window.getSelection()) };
  });
  assert.deepEqual(view, { pageLeft: 0, pageTop: 0, scale: 1, selection: "" });
});

test("the pad walks and jumps at once, and a thumb slides across it", async (t) => {
  const { room, visitor } = await joinByLink(t, "--game platformer --set lives=9", SIDEWAYS);
  const jump = { id: 1, ...(await placeOf(visitor, "Jump")) };
  const pad = { id: 0, x: (await placeOf(visitor, "Slide outward to run")).x, y: jump.y };

  await causes(
    room,
    "a jump to the right",
    () => visitor.fingers(shifted(pad, "x", HALF_KEY), jump),
    (_, { players }) => players[PHONE_SEAT].vx > 0 && players[PHONE_SEAT].vy > 0,
  );
  await causes(
    room,
    "a walk to the left",
    () => visitor.fingers(shifted(pad, "x", -HALF_KEY)),
    (_, { players }) => players[PHONE_SEAT].vx < 0,
  );
});
