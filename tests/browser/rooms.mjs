// A room that a native player has made, and what that player sees in it.
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { atEnd } from "./endings.mjs";
import { bankshot, scratchFolder } from "./hosts.mjs";
import { until } from "./visitor.mjs";

const STILL_TICKS = 30;

export class Room {
  #ticks = [];
  #unfinishedLine = "";

  /** The native player sits in seat 0 and presses nothing. `flags` are those of `bankshot join`. */
  static async make(test, server, code, flags) {
    const room = new Room();
    const folder = await scratchFolder(test);
    room.link = `${server.url}/r/${code}`;
    room.replay = join(folder, "native.replay");
    const sights = join(folder, "seen.jsonl");
    room.sights = openSync(sights, "w+");
    atEnd(test, () => closeSync(room.sights));

    const witness = `exec:tee '${sights}' | sed -un 's/.*"type":"tick".*/{"keys":[]}/p'`;
    const player = ["--name", `Host${code}`, "--player", witness, "--record", room.replay];
    room.report = bankshot(test, "join", room.link, "--headless", ...player, ...flags.split(" "));
    // A test that does not wait for the report ends the player.
    room.report.catch(() => {});

    await until("the room to be made", () => server.log.includes(`room ${code}`));
    return room;
  }

  /** The lines of the bot protocol that show the game, so far. */
  async ticks() {
    // Reading an open file gives only what has been added since the last time.
    const lines = (this.#unfinishedLine + readFileSync(this.sights, "latin1")).split("\n");
    this.#unfinishedLine = lines.pop();
    const added = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "tick");
    return (this.#ticks = this.#ticks.concat(added));
  }

  async latest() {
    return (await this.ticks()).at(-1);
  }

  started() {
    return until("the first round", () => this.latest());
  }

  /** Waits until a tick from now on passes the check. */
  async shows(what, check) {
    const before = (await this.ticks()).length;
    return until(what, async () => (await this.ticks()).slice(before).find(check));
  }

  showsStillTank(seat) {
    return until("the tank to stand still", async () => {
      const poses = (await this.ticks()).slice(-STILL_TICKS).map(({ tanks }) => tanks[seat]);
      return new Set(poses.map(({ x, y, angle }) => `${x} ${y} ${angle}`)).size === 1;
    });
  }
}
