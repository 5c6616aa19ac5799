// Two fingers magnify the menus. In a match or the editor, they are the client's.
const { classList } = document.documentElement;
const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
const usual = viewport.content;

let clientWantsFingers = false;

/** A page that is magnified can always be brought back. */
function update() {
  classList.toggle("zoomable", !clientWantsFingers || (visualViewport?.scale ?? 1) > 1.01);
}

visualViewport?.addEventListener("resize", update);

export function isZoomable() {
  return classList.contains("zoomable");
}

/**
 * @param {boolean} wantsFingers
 * @param {boolean} playing The touch controls need the whole screen, so this undoes any zoom.
 */
export function limitZoom(wantsFingers, playing) {
  const content = playing ? `${usual}, maximum-scale=1` : usual;
  if (viewport.content !== content) {
    viewport.content = content;
  }
  clientWantsFingers = wantsFingers;
  update();
}
