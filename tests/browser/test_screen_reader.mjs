// The page as a screen reader meets it: by roles, names, the focus and live regions.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { startServer, startStaticHost } from "./hosts.mjs";
import { Listener } from "./listener.mjs";
import { Room } from "./rooms.mjs";
import { launchBrowser, phone, until } from "./visitor.mjs";

const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };
const SMALL_PHONE = phone(360, 560, 1);

const browser = await launchBrowser();
after(() => browser.close());

async function openSetUp(t, profile) {
  const player = await Listener.open(t, browser, (await startStaticHost(t)).url, profile);
  await player.press("button", "Custom match");
  await player.finds("heading", "Tanks", { level: 1 });
  return player;
}

/** How many changes the mirror's elements undergo in that many frames. */
function changesIn(player, frames) {
  return player.page.evaluate(async (left) => {
    let count = 0;
    const observer = new MutationObserver((changes) => (count += changes.length));
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.querySelector("#mirror"), all);
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
    observer.disconnect();
    return count;
  }, frames);
}

/** What Chromium and Firefox send for a screen reader's press: a whole click of a made-up mouse. */
function pressWithMadeUpPointer(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const where = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const buttons = type.endsWith("down") ? 1 : 0;
    element.dispatchEvent(new PointerEvent(type, { ...where, buttons, pointerType: "mouse" }));
  }
}

describe("with a screen reader", { concurrency: 2 }, () => {
  test("a player goes from a room's link through chat to the end of a match", async (t) => {
    const flags = "--player smith --seats 4 --first-to 1 --set width=3 --set height=3";
    const room = await Room.make(t, await startServer(t), "DEN", flags);
    const [ann, bo] = [
      await Listener.open(t, browser, room.link, SMALL_WINDOW),
      await Listener.open(t, browser, room.link, SMALL_PHONE),
    ];
    await ann.type("Your nickname", "Ann");
    await ann.finds("group", "Seat 4");
    await ann.type("Chat", "<b>hello</b> & good luck");
    await ann.hearsOnce("Ann: <b>hello</b> & good luck");
    assert.match(await ann.tree(), /paragraph: "Ann: <b>hello<\/b> & good luck"/);

    await bo.type("Your nickname", "Bo");
    await ann.hearsOnce("Bo joined");
    await ann.isOn("application", /^Playing/);
    await ann.page.keyboard.down("ArrowLeft");
    const angles = async () => new Set((await room.ticks()).map(({ tanks }) => tanks[2].angle));
    await until("Ann's tank to turn", async () => (await angles()).size > 5);
    await ann.page.keyboard.up("ArrowLeft");
    const { rounds } = await room.report;

    for (const player of [ann, bo]) {
      const table = await player.finds("table", "Standings");
      await table.getByRole("cell", { name: /HostDEN/ }).first().waitFor();
      assert.equal(await table.getByRole("row").count(), 1 + 4);
      const outcome = await player.page.getByRole("heading", { level: 1 }).textContent();
      assert.match(outcome, /the match/);
      await until("the outcome", async () => (await player.heard(outcome)).length > 0);
      await player.hearsOnce(/(won|lost) the round/);
      await player.audit();
    }
    assert.equal((await ann.heard("1")).length, rounds);
  });

  test("the focus follows both ways, and each way of pressing acts once", async (t) => {
    const player = await openSetUp(t, SMALL_WINDOW);
    const { visitor, page } = player;
    await player.hearsOnce("Tanks");
    await player.isOn("button", "Start");
    const rounds = player.find("slider", "First to");
    await rounds.focus();
    const element = await rounds.elementHandle();
    assert.equal(await player.description(rounds), "Rounds to win for the match");

    const values = [await player.value("First to")];
    const steps = [
      () => visitor.keys("ArrowLeft"),
      () => player.step("First to", -1),
      () => visitor.keys("Control+ArrowLeft"),
      () => player.step("First to", 1),
    ];
    for (const step of steps) {
      await step();
      values.push(await player.value("First to"));
    }
    assert.deepEqual(values.map(parseFloat), [10, 9, 8, 7, 8]);
    assert.ok(await element.evaluate((slider) => slider === document.activeElement));

    const crates = player.find("switch", "Crates");
    await crates.focus();
    const presses = {
      Enter: () => visitor.keys("Enter"),
      Space: () => visitor.keys("Space"),
      "a bare click": () => crates.dispatchEvent("click"),
      "a made-up pointer": () => crates.evaluate(pressWithMadeUpPointer),
      "the mouse": () => crates.click(),
    };
    for (const [way, press] of Object.entries(presses)) {
      const before = await crates.isChecked();
      await press();
      await visitor.frames(4);
      assert.equal(await crates.isChecked(), !before, way);
    }
    assert.equal(await changesIn(player, 10), 0);

    await visitor.keys("ArrowDown");
    await player.isOn("button", "More");
    await page.evaluate(() => addEventListener("keydown", (key) => (window.kept = key.defaultPrevented)));
    const keeps = async (key) => (await visitor.keys(key), page.evaluate(() => window.kept));
    await player.find("link", "Back").focus();
    await visitor.frames(3);
    assert.equal(await keeps("Tab"), false);
    await player.isOn("button", "Start");
    assert.equal(await keeps("Shift+Tab"), false);
    await player.isOn("link", "Back");
    assert.equal(await keeps("Shift+Tab"), true);
  });

  test("on a phone, elements lie over their places, and come into view", async (t) => {
    const player = await openSetUp(t, SMALL_PHONE);
    const { visitor, page } = player;
    const { x, y } = await visitor.sees("Back");
    assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).role, [x, y]), "link");

    const crates = player.find("switch", "Crates");
    assert.equal((await crates.boundingBox()).height, 1);
    await crates.evaluate(pressWithMadeUpPointer);
    await player.finds("switch", "Crates", { checked: true });
    await until("the switch to show", async () => (await crates.boundingBox()).height > 30);

    await crates.tap();
    await visitor.frames(4);
    assert.equal(await crates.isChecked(), false);

    const mode = player.find("button", "Mode");
    assert.equal((await mode.boundingBox()).height, 1);
    await mode.focus();
    await until("the card to show", async () => (await mode.boundingBox()).height > 30);
  });

  test("two fingers magnify a menu, and a match undoes that", async (t) => {
    const player = await Listener.open(t, browser, (await startStaticHost(t)).url, SMALL_PHONE);
    const scale = () => player.page.evaluate(() => visualViewport.scale);
    await player.finds("button", "Play");
    for (let reach = 20; reach <= 100; reach += 20) {
      await player.visitor.fingers({ id: 0, x: 180 - reach, y: 300 }, { id: 1, x: 180 + reach, y: 300 });
    }
    await player.visitor.fingers();
    assert.ok((await scale()) > 1.5);

    await player.press("button", "Play");
    await until("the whole page to show", async () => (await scale()) === 1);
    await player.press("button", "Pause");
    await player.isOn("button", "Resume");
  });
});
