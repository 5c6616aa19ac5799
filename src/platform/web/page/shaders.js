// The two WebGL programs: one for the client's triangles, and one for a rectangle of text.

const TO_SCREEN = `#version 300 es
  uniform vec2 screen;
  vec4 onScreen(vec2 pixel) {
    return vec4((pixel / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  }`;
const TO_PIXEL = `#version 300 es
  precision highp float;
  out vec4 pixel;`;

export const MESH = [
  `${TO_SCREEN}
  layout(location = 0) in vec2 position;
  layout(location = 1) in vec4 color;
  out vec4 shade;
  void main() {
    shade = color;
    gl_Position = onScreen(position);
  }`,
  `${TO_PIXEL}
  in vec4 shade;
  void main() {
    pixel = shade;
  }`,
];

export const TEXT = [
  `${TO_SCREEN}
  uniform vec4 box;
  out vec2 corner;
  void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = onScreen(box.xy + corner * box.zw);
  }`,
  `${TO_PIXEL}
  uniform sampler2D ink;
  uniform vec4 color;
  in vec2 corner;
  void main() {
    vec4 premultiplied = texture(ink, corner);
    pixel = color * vec4(premultiplied.rgb / max(premultiplied.a, 1e-4), premultiplied.a);
  }`,
];

/** @param {WebGL2RenderingContext} gl @param {string[]} sources The vertex shader, then the other. */
export function link(gl, sources) {
  // Such a context makes nothing, and ignores all drawing until it is restored.
  if (gl.isContextLost()) {
    return { program: null, screen: null, box: null, color: null };
  }

  const program = gl.createProgram();
  [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, index) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);

  const [screen, box, color] = ["screen", "box", "color"].map((name) =>
    gl.getUniformLocation(program, name),
  );
  return { program, screen, box, color };
}
