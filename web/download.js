// The page runs this before its other modules have come. Safari would fetch a preloaded file twice.

export const download = fetch(new URL("app.wasm", import.meta.url));
