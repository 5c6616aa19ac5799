// Firefox, through Marionette: its own port for WebDriver's commands, which needs no driver program.
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { atEnd } from "../endings.mjs";
import { LOOPBACK } from "../hosts.mjs";
import { until } from "../visitor.mjs";

const COMMANDS = {
  navigate: "WebDriver:Navigate",
  refresh: "WebDriver:Refresh",
  execute: "WebDriver:ExecuteScript",
  act: "WebDriver:PerformActions",
  resize: "WebDriver:SetWindowRect",
  screenshot: "WebDriver:TakeScreenshot",
};

/**
 * Marionette itself turns off telemetry, updates, safe browsing and the checks for a captive portal.
 * These turn off the rest, and leave any other request no way out but `proxyPort` on loopback.
 */
function preferences(proxyPort) {
  return {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": LOOPBACK,
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": LOOPBACK,
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "browser.newtabpage.enabled": false,
    "browser.newtab.preload": false,
    "browser.startup.page": 0,
    "dom.ipc.processPrelaunch.enabled": false,
    // A display with no graphics card gets WebGL only if it insists.
    "webgl.force-enabled": true,
  };
}

/** A packet is its length in bytes, a colon, and JSON. */
function readPackets(socket, receive) {
  let pending = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    pending = Buffer.concat([pending, bytes]);
    for (let start; (start = pending.indexOf(":") + 1) > 0; ) {
      const end = start + Number(pending.subarray(0, start - 1));
      if (end > pending.length) {
        return;
      }
      receive(JSON.parse(pending.subarray(start, end)));
      pending = pending.subarray(end);
    }
  });
}

async function connectMarionette(test, port) {
  const socket = connect({ port, host: LOOPBACK, noDelay: true });
  atEnd(test, () => socket.destroy());
  const waiting = new Map();
  let lastId = 0;
  readPackets(socket, (packet) => waiting.get(packet[1])?.(packet[2], packet[3]));
  socket.on("close", () => waiting.forEach((answer) => answer({ message: "Firefox has gone" })));
  await once(socket, "data");

  return (name, parameters) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, (error, result) => {
        waiting.delete(id);
        return error ? reject(new Error(`${name}: ${error.message}`)) : resolve(result?.value);
      });
      const packet = JSON.stringify([0, id, name, parameters]);
      socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    });
}

/** Gives a function that sends one of COMMANDS. */
export async function launchFirefox(test, desktop, proxyPort) {
  const lines = Object.entries(preferences(proxyPort)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  await writeFile(join(desktop.home, "user.js"), lines.join(""));
  desktop.start("firefox-esr", ["--marionette", "--no-remote", "--profile", desktop.home], {
    MOZ_CRASHREPORTER_DISABLE: "1",
    MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", // Without it, a release ignores services.settings.server.
  });

  const port = await until(
    () => `Firefox to start: ${desktop.log}`,
    () => readFile(join(desktop.home, "MarionetteActivePort"), "utf8").then(Number, () => 0),
  );
  const send = await connectMarionette(test, port);
  await send("WebDriver:NewSession", {});
  return (command, parameters = {}) => send(COMMANDS[command], parameters);
}
