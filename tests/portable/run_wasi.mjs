// Runs a WebAssembly program that may read the files beside its first argument. With TWEETNACL set
// to that library's file, it also has the page's boxes.
//
//     node run_wasi.mjs PROGRAM [FILE [ARGUMENT...]]
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import process from "node:process";
import { WASI } from "node:wasi";

/** By its name alone, node would not take the page's file for a module. */
async function pageBoxes(library) {
  const source = await readFile(new URL("../../src/platform/web/page/box.js", import.meta.url));
  const { boxImports } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  const bytesAt = (pointer, size) => new Uint8Array(instance.exports.memory.buffer, pointer, size);
  return boxImports(createRequire(import.meta.url)(library), bytesAt);
}

const args = process.argv.slice(2);
const folder = dirname(args[1] ?? args[0]);
const wasi = new WASI({ version: "preview1", args, preopens: { [folder]: folder }, returnOnExit: true });

const { instance } = await WebAssembly.instantiate(await readFile(args[0]), {
  wasi_snapshot_preview1: wasi.wasiImport,
  box: process.env.TWEETNACL ? await pageBoxes(process.env.TWEETNACL) : {},
});
process.exitCode = wasi.start(instance);
