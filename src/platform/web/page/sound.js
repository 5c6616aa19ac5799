// Plays the client's clips through WebAudio.
import { floatsAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** How many times too loud the mix may get before it clips. */
const HEADROOM = 4;
const CURVE_POINTS = 1025;

/** @type {WaveShaperNode | undefined} */
let mixer;
/** A clip stays where it is for good. @type {Map<Pointer, AudioBuffer>} */
const buffers = new Map();

/** Many sounds at once are squeezed, not clipped. */
function createMixer() {
  const context = new AudioContext();
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) =>
    Math.tanh(HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1)),
  );
  const shaper = new WaveShaperNode(context, { curve });
  shaper.connect(context.destination);
  return shaper;
}

/** @param {AudioNode} node */
function contextOf(node) {
  return /** @type {AudioContext} */ (node.context);
}

/** Browsers start sound only on the player's own event, and a phone stops it again for a call. */
export function wake() {
  // On iOS, a context in this state can stay silent for good, where a new one plays.
  if (mixer && String(mixer.context.state) === "interrupted") {
    contextOf(mixer).close().catch(() => {});
    mixer = undefined;
  }
  mixer ??= createMixer();
  if (mixer.context.state !== "running") {
    // This fails while a call has the speaker, and the next touch tries again.
    contextOf(mixer).resume().catch(() => {});
  }
}

/** @param {Pointer} samples @param {number} length @param {number} sampleRate */
function bufferOf(samples, length, sampleRate) {
  let buffer = buffers.get(samples);
  if (!buffer) {
    buffer = new AudioBuffer({ length, sampleRate });
    buffer.getChannelData(0).set(floatsAt(samples, length));
    buffers.set(samples, buffer);
  }
  return buffer;
}

export const imports = {
  /**
   * @param {Pointer} samples @param {number} count @param {number} rate
   * @param {number} gain @param {number} pan
   */
  play_clip(samples, count, rate, gain, pan) {
    // Clips given to a stopped context would all sound together when it starts.
    if (mixer?.context.state !== "running") {
      return;
    }
    const { context } = mixer;
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples, count, rate) });
    source
      .connect(new GainNode(context, { gain: gain / HEADROOM }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(mixer);
    source.start();
  },
};
