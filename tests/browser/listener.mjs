// Someone with a screen reader, who knows the page only by roles, names and what is announced.
import assert from "node:assert/strict";
import axe from "axe-core";
import { LAPTOP, until, Visitor } from "./visitor.mjs";

/** Runs in the page, before its scripts. It notes each line that is added to a live region. */
function watchLiveRegions() {
  window.spoken = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.getAttribute?.("aria-live")) {
        window.spoken.push(...Array.from(addedNodes, (line) => line.textContent));
      }
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. The client draws no frames meanwhile, which would only slow axe down. */
async function findViolations() {
  const request = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  window.requestAnimationFrame = request;
  held.forEach((callback) => request(callback));
  return violations.map(({ id, nodes }) => `${document.title}: ${id}: ${nodes[0].html}`);
}

export class Listener {
  static async open(test, browser, url, profile = LAPTOP) {
    const prepare = (page) => page.addInitScript(watchLiveRegions);
    return new Listener(await Visitor.open(test, browser, url, profile, prepare));
  }

  constructor(visitor) {
    this.visitor = visitor;
    this.page = visitor.page;
  }

  /** A name that is a string must match whole. Using the result fails if several elements match. */
  find(role, name, state = {}) {
    return this.page.getByRole(role, { name, exact: true, ...state });
  }

  tree() {
    return this.page.locator("main").ariaSnapshot();
  }

  /** Fails if any of axe-core's default rules is broken. */
  async audit() {
    this.hasAxe ??= this.page.evaluate(axe.source);
    await this.hasAxe;
    assert.deepEqual(await this.page.evaluate(findViolations), []);
  }

  async finds(role, name, state) {
    const wanted = this.find(role, name, state);
    await until(
      async () => `the ${role} "${name}" in:\n${await this.tree()}`,
      () => wanted.count(),
    );
    return wanted;
  }

  /** As a screen reader does it: a click with no pointer. */
  async press(role, name) {
    await (await this.finds(role, name)).dispatchEvent("click");
    await this.visitor.frames();
  }

  /** The first button, link or choice of that name. */
  async pressFirst(name) {
    const [button, link, radio] = ["button", "link", "radio"].map((role) => this.find(role, name));
    const wanted = button.or(link).or(radio).first();
    await until(
      async () => `"${name}" in:\n${await this.tree()}`,
      () => wanted.count(),
    );
    await wanted.dispatchEvent("click");
    await this.visitor.frames();
  }

  /** As a screen reader steps a slider, by 1 or -1. */
  async step(name, steps) {
    await (await this.finds("slider", name)).evaluate((slider, count) => {
      slider.stepUp(count);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, steps);
    await this.visitor.frames(3);
  }

  value(name) {
    return this.find("slider", name).getAttribute("aria-valuetext");
  }

  description(found) {
    return found.evaluate(
      (element) => document.getElementById(element.getAttribute("aria-describedby"))?.textContent,
    );
  }

  async isOn(role, name) {
    const wanted = await this.finds(role, name);
    await until(`the focus to be on the ${role} "${name}"`, () =>
      wanted.evaluate((element) => element === document.activeElement),
    );
    return wanted;
  }

  /** Ends with Enter. */
  async type(name, text) {
    await this.press("textbox", name);
    await this.isOn("textbox", name);
    await this.page.keyboard.insertText(text);
    await this.visitor.keys("Enter");
  }

  /** Those of the announcements so far that are this string or match this pattern. */
  async heard(wanted = /./) {
    const matches = (line) => (wanted instanceof RegExp ? wanted.test(line) : line === wanted);
    return (await this.page.evaluate(() => window.spoken)).filter(matches);
  }

  async hearsOnce(wanted) {
    await until(
      async () => `"${wanted}" among: ${(await this.heard()).join(" | ")}`,
      async () => (await this.heard(wanted)).length > 0,
    );
    assert.equal((await this.heard(wanted)).length, 1, (await this.heard()).join(" | "));
  }
}
