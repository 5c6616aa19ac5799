// Two fingers magnify the menus. In a match or the editor, they are the client's.
const { classList } = document.documentElement;
const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
const usual = viewport.content;

let clientWantsFingers = false;
let playing = false;

/** The touch controls need the whole screen. Elsewhere, fingers can always undo their own zoom. */
function update() {
  const magnified = (visualViewport?.scale ?? 1) > 1.01;
  classList.toggle("zoomable", !clientWantsFingers || magnified);
  const content = playing && magnified ? `${usual}, maximum-scale=1` : usual;
  if (viewport.content !== content) {
    viewport.content = content;
  }
}

visualViewport?.addEventListener("resize", update);

export function isZoomable() {
  return classList.contains("zoomable");
}

/** @param {boolean} wantsFingers @param {boolean} isPlaying */
export function limitZoom(wantsFingers, isPlaying) {
  [clientWantsFingers, playing] = [wantsFingers, isPlaying];
  update();
}
