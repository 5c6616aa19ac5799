// A browser that gives the client less memory than it asks for.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startStaticHost } from "./hosts.mjs";
import { launchBrowser, Visitor } from "./visitor.mjs";

const MEMORY_MEBIBYTES = 48;
const PAGES_PER_MEBIBYTE = 16;

const browser = await launchBrowser([
  `--js-flags=--wasm-max-mem-pages=${MEMORY_MEBIBYTES * PAGES_PER_MEBIBYTE}`,
]);
after(() => browser.close());

test("the page says that it has run out of memory", async (t) => {
  const visitor = await Visitor.open(t, browser, (await startStaticHost(t)).url);
  await visitor.sees("Play");

  await visitor.page.evaluate((mebibytes) => {
    const dataTransfer = new window.DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(mebibytes * 2 ** 20)], "long.replay"));
    dispatchEvent(new window.DragEvent("drop", { dataTransfer, cancelable: true }));
  }, MEMORY_MEBIBYTES);

  const alert = visitor.page.getByRole("alert");
  await alert.waitFor({ timeout: 10_000 });
  assert.match(await alert.innerText(), /^Bankshot has run out of memory\. Close/);
  await visitor.frames();
  visitor.errors = visitor.errors.filter((text) => !text.includes("out of memory"));
});
