// Draws the lines that have letters which the app's font lacks. src/platform/web/letters.rs declares these.

/** In pixels. Every graphics card takes a texture this wide. */
const WIDEST = 2048;
/** How far below the middle of a line the app's font stands, as a share of its size. */
const BASELINE = 0.33;

/** Words of the scripts that run from right to left, with their marks and the spaces between them. */
const LEFTWARD = /[\p{scx=Arabic}\p{scx=Hebrew}](?:[\p{Cf}\s]*[\p{scx=Arabic}\p{scx=Hebrew}\p{M}])*/gu;

/** @type {Set<string>} */
const lent = new Set();

/**
 * @param {string} name
 * @param {Uint8Array} file
 */
export function lendFont(name, file) {
  if (lent.has(name)) return;
  lent.add(name);
  document.fonts.add(new FontFace(`Mancala ${name}`, file.slice()));
}

/**
 * @param {string} line
 * @param {string} font
 * @param {number} size
 * @param {number} height
 * @param {string} colour
 */
export function drawLine(line, font, size, height, colour) {
  // Without this mark, a score that follows an Arabic name would be turned round with it.
  const text = line.replace(LEFTWARD, "$&\u200e");
  const sheet = document.createElement("canvas");
  const pen = sheet.getContext("2d", { willReadFrequently: true });
  if (!pen) return new Uint8Array();
  const style = { font: `${size}px "Mancala ${font}", system-ui, sans-serif`, fillStyle: colour };
  const width = Math.min(Math.ceil(Object.assign(pen, style).measureText(text).width), WIDEST);
  if (width === 0 || height === 0) return new Uint8Array();
  // A new size makes the canvas forget its style.
  Object.assign(sheet, { width, height });
  Object.assign(pen, style).fillText(text, 0, Math.round(height / 2 + BASELINE * size), width);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
