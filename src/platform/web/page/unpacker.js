// Unpacks what scripts/wasm/pack.py has packed, by the program of unpacker/main.c.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} reserve
 * @property {(packed: number, packedSize: number, size: number) => number} unpack
 */

const SIZE_BYTES = 4;

/** @type {WebAssembly.Module} */
let program;

/** Gives the client's code. @param {ArrayBuffer} file bankshot.wasm */
export async function load(file) {
  program = await WebAssembly.compile(file);
  return unpack(WebAssembly.Module.customSections(program, "packed")[0]);
}

/** @param {ArrayBuffer} file */
export async function unpack(file) {
  const instance = await WebAssembly.instantiate(program);
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  const size = new DataView(file).getUint32(0, true);
  const packed = new Uint8Array(file, SIZE_BYTES);

  const input = exports.reserve(packed.length);
  new Uint8Array(exports.memory.buffer, input).set(packed);
  const output = exports.unpack(input, packed.length, size);
  if (output === 0) {
    throw new Error("LZMA");
  }
  return new Uint8Array(exports.memory.buffer, output, size).slice();
}
