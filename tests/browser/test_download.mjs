// The client comes packed, and the page unpacks it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startStaticHost } from "./hosts.mjs";
import { launchBrowser } from "./visitor.mjs";

const browser = await launchBrowser();
after(() => browser.close());

test("a client that cannot be unpacked is reported, and a reload brings it whole", async (t) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/bankshot.wasm*", async (route) => {
    const body = await (await route.fetch()).body();
    const middle = body.length >> 1;
    await route.fulfill({ body: body.fill(0, middle, middle + 100) });
  });
  await page.goto((await startStaticHost(t)).url);
  assert.match(await page.getByRole("alert").filter({ hasText: "cannot start" }).innerText(), /\(LZMA\)/);

  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.locator("#loading").waitFor({ state: "detached" });
});
