// axe-core, with all its default rules, on each screen of a walk through the client. The
// results, which take a match to reach, are checked in test_screen_reader.mjs.
import { after, describe, test } from "node:test";
import { startServer } from "./hosts.mjs";
import { Listener } from "./listener.mjs";
import { launchBrowser, phone } from "./visitor.mjs";

const SIZES = {
  desktop: { viewport: { width: 1000, height: 720 }, deviceScaleFactor: 0.5 },
  phone: phone(390, 844, 0.5),
};

/** What to press, and the start of the title that it leads to. Null is the way back. */
const ONLINE = [
  ["Leaderboard", "Leaderboard"],
  null,
  ["Account", "Account"],
  null,
  ["New private room", "Room"],
  ["Choose your colour", "Room"],
  null,
  ["Play one of My levels", "Choose levels"],
  null,
  [/^Add a bot/, "Room"],
  ["Start now", "Playing"],
  [/^(Menu|Open the menu)$/, "Menu"],
  ["End the match", "Menu"],
  [/^End/, "Room"],
  ["Leave", "Lobby"],
  ["Leave", "Online"],
  ["Play offline", "Bankshot"],
];

const OFFLINE = [
  ["Settings", "Settings"],
  null,
  ["Replays", "Replays"],
  null,
  ["Modes", "Modes"],
  ["Ladder", "Ladder"],
  null,
  ["Missions", "Missions"],
  ["Paint", "Paint"],
  ...[null, null, null],
  ["Custom match", "Set-up"],
  ["Map", "Maps"],
  null,
  null,
  ["Play", "Playing"],
  ["Pause", "Paused"],
  [/^Leave/, "Bankshot"],
  ["Platformer", "Bankshot"],
  ["Levels", "Levels"],
  null,
  ["Custom match", "Set-up"],
  ["Guide", "Help"],
  ...[null, null],
  ["My levels", "My levels"],
  ["New level", "New level"],
  ["Blank", "Editor"],
  ["More", "Level settings"],
  null,
  ["Share", "Share"],
];

const browser = await launchBrowser();
after(() => browser.close());

async function walk(player, steps) {
  for (const step of steps) {
    if (step) {
      const [name, title] = step;
      await player.pressFirst(name);
      await player.visitor.reaches(title);
      await player.audit();
    } else {
      await player.visitor.keys("Escape");
    }
  }
}

describe("axe-core finds nothing", { concurrency: 2 }, () => {
  for (const [size, profile] of Object.entries(SIZES)) {
    test(`at the size of a ${size}`, async (t) => {
      const player = await Listener.open(t, browser, (await startServer(t)).url, profile);
      await player.finds("textbox", "Your nickname");
      await player.audit();

      await player.type("Your nickname", "Ann");
      await player.visitor.reaches("Lobby");
      await player.audit();
      await walk(player, [...ONLINE, ...OFFLINE]);
    });
  }
});
