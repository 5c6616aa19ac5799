// The parts of index.html.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
export const mirror = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
export const entry = /** @type {HTMLInputElement} */ (document.querySelector("#entry"));
export const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
export const banner = /** @type {HTMLElement} */ (document.querySelector("aside"));
export const clipboard = /** @type {HTMLTextAreaElement} */ (document.querySelector("#clipboard"));
export const fileChooser = /** @type {HTMLInputElement} */ (document.querySelector("#file"));
export const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
