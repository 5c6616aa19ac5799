// Draws the client's triangles and texts with WebGL, at the device's own pixels.
import { canvas } from "./elements.js";
import { BLEED, layOut, paint } from "./lettering.js";
import { bytesAt, floatsAt, textAt } from "./program.js";
import * as shaders from "./shaders.js";

/** @import { Block } from "./lettering.js" */
/** @import { Pointer } from "./program.js" */

/** A Vertex is two floats and four bytes of colour. */
const VERTEX_SIZE = 12;
const COLOR_OFFSET = 8;
const INDEX_SIZE = 4;
/** Several screens' worth. Past it, those that the latest frame did not use make way. */
const CACHED_TEXTS = 512;

/** @type {WebGL2RenderingContext} */
let gl;
/** @type {ReturnType<typeof shaders.link>} */
let meshShader;
/** @type {ReturnType<typeof shaders.link>} */
let textShader;
/** @typedef {Block & {texture?: WebGLTexture, ink?: string, align?: number, usedIn?: number}} Text */
/** @type {Map<string, Text>} */
const texts = new Map();
let frameNumber = 0;

function createResources() {
  texts.clear();
  meshShader = shaders.link(gl, shaders.MESH);
  textShader = shaders.link(gl, shaders.TEXT);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.enableVertexAttribArray(1);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_SIZE, 0);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, VERTEX_SIZE, COLOR_OFFSET);

  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
}

export class NoWebGl extends Error {}

export function open() {
  // The client's shapes have soft edges of their own.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) {
    throw new NoWebGl();
  }
  gl = context;
  createResources();

  // A phone takes the context away from a page in the background.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", createResources);
}

export function isLost() {
  return gl.isContextLost();
}

/** For when the same words would be set in other glyphs. */
export function forgetTexts() {
  texts.forEach((text) => gl.deleteTexture(text.texture ?? null));
  texts.clear();
}

function forgetUnusedTexts() {
  for (const [key, text] of texts) {
    if (text.usedIn !== frameNumber) {
      gl.deleteTexture(text.texture ?? null);
      texts.delete(key);
    }
  }
}

export function begin() {
  if (texts.size > CACHED_TEXTS) {
    forgetUnusedTexts();
  }
  frameNumber++;

  const box = canvas.getBoundingClientRect();
  const width = Math.round(box.width * devicePixelRatio);
  const height = Math.round(box.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  for (const shader of [meshShader, textShader]) {
    gl.useProgram(shader.program);
    gl.uniform2f(shader.screen, width, height);
  }
}

/** @param {Pointer} pointer @param {number} size @param {number} weight @param {number} maxWidth */
function findText(pointer, size, weight, maxWidth) {
  const words = textAt(pointer);
  const key = `${size} ${weight} ${maxWidth} ${words}`;
  let text = texts.get(key);
  if (!text) {
    text = layOut(words, size, weight, maxWidth);
    texts.set(key, text);
  }
  text.usedIn = frameNumber;
  return text;
}

/**
 * Paints it first, unless it is painted that way already.
 * @param {Text} text @param {string} ink @param {number} align
 */
function bindTexture(text, ink, align) {
  text.texture ??= gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, text.texture);
  if (text.ink !== ink || text.align !== align) {
    Object.assign(text, { ink, align });
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, paint(text, ink, align));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }
}

export const imports = {
  /**
   * @param {Pointer} vertices @param {number} vertexCount
   * @param {Pointer} indices @param {number} indexCount
   */
  draw_mesh(vertices, vertexCount, indices, indexCount) {
    gl.useProgram(meshShader.program);
    gl.bufferData(gl.ARRAY_BUFFER, bytesAt(vertices, vertexCount * VERTEX_SIZE), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, bytesAt(indices, indexCount * INDEX_SIZE), gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 0);
  },

  /** @param {Pointer} clip */
  set_clip(clip) {
    if (clip === 0) {
      gl.disable(gl.SCISSOR_TEST);
      return;
    }
    const [x, y, width, height] = floatsAt(clip, 4).map(Math.round);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, canvas.height - y - height, Math.max(width, 0), Math.max(height, 0));
  },

  /**
   * @param {Pointer} words @param {number} size @param {number} weight @param {number} maxWidth
   * @param {Pointer} box
   */
  measure_text(words, size, weight, maxWidth, box) {
    const { width, height } = findText(words, size, weight, maxWidth);
    floatsAt(box, 2).set([width, height]);
  },

  /**
   * @param {Pointer} words @param {number} size @param {number} weight @param {number} maxWidth
   * @param {Pointer} box @param {Pointer} color @param {number} align
   */
  draw_text(words, size, weight, maxWidth, box, color, align) {
    const text = findText(words, size, weight, maxWidth);
    const [red, green, blue, alpha] = bytesAt(color, 4);
    if (text.width === 0 || alpha === 0) {
      return;
    }
    // White ink can be tinted to any colour, but a tint would spoil an emoji's own.
    bindTexture(text, text.hasEmoji ? `rgb(${red} ${green} ${blue})` : "white", align);
    const tint = text.hasEmoji ? [255, 255, 255] : [red, green, blue];

    const [x, y, width, height] = floatsAt(box, 4);
    const bleed = (BLEED * width) / text.width;
    gl.useProgram(textShader.program);
    gl.uniform4f(textShader.box, x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed);
    gl.uniform4f(textShader.color, tint[0] / 255, tint[1] / 255, tint[2] / 255, alpha / 255);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  },
};
