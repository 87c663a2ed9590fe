// Draws egui's meshes with WebGL2. src/platform/web/painter.rs declares these functions.

import { canvas } from "./elements.js";

const VERTEX_SHADER = `
  uniform vec2 screen;
  layout(location = 0) in vec2 position;
  layout(location = 1) in vec2 vertexUv;
  layout(location = 2) in vec4 vertexTint;
  out vec2 uv;
  out vec4 tint;
  void main() {
    uv = vertexUv;
    tint = vertexTint;
    gl_Position = vec4((position / screen - 0.5) * vec2(2, -2), 0, 1);
  }`;

// A canvas blends in sRGB, as egui expects, so this needs none of assets/shaders/egui.wgsl's care.
const FRAGMENT_SHADER = `
  uniform sampler2D picture;
  in vec2 uv;
  in vec4 tint;
  out vec4 colour;
  void main() {
    colour = tint * texture(picture, uv);
  }`;

/** A position and a texture coordinate, as two floats each, and then four bytes of colour. */
const VERTEX_BYTES = 20;

/** @type {WebGL2RenderingContext} */
let gl;
/** @type {WebGLProgram} */
let program;
/** @type {Map<bigint, WebGLTexture>} */
const textures = new Map();

/** Says whether the browser has WebGL2. The shaders then compile while the app downloads. */
export function openPainter() {
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) return false;
  gl = context;
  program = gl.createProgram();
  gl.attachShader(program, compile(gl.VERTEX_SHADER, VERTEX_SHADER));
  gl.attachShader(program, compile(gl.FRAGMENT_SHADER, FRAGMENT_SHADER));
  gl.linkProgram(program);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
  gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 8);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
  for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
  gl.enable(gl.SCISSOR_TEST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return true;
}

/**
 * @param {GLenum} kind
 * @param {string} source
 */
function compile(kind, source) {
  const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
  gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
  gl.compileShader(shader);
  return shader;
}

/** Every texture of the app's is smooth, and stops at its edges. */
function newTexture() {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/**
 * Replaces a texture, or only the part of it at `corner`.
 * @param {bigint} id
 * @param {Uint32Array | undefined} corner
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array} pixels
 */
export function setTexture(id, corner, width, height, pixels) {
  const texture = textures.get(id) ?? newTexture();
  textures.set(id, texture);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  if (corner) gl.texSubImage2D(gl.TEXTURE_2D, 0, corner[0], corner[1], width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  else gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
}

/** @param {bigint} id */
export function freeTexture(id) {
  gl.deleteTexture(textures.get(id) ?? null);
  textures.delete(id);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} pixelsPerPoint
 */
export function beginFrame(width, height, pixelsPerPoint) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  gl.viewport(0, 0, width, height);
  gl.useProgram(program);
  gl.uniform2f(gl.getUniformLocation(program, "screen"), width / pixelsPerPoint, height / pixelsPerPoint);
  // The browser clears the canvas only once it has been shown, and the app may draw twice before.
  gl.scissor(0, 0, width, height);
  gl.clear(gl.COLOR_BUFFER_BIT);
}

/**
 * @param {bigint} texture
 * @param {Int32Array} clip Left, bottom, width and height, in pixels from the bottom left corner.
 * @param {Uint8Array} vertices
 * @param {Uint32Array} indices
 */
export function drawMesh(texture, [left, bottom, width, height], vertices, indices) {
  gl.scissor(left, bottom, width, height);
  gl.bindTexture(gl.TEXTURE_2D, textures.get(texture) ?? null);
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
  gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
}
