// Runs a WebAssembly program that may read the files beside its first argument.
//
//     node run_wasi.mjs PROGRAM FILE [ARGUMENT...]
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import process from "node:process";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const folder = dirname(args[1]);
const wasi = new WASI({ version: "preview1", args, preopens: { [folder]: folder }, returnOnExit: true });

const { instance } = await WebAssembly.instantiate(await readFile(args[0]), {
  wasi_snapshot_preview1: wasi.wasiImport,
});
process.exitCode = wasi.start(instance);
