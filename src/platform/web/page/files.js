// The player's own files: chosen, dropped on the page, or downloaded.
import { fileChooser } from "./elements.js";
import { bytesAt, openFile, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

const DOWNLOAD_PATIENCE_MILLISECONDS = 60_000;

/** In order of name, which brings the files of a level together. @param {FileList | null} [files] */
async function openAll(files, asLevels = false) {
  for (const file of [...(files ?? [])].sort((a, b) => a.name.localeCompare(b.name))) {
    await openFile(file, asLevels);
  }
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE_MILLISECONDS);
}

export function listen() {
  fileChooser.addEventListener("change", () => openAll(fileChooser.files, fileChooser.multiple));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openAll(event.dataTransfer?.files);
  });
}

export const imports = {
  /** @param {number} forLevels Otherwise it asks for one replay. */
  ask_for_files(forLevels) {
    // Otherwise choosing the same file again would be no change.
    fileChooser.value = "";
    fileChooser.multiple = Boolean(forLevels);
    fileChooser.click();
  },

  /** @param {Pointer} name @param {Pointer} bytes @param {number} size */
  download(name, bytes, size) {
    download(textAt(name), bytesAt(bytes, size));
  },
};
