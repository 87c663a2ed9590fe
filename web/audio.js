// Plays the app's sounds. src/platform/web/speaker.rs declares `play`.

/** How long after the last sound or touch the device is let go, in milliseconds. */
const LINGER = 4000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let rest;

// Other music goes on, in the browsers that would stop it.
if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });

function wake() {
  if (!globalThis.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(console.warn);
  clearTimeout(rest);
  rest = setTimeout(() => context?.suspend(), LINGER);
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function play(samples, rate) {
  if (!context || document.hidden) return;
  wake();
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

// A browser keeps sound off until a touch or a key.
for (const event of ["pointerup", "touchend", "keydown"]) {
  document.addEventListener(event, wake, { capture: true });
}
document.addEventListener("visibilitychange", () => document.hidden && context?.suspend());
