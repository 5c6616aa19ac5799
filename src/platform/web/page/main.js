// Loads the client, and calls it once a frame, or now and then while the tab is hidden.
import { fetchFile } from "./build.js";
import { canvas, loading } from "./elements.js";
import { reportFailedStart, reportStop } from "./failure.js";
import * as announcer from "./announcer.js";
import * as entry from "./entry.js";
import * as files from "./files.js";
import * as gamepads from "./gamepads.js";
import * as graphicsLoss from "./graphics-loss.js";
import * as history from "./history.js";
import * as keyboard from "./keyboard.js";
import * as keyring from "./keyring.js";
import * as language from "./language.js";
import * as levels from "./levels.js";
import * as mirror from "./mirror.js";
import * as offline from "./offline.js";
import * as painter from "./painter.js";
import * as pointer from "./pointer.js";
import * as program from "./program.js";
import * as replays from "./replays.js";
import * as share from "./share.js";
import * as site from "./site.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as tab from "./tab.js";
import * as upgrade from "./upgrade.js";
import * as wakelock from "./wakelock.js";

const KEEP_ALIVE_MILLISECONDS = 1000;

let clock = performance.now();
let keepAliveTimer = 0;

/** Seconds since the last call. @param {number} now */
function advance(now) {
  const seconds = Math.max(now - clock, 0) / 1000;
  clock = Math.max(now, clock);
  return seconds;
}

/** @param {number} seconds */
function draw(seconds) {
  painter.begin();
  program.frame(seconds, canvas);
}

/** @param {number} now */
function animate(now) {
  try {
    gamepads.poll();
    draw(advance(now));
  } catch (error) {
    reportStop(error);
    throw error;
  }
  requestAnimationFrame(animate);
}

// Keyboards, the clipboard, file choosers and sound open only during the player's own event, so
// the client answers such an event at once.
function answerGesture() {
  sound.wake();
  draw(0);
}

// A hidden tab gets no frames. Each message sets the timer afresh, since browsers slow a timer
// that only ever sets itself to once a minute, and the server would drop us.
function keepAlive() {
  clearTimeout(keepAliveTimer);
  if (document.hidden) {
    keepAliveTimer = setTimeout(keepAlive, KEEP_ALIVE_MILLISECONDS);
    program.keepAlive(advance(performance.now()));
  }
}

function listen() {
  const letGo = () => program.input(program.Input.FOCUS_LOST);
  addEventListener("blur", letGo);
  addEventListener("keydown", sound.wake);
  addEventListener("touchend", sound.wake);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      letGo();
    }
    keepAlive();
  });
  // This saves all that is unsaved.
  addEventListener("pagehide", () => program.keepAlive(0));

  keyboard.listen(answerGesture);
  pointer.listen(answerGesture);
  mirror.listen(answerGesture);
  socket.listen({ opened: upgrade.checkSoon, received: keepAlive });
  entry.listen();
  files.listen();
  tab.listen();
  history.listen();
  wakelock.listen();
  graphicsLoss.listen();
}

async function start() {
  const modules = [
    ...[entry, files, history, keyboard, keyring, language, levels, painter],
    ...[announcer, mirror],
    ...[replays, share, socket, sound, storage, tab, upgrade, wakelock],
  ];
  const page = Object.assign({}, ...modules.map((module) => module.imports));
  const [host] = await Promise.all([site.load(), program.load(fetchFile("bankshot.wasm"), page)]);

  await language.load();
  program.start(host.link, history.openedAddress, levels.recallBookmark(), upgrade.takeStaysHome());
  painter.open();
  listen();
  upgrade.listen(host.site.build);
  loading.remove();
  requestAnimationFrame(animate);
  requestAnimationFrame(() => setTimeout(offline.start));
  keepAlive();
}

// Browsers and extensions put scripts of their own in a page, whose errors stop nothing of ours.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    reportStop(error);
  }
});
if (!loading.hasAttribute("data-outdated")) {
  start().catch(reportFailedStart);
}
