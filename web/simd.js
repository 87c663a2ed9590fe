// Which build of the engine this browser can run.

/** The WebAssembly module `(module (type (func (param v128))))`. */
const USES_VECTORS = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

export const ENGINE_BUILD = WebAssembly.validate(USES_VECTORS) ? "simd" : "plain";
