// As much of Playwright's Page as a Visitor needs, on WebDriver's commands.
import { writeFile } from "node:fs/promises";

/** WebDriver's characters for the keys that have none. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

const keyDown = (key) => ({ type: "keyDown", value: KEYS[key] ?? key });
const keyUp = (key) => ({ type: "keyUp", value: KEYS[key] ?? key });
const keyPress = (key) => [keyDown(key), keyUp(key)];

/** `send` is what launchFirefox or launchWebKit gives. */
export function drivenPage(send) {
  const strike = (actions) => send("act", { actions: [{ type: "key", id: "keys", actions }] });
  const evaluate = (run, ...args) =>
    send("execute", { script: `return (${run})(...arguments)`, args });

  return {
    evaluate,
    /** There are no events; the watching proxy's script keeps the errors. */
    on() {},
    goto: (url) => send("navigate", { url }),
    reload: () => send("refresh"),
    title: () => evaluate(() => document.title),

    async setViewportSize({ width, height }) {
      const frame = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send("resize", { width: width + frame[0], height: height + frame[1] });
    },

    async screenshot({ path }) {
      await writeFile(path, await send("screenshot", { full: false }), "base64");
    },

    keyboard: {
      down: (key) => strike([keyDown(key)]),
      up: (key) => strike([keyUp(key)]),
      press: (key) => strike(keyPress(key)),
      insertText: (text) => strike([...text].flatMap(keyPress)),
    },

    mouse: {
      click(x, y) {
        const actions = [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        const parameters = { pointerType: "mouse" };
        return send("act", { actions: [{ type: "pointer", id: "mouse", parameters, actions }] });
      },
    },
  };
}
