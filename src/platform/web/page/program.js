// The C client as the other modules see it: its memory, and the functions of main.c.
import { boxImports } from "./box.js";
import * as unpacker from "./unpacker.js";

/** InputKind, of client/input/event.h. */
export const Input = Object.freeze({
  KEY: 0,
  POINTER_MOVE: 1,
  POINTER_BUTTON: 2,
  TOUCH: 3,
  WHEEL: 4,
  PAD_PLUG: 5,
  PAD_BUTTON: 6,
  PAD_STICK: 7,
  FOCUS_LOST: 11,
  BACK: 12,
  FORWARD: 13,
  PAUSE: 14,
  SIDE_WHEEL: 15,
});

/** @typedef {number} Pointer An address in the program's memory; 0 is NULL. */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => Pointer} new_buffer
 * @property {(buffer: Pointer, size: number) => Pointer} extend_buffer
 * @property {(buffer: Pointer) => void} free_buffer
 * @property {(seed: number, link: Pointer, address: Pointer, bookmark: Pointer,
 *   staysHome: boolean) => Pointer} start
 * @property {(tab: Pointer, kind: number, code: number, pad: number, down: boolean,
 *   x: number, y: number) => void} input
 * @property {(tab: Pointer, action: number, item: number) => void} act
 * @property {(tab: Pointer, text: Pointer) => void} edit
 * @property {(tab: Pointer, name: Pointer, size: number, asLevel: boolean) => number} admit_file
 * @property {(tab: Pointer, name: Pointer, file: Pointer) => void} open_file
 * @property {(tab: Pointer, isLink: boolean) => void} report_unshared
 * @property {(tab: Pointer, seconds: number, width: number, height: number,
 *   density: number) => void} frame
 * @property {(tab: Pointer, seconds: number) => void} keep_alive
 * @property {() => Pointer} first_catalog
 * @property {(message: Pointer) => Pointer} translate
 */

const EBADF = 8;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @type {Exports} */
let exports;
let tab = 0;
let view = new Uint8Array();
/** @type {Error | undefined} */
let stopped;

export class OutOfMemory extends Error {}

/** The program exits for one reason only (base/memory.h). The next frame reports it. */
function exitForLackOfMemory() {
  stopped = new OutOfMemory("out of memory");
  throw stopped;
}

/**
 * @param {Promise<Response>} response
 * @param {WebAssembly.ModuleImports} page The functions of page.h.
 */
export async function load(response, page) {
  // Not streamed, as some static hosts give the file the wrong type.
  const code = await unpacker.load(await (await response).arrayBuffer());
  // The C library links these in for its formatting, though the client opens no file.
  const noSuchFile = () => EBADF;
  const files = { fd_close: noSuchFile, fd_seek: noSuchFile, fd_write: noSuchFile };
  const wasi = { ...files, proc_exit: exitForLackOfMemory };
  const box = boxImports(Reflect.get(globalThis, "nacl"), bytesAt);
  const imports = { page, box, Math: /** @type {{}} */ (Math), wasi_snapshot_preview1: wasi };
  const { instance } = await WebAssembly.instantiate(code, imports);
  exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  exports._initialize();
}

/** All of the memory. Any call into the program may grow it, which empties every earlier view. */
export function memory() {
  if (view.length === 0) {
    view = new Uint8Array(exports.memory.buffer);
  }
  return view;
}

/** @param {Pointer} pointer @param {number} size */
export function bytesAt(pointer, size) {
  return memory().subarray(pointer, pointer + size);
}

/** @param {Pointer} pointer @param {number} count */
export function floatsAt(pointer, count) {
  return new Float32Array(memory().buffer, pointer, count);
}

/** @param {Pointer} pointer */
export function textAt(pointer) {
  return decoder.decode(memory().subarray(pointer, memory().indexOf(0, pointer)));
}

/**
 * Writes the whole characters that fit, and a zero.
 * @param {Pointer} pointer @param {number} size @param {string} text
 */
export function putText(pointer, size, text) {
  const { written } = encoder.encodeInto(text, bytesAt(pointer, size - 1));
  memory()[pointer + written] = 0;
}

/** @param {Pointer} buffer @param {Uint8Array} bytes */
export function append(buffer, bytes) {
  const place = exports.extend_buffer(buffer, bytes.length);
  memory().set(bytes, place);
}

/**
 * Copies each into a Buffer for the call. A text gets a zero after it.
 * @template T
 * @param {(string | Uint8Array)[]} values @param {(...buffers: Pointer[]) => T} use
 */
function lend(values, use) {
  const buffers = values.map((value) => {
    const buffer = exports.new_buffer();
    append(buffer, typeof value === "string" ? encoder.encode(`${value}\0`) : value);
    return buffer;
  });
  const result = use(...buffers);
  buffers.forEach((buffer) => exports.free_buffer(buffer));
  return result;
}

/**
 * As web_start takes them.
 * @param {string} link @param {string} address @param {Uint8Array} bookmark @param {boolean} staysHome
 */
export function start(link, address, bookmark, staysHome) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  tab = lend([link, address, bookmark], (a, b, c) => exports.start(seed, a, b, c, staysHome));
}

/**
 * @param {number} kind
 * @param {{code?: number, pad?: number, down?: boolean, x?: number, y?: number}} [event]
 */
export function input(kind, { code = 0, pad = 0, down = false, x = 0, y = 0 } = {}) {
  exports.input(tab, kind, code, pad, down, x, y);
}

/** @param {number} action @param {number} item The handle of the item that it is done to. */
export function act(action, item) {
  exports.act(tab, action, item);
}

/** @param {string} text What the field that is being typed in now holds. */
export function edit(text) {
  lend([text], (buffer) => exports.edit(tab, buffer));
}

/** A level's or a replay, by its name. @param {File} file @param {boolean} asLevel */
export async function openFile(file, asLevel) {
  if (lend([file.name], (name) => exports.admit_file(tab, name, file.size, asLevel))) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    lend([file.name, bytes], (name, contents) => exports.open_file(tab, name, contents));
  }
}

/** Tells the player that the share sheet did not open. @param {boolean} isLink */
export function reportUnshared(isLink) {
  exports.report_unshared(tab, isLink);
}

/** @param {number} seconds @param {{width: number, height: number}} pixels */
export function frame(seconds, { width, height }) {
  if (stopped) {
    throw stopped;
  }
  exports.frame(tab, seconds, width, height, devicePixelRatio);
}

/** @param {number} seconds */
export function keepAlive(seconds) {
  exports.keep_alive(tab, seconds);
}

/** Its code, or "" for English. */
export function firstCatalog() {
  const code = exports.first_catalog();
  return code ? textAt(code) : "";
}

/** Null unless the program is running. @param {string} message */
export function translate(message) {
  return tab && !stopped ? lend([message], (text) => textAt(exports.translate(text))) : null;
}
